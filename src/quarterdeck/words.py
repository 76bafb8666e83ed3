"""Small pieces of English that messages are built from."""

import re
import unicodedata
from collections.abc import Iterable

# Control characters, halves of surrogate pairs and direction overrides: none of them is text.
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\u202a-\u202e\u2066-\u2069]")


def counted(number: int, one: str, many: str = "") -> str:
    """`1 Raise`, `3 Raises`."""
    return f"{number:,} {one if number == 1 else many or one + 's'}"


def listed(items: Iterable[str], last: str = "and") -> str:
    """`Ennio, Roberto and Aleksy`."""
    *rest, final = [*items] or [""]
    return f"{', '.join(rest)} {last} {final}" if rest else final


def sentence(text: str) -> str:
    return f"{text[:1].upper()}{text[1:]}" + ("" if text.endswith((".", ".”")) else ".")


def percent(chance: float) -> str:
    """Whole percents, but never 0% for the possible or 100% for the uncertain."""
    if 1e-11 < chance < 0.005:
        return "<1%"
    return ">99%" if 0.995 <= chance < 1 - 1e-11 else f"{chance:.0%}"


def ago(seconds: float) -> str:
    """`just now`, `5 minutes ago`, `2 days ago`."""
    for unit, length in (("day", 86_400), ("hour", 3_600), ("minute", 60)):
        if seconds >= 2 * length:
            return f"{counted(int(seconds // length), unit)} ago"
    return "just now"


def printable(text: str) -> str:
    """The text without anything that could steer a terminal or break an encoder."""
    return _UNPRINTABLE.sub("", text)


def one_line(text: str) -> str:
    return " ".join(printable(text).split())


def quoted(value: object) -> str:
    """Somebody's input, made short and safe enough to repeat in a message."""
    text = one_line(str(value))
    return f"“{text[:40]}…”" if len(text) > 40 else f"“{text}”"


def plain(text: str) -> str:
    """For comparing: small letters, without their accents."""
    letters = unicodedata.normalize("NFKD", text.strip().casefold()).replace("ł", "l")
    return "".join(letter for letter in letters if not unicodedata.combining(letter))
