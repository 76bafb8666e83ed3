"""Saves the phrases in a state in English, and words them again in a table's language.

A state is saved with a tree of recipes beside it. The tree's branches are objects with the state's
own keys, and each leaf is a list that says how the text at that place was worded.
"""

import re
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import fields, is_dataclass
from enum import Enum
from functools import cache
from typing import Any, TypeVar, cast

from quarterdeck.frozen import replace
from quarterdeck.language import (
    ENGLISH,
    PACKAGES,
    Message,
    Phrase,
    Typed,
    current_game,
    grouped,
    plural,
    singular,
    speaking,
    term,
    with_article,
)
from quarterdeck.words import (
    capitalised,
    clauses,
    cut,
    joined,
    listed,
    mid_sentence,
    percent,
    printable,
    sentence,
)
from .serialization import Json

T = TypeVar("T")

_WORDINGS: dict[str, Callable[..., str]] = {
    "singular": singular,
    "plural": plural,
    "declared": Message,
    "term": term,
    "with_article": with_article,
    "grouped": grouped,
    "percent": percent,
    "capitalised": capitalised,
    "sentence": sentence,
    "mid_sentence": mid_sentence,
    "cut": cut,
    "listed": lambda last, *items: listed(items, last),
    "clauses": lambda *parts: clauses(parts),
    "joined": lambda separator, *parts: joined(parts, separator),
}
_PLAIN = frozenset((str, int, bool, float, type(None)))
# A recipe may come from an imported file, so its message can only name its own values.
_SAFE_MESSAGE = re.compile(r"[^{}]*(\{\w+(:[+,])?\}[^{}]*){0,20}")
_FAULTS = (ArithmeticError, AttributeError, LookupError, RecursionError, TypeError, ValueError)
# No piece of a recipe may be longer than three times its text, and this many letters besides.
_SPARE_LETTERS = 1_000
# A saved recipe that passes these limits couldn't be exported and imported again.
_DEEPEST, _LARGEST_NUMBER = 60, 2**53


def reworded(value: T) -> T:
    """Return frozen data with each of its phrases in the language that is being spoken."""
    return with_phrases(value, recipes_in(value))


def as_id(text: str) -> str:
    """Return a name in English, to serve as an id that is the same in every language."""
    if not (isinstance(text, Phrase) and text.recipe):
        return str.__str__(text)
    with speaking(ENGLISH, current_game()):
        return str.__str__(_worded_or_kept(text, _recipe_of(text), False))


def with_recipes(data: Any, value: object, game: str) -> tuple[Any, Json]:
    """Return a value's JSON `data` in English, and the recipes of the list `[value]`."""
    holder = [data]
    with speaking(ENGLISH, game):
        _reword_json(holder, recipes := recipes_in([value]))
    return holder[0], recipes


def opened(value: T, recipes: object, game: str) -> T:
    """Return saved data with its phrases, in the language that is being spoken."""
    with speaking(ENGLISH, game):
        value = with_phrases(value, recipes, is_saved=True)
    return reworded(value)


def recipes_in(value: object) -> Json:
    """Return the tree of recipes for the phrases in frozen data."""
    found: Json = {}
    for key, each in _parts_of(value):
        if type(each) in _PLAIN:
            continue
        if isinstance(each, Phrase):
            found[str(key)] = _recipe_of(each)
        elif each and (within := recipes_in(each)):
            found[str(key)] = within
    return found


def with_phrases(value: T, recipes: object, *, is_saved: bool = False) -> T:
    """Return frozen data with a phrase in each place that has a recipe.

    Saved text stays as it is unless its recipe gives that very text, since a migration may have
    changed it.
    """
    if isinstance(value, str) and not isinstance(value, Enum):
        return cast(T, _worded_or_kept(value, recipes, is_saved))
    if not (isinstance(recipes, dict) and recipes):
        return value
    parts = dict(_parts_of(value))
    changed = {
        key: with_phrases(each, recipes[str(key)], is_saved=is_saved)
        for key, each in parts.items()
        if str(key) in recipes
    }
    # An edited file may give a recipe to a field that its class accepts only in English.
    with suppress(ValueError):
        return cast(T, _with_parts(value, parts, changed)) if changed else value
    return value


def _reword_json(data: Any, recipes: Json) -> None:
    """Reword, in place, the JSON of the data that these recipes are for."""
    for key, recipe in recipes.items():
        place = int(key) if isinstance(data, list) else key
        if isinstance(recipe, dict):
            _reword_json(data[place], recipe)
        elif recipe:
            data[place] = str.__str__(_worded_or_kept(data[place], recipe, False))


def _parts_of(value: Any) -> Iterable[tuple[Any, Any]]:
    if isinstance(value, (tuple, list)):
        return enumerate(value)
    if names := _field_names(type(value)):  # type: ignore[arg-type]
        return [(name, getattr(value, name)) for name in names]
    return value.items() if isinstance(value, Mapping) else ()


@cache
def _field_names(kind: type) -> tuple[str, ...]:
    return tuple(each.name for each in fields(kind)) if is_dataclass(kind) else ()


def _with_parts(value: Any, parts: dict[Any, Any], changed: dict[Any, Any]) -> Any:
    if isinstance(value, (tuple, list)):
        return getattr(value, "_make", type(value))((parts | changed).values())
    return parts | changed if isinstance(value, Mapping) else replace(value, **changed)


def _recipe_of(phrase: Phrase) -> list[Any]:
    """Text that someone typed has an empty recipe."""
    return [*map(_ingredient, phrase.recipe)]


def _ingredient(value: object) -> Any:
    if type(value) in _PLAIN:
        return value
    if isinstance(value, dict):
        return {name: _ingredient(each) for name, each in value.items()}
    if isinstance(value, Message):
        return ["declared", str.__str__(value), value.package, value.context]
    text = str(value)
    return _recipe_of(text) if isinstance(text, Phrase) and text.recipe else str.__str__(text)


def _worded_or_kept(text: str, recipe: object, is_saved: bool) -> str:
    if recipe == []:
        return Typed(text)
    with suppress(*_FAULTS):
        if is_saved and not _is_storable(recipe, _DEEPEST):
            return text
        worded = _worded(recipe, 3 * len(text) + _SPARE_LETTERS, is_saved)
        if isinstance(worded, str) and (worded == text or not is_saved):
            return worded
    return text


def _worded(recipe: Any, longest: int, is_saved: bool) -> Any:
    """No piece may pass the `longest`, since one that is short in English may not be elsewhere."""
    if isinstance(recipe, dict):
        return {name: _worded(each, longest, is_saved) for name, each in recipe.items()}
    if not isinstance(recipe, list):
        return recipe
    name, *given = recipe
    if is_saved and not _is_safe(name, given):
        raise ValueError(name)
    worded = _WORDINGS[name](*(_worded(each, longest, is_saved) for each in given))
    if len(worded) > longest:
        raise ValueError(name)
    return worded


def _is_storable(piece: Any, depth: int) -> bool:
    if isinstance(piece, str):
        return printable(piece) == piece
    if isinstance(piece, (list, dict)):
        within = [*piece, *piece.values()] if isinstance(piece, dict) else piece
        return depth > 0 and all(_is_storable(each, depth - 1) for each in within)
    return piece is None or abs(piece) < _LARGEST_NUMBER


def _is_safe(name: str, given: list[Any]) -> bool:
    if name in ("singular", "plural"):
        return given[0] in PACKAGES and all(map(_SAFE_MESSAGE.fullmatch, given[1:3]))
    if name == "declared":
        return given[1] in PACKAGES
    if name == "joined":
        return isinstance(given[0], str) and len(given[0]) <= 3
    return given[0] in ("and", "or") if name == "listed" else name != "term" or len(given) == 1
