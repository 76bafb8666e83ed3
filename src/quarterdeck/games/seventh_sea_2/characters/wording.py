"""Showing what a sheet keeps in English, and reading it back from a form in another language."""

from collections.abc import Mapping
from typing import Any

from quarterdeck.sdk import Text, joined, listed, term
from ..words import _


def saved_text(name: str, label: str, saved: str, limit: int, **more: Any) -> Text:
    """Return a field that shows a saved text in the table's language. `as_saved` reads it."""
    shown = term(saved)
    return Text(name, label, shown, max(limit, len(shown)), **more)


def as_saved(typed: str, *known: str) -> str:
    """Return the known text of which this is the translation, or else what was typed."""
    return next((each for each in known if term(each) == typed), typed)


def is_called(name: str, typed: str) -> bool:
    """Return whether someone has typed this name, in English or in the table's language."""
    return typed.casefold() in (name.casefold(), term(name).casefold())


def ranks_in_words(ranks: Mapping[str, int]) -> str:
    return listed(joined((term(name), rank)) for name, rank in ranks.items())


def titled(title: str, text: object) -> str:
    return _("{title}: {text}", title=title, text=text)
