"""Playing without a person: choosing offers for a seat, solo games, and forecasts."""
