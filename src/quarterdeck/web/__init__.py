"""The HTTP API and the pages. They show a view and send a move, and hold no rules."""
