"""Dice notation, rolling and Raises. Knows nothing of tables or games."""
