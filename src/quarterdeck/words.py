"""The messages that every game shares, and functions that format text for any message."""

import re
import unicodedata
from collections.abc import Iterable
from typing import Literal

from .language import ENGLISH, SHARED, Catalogue, current_language, current_locale, phrase

_OURS = Catalogue(SHARED)
_, N_, counted = _OURS.gettext, _OURS.later, _OURS.counted
ngettext, pgettext = _OURS.ngettext, _OURS.pgettext

# Control characters, halves of surrogate pairs and direction overrides: none of them is text.
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\u202a-\u202e\u2066-\u2069]")


def listed(items: Iterable[str], last: Literal["and", "or"] = "and") -> str:
    """Join items into a list, as in "Ennio, Roberto and Aleksy"."""
    *rest, final = [*map(str, items)] or [""]
    if not rest:
        return final
    if current_language() == ENGLISH:
        return phrase(f"{', '.join(rest)} {last} {final}", "listed", last, *rest, final)
    from babel.lists import format_list

    text = format_list([*rest, final], "or" if last == "or" else "standard", current_locale())
    return phrase(text, "listed", last, *rest, final)


def joined(parts: Iterable[object], separator: str = " ") -> str:
    """Join whole sentences, or a name and a number, and leave out any that are empty.

    Unlike an f-string, the result can be saved and still follow the table's language.
    """
    texts = [text for text in map(str, parts) if text]
    if len(texts) < 2:
        return texts[0] if texts else ""
    return phrase(separator.join(texts), "joined", separator, *texts)


def clauses(parts: Iterable[object]) -> str:
    """Set clauses apart with semicolons, spaced as the language spaces them."""
    texts = [text for text in map(str, parts) if text]
    semicolon = _("{first}; {second}", first="", second="") if texts[1:] else ""
    return phrase(semicolon.join(texts), "clauses", *texts) if texts else ""


def cut(text: str, longest: int) -> str:
    """Return the start of a text. Unlike a slice, it can follow the table's language."""
    return text and phrase(str(text)[:longest], "cut", text, longest)


def about(subject: object, text: object) -> str:
    """Put a text after whatever it is about, and a colon with the language's own spacing."""
    return _("{subject}: {text}", subject=subject, text=text)


def colon() -> str:
    """Return the colon that ends a bold heading, with the space that French puts before it."""
    return about("", "").rstrip()


def capitalised(text: str) -> str:
    """Make the first letter a capital, and leave the others as they are."""
    text = str(text)
    return text and phrase(text[:1].upper() + text[1:], "capitalised", text)


def mid_sentence(name: str) -> str:
    """Return a name as it reads within a sentence, where an English article is in lower case."""
    name = str(name)
    first, space, rest = name.partition(" ")
    text = first.lower() + space + rest if first in ("The", "A", "An") else name
    return phrase(text if current_language() == ENGLISH else name, "mid_sentence", name)


def sentence(text: str) -> str:
    """Capitalise the first letter of the text, and add a full stop if it has none."""
    stop = "" if (text := str(text)).endswith((".", ".”")) else "."
    return phrase(capitalised(text) + stop, "sentence", text)


def percent(chance: float) -> str:
    """Format a chance as a whole percentage, using "<1%" and ">99%" near the extremes."""
    if 1e-11 < chance < 0.005:
        return phrase("<" + _as_percent(0.01), "percent", chance)
    text = ">" + _as_percent(0.99) if 0.995 <= chance < 1 - 1e-11 else _as_percent(chance)
    return phrase(text, "percent", chance)


def _as_percent(share: float) -> str:
    if current_language() == ENGLISH:
        return f"{share:.0%}"
    from babel.numbers import format_percent

    return format_percent(share, locale=current_locale())


def ago(seconds: float) -> str:
    """Describe an elapsed time, as in "just now", "5 minutes ago" or "2 days ago"."""
    if (days := int(seconds // 86_400)) >= 2:
        return ngettext("{n} day ago", "{n} days ago", days)
    if (hours := int(seconds // 3_600)) >= 2:
        return ngettext("{n} hour ago", "{n} hours ago", hours)
    if (minutes := int(seconds // 60)) >= 2:
        return ngettext("{n} minute ago", "{n} minutes ago", minutes)
    return _("just now")


def printable(text: str) -> str:
    """Remove the characters that could control a terminal or break an encoder."""
    return _UNPRINTABLE.sub("", text)


def one_line(text: str) -> str:
    """Remove unprintable characters, and collapse each run of whitespace to one space."""
    return " ".join(printable(text).split())


def quoted(value: object) -> str:
    """Put a user's input in quotes, shortened and made safe to repeat in a message."""
    text = one_line(str(value))
    return _("“{text}”", text=f"{text[:40]}…" if len(text) > 40 else text)


def plain(text: str) -> str:
    """Return the text in lower case and without accents, for comparing names."""
    letters = unicodedata.normalize("NFKD", text.strip().casefold()).replace("ł", "l")
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def in_pieces(text: str, longest: int) -> list[str]:
    """Split a text into pieces of at most this length, at a line's end or a space if it can."""
    pieces = []
    while len(text) > longest:
        ends = (text.rfind(gap, longest // 2, longest) for gap in ("\n\n", "\n", " "))
        end = next((each for each in ends if each > 0), longest)
        pieces.append(text[:end])
        text = text[end:].lstrip()
    return [*pieces, text] if text else pieces
