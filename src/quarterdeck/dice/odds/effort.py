"""Bounding the work by counting it, not timing it, so that every machine gives the same answer."""

# In units of about one array cell worked on. The full amount is some two seconds on a slow core.
FULL = 300_000_000
# Little enough to do while someone waits for a page.
LIGHT = 16_000_000
# What a call into NumPy costs, however small its arrays.
CALL = 300
# The most cells that one array may hold, and the most totals that a result may have.
MOST_CELLS = 4_000_000
MOST_TOTALS = 250_000


class TooHard(Exception):
    """The exact answer won't fit in the time or the memory allowed."""


class Effort:
    def __init__(self, units: int) -> None:
        self.left: float = units

    def spend(self, units: float, *, cells: float = 0) -> None:
        """Call before the work, with the size of the largest array that it will make."""
        self.left -= units
        if self.left < 0 or cells > MOST_CELLS:
            raise TooHard
