"""How much one expression may ask for."""

CHARACTERS = 500
BRACKETS = 20
DICE = 1_000
SIDES = 10_000
RAISE_DICE = 40
REPEATS = 100
# Totals stay where JavaScript and spreadsheets still count exactly.
TOTAL = 10**15
