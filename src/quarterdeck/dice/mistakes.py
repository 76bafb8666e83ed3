"""Error messages that say what is wrong with a dice expression, and where."""

import re

from quarterdeck.errors import BadInput
from quarterdeck.words import listed, quoted
from .syntax import Raises


class NotationError(BadInput):
    def __init__(self, reason: str, text: str, position: int) -> None:
        self.reason, self.text, self.position = reason, text, position
        place = f"At character {position + 1}" if position < len(text) else "At the end"
        super().__init__(f"{place} of {quoted(text)}: {reason}")

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (self.reason, self.text, self.position)

    def pointer(self) -> str:
        """Return the expression, with a caret on the next line under the mistake."""
        return f"{self.text}\n{' ' * self.position}^"


class NotNotation(NotationError):
    """The text stops being notation at this position, so what follows may be words."""


def ambiguous(text: str, position: int, *readings: tuple[str, str]) -> NotationError:
    """Return the error for ambiguous notation. Each reading is (how to write it, its meaning)."""
    ways = ", or ".join(f"{written} {meaning}" for written, meaning in readings)
    return NotationError(f"dice tools read this in different ways. Write {ways}.", text, position)


def unexpected(text: str, position: int) -> NotationError:
    """Return the most helpful error for an expression that stops parsing at this position."""
    before, after = text[:position].strip(), text[position + 1 :].strip()
    found = text[position : position + 1]
    is_an_x = found.lower() == "x" and not text[position + 1 : position + 2].isalpha()
    if is_an_x and before.isdecimal():
        repeat = (f"repeat({before}, {after})", "for separate rolls")
        return ambiguous(text, position, repeat, (f"{before}*{after}", "to multiply"))
    if is_an_x and before:
        explode = (f"{before}!", "to explode")
        return ambiguous(text, position, (f"{before}*{after or 2}", "to multiply"), explode)
    if found and found in "<>=≤≥" and before:
        total = (f"({before}){text[position:].strip()}", "to test the total")
        return ambiguous(text, position, total, ("a form like 5d10>=7", "to count dice"))
    advice = "A roll looks like 2d6+3, 7k3 or raises(8), and a label goes after a #."
    if not found:
        open_bracket = text.count("(") > text.count(")")
        reason = "a bracket is still open." if open_bracket else "something is missing."
    elif found.isdecimal() and before[-1:].isdecimal():
        reason = "two numbers stand side by side."
        advice = "To roll several times, write repeat(6, 4d6)."
    else:
        word = re.match(r"\w+|.", text[position:])
        reason = f"{quoted(word[0] if word else found)} doesn't belong here."
        if before.endswith(",") and "raises" in before.lower():
            advice = f"A pool of Raises takes {listed(Raises._field_defaults)}."
    return NotNotation(f"{reason} {advice}", text, position)
