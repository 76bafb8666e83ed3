"""The words that people head a random table's columns with, as patterns for `reads_as`."""

import re

from quarterdeck.words import plain
from .rolls import DICE

SURE_ROLL_WORDS = rf"(?:die |dice )?rolls?|(?:rolls?\W*)?{DICE}\)?(?: rolls?)?"
# These head other things too, such as a pistol's range.
ROLL_WORDS = rf"{SURE_ROLL_WORDS}|#|no\.|range|from|min|low|die|dice"
AMOUNT_WORDS = r"qty\.?|quantity|amount|count|level|rank|cost|price|value|age|hp|cr"
WEIGHT_WORDS = r"(?:weight|frequency|chance|probability|likelihood|odds)s?|%"
RESULT_WORDS = r"(?:result|text|entry|outcome|encounter|event|resultat|resultado|ergebnis|wynik)s?"
USUAL_WORDS = (
    rf"{RESULT_WORDS}|(?:name|description|item|note|weight|frequency|roll"
    r"|nom|nombre|nome|nazwa|nazev)s?"
)


def reads_as(words: str, cell: str) -> bool:
    """Return whether a whole cell matches a pattern, whatever its letter case and accents."""
    return bool(re.fullmatch(words, plain(cell)))
