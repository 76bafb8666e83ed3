"""Drafts: a move's form as far as a player has filled it in, with its preview."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from quarterdeck.engine.core.fields import (
    Allocation,
    Choice,
    Faces,
    Field,
    Many,
    Number,
    Text,
    in_words,
)
from quarterdeck.engine.core.moves import Move, Preview
from quarterdeck.engine.core.offers import fill, overwritten, preview_of


@dataclass(frozen=True)
class Draft:
    move: Move[Any]
    fields: tuple[Field, ...]
    values: Mapping[str, Any]
    preview: Preview
    # The fields that someone else changed while this seat was changing them too.
    clashes: tuple[Field, ...] = ()
    shortcuts: Choice | None = None

    shown = staticmethod(in_words)

    @property
    def defaults(self) -> dict[str, Any]:
        return {field.name: field.default for field in self.fields}

    @property
    def decisive(self) -> bool:
        return bool(self.fields) and getattr(self.fields[-1], "decisive", False)

    def unasked_with(self, name: str, answer: str) -> list[str]:
        """Returns the names of the fields that would go if one of them had another answer."""
        left = fill(self.move, {**self.values, name: answer}).args
        return [each for each in self.values if each not in left]


def draft_of(
    move: Move[Any],
    given: Mapping[str, Any] | None = None,
    seen: Mapping[str, Any] | None = None,
    editing: str = "",
) -> Draft:
    """Builds a draft from the answers `given` so far.

    `seen` holds each field's default when the player first touched it, to detect clashes. The field
    that they are `editing` keeps even an invalid answer, and the preview says what is wrong.
    """
    given = given or {}
    slow = {name: answer() for name, answer in move.slow_answers().items() if name not in given}
    given = {**given, **slow}
    form = fill(move, given)
    # Keep the ticks even if there are too few or too many, as the player may still be choosing.
    ticks = {
        field.name: given[field.name]
        for field in form.fields
        if isinstance(field, Many) and field.allows_each(given.get(field.name))
    }
    # Keep invalid typed answers too, so that a field doesn't change while the player types.
    typed = {
        field.name: given[field.name]
        for field in form.fields
        if field.name in form.errors and _stays_as_typed(field, given[field.name], editing)
    }
    form = form.keeping_errors_of(Text, Faces, also=[*ticks, *typed])
    clashes = tuple(overwritten(move, form, seen or {}))
    values = {**form.args, **ticks, **typed}
    fields, shortcuts = form.fields, move.shortcuts()
    if shortcuts:
        fields = tuple(_folded(field, shortcuts) for field in fields)
    return Draft(move, fields, values, preview_of(move, form), clashes, shortcuts)


def _folded(field: Field, shortcuts: Choice) -> Field:
    """Folds away the options that have a button of their own, so that none is shown twice."""
    if not (isinstance(field, Choice) and field.name == shortcuts.name):
        return field
    ids = {option.id for option in shortcuts.options}
    options = tuple(replace(each, rare=each.rare or each.id in ids) for each in field.options)
    return replace(field, options=options)


def _stays_as_typed(field: Field, value: object, editing: str) -> bool:
    if isinstance(field, Allocation) and isinstance(value, dict):
        return field.name == editing and all(type(n) in (int, float) for n in value.values())
    if isinstance(field, Number):
        return field.name == editing and isinstance(value, int | float | str)
    return isinstance(field, Text) and isinstance(value, str)
