"""Remembers what was worked out from a seat's view, until something that it read has changed."""
