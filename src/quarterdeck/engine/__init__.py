"""What every game shares: state, offers, procedures, seats, the log and undo."""
