"""Turns a move into an offer for a front end, and validates the answers to its form."""

import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from pydantic_core import from_json

from quarterdeck.errors import BadInput, QuarterdeckError, Stale
from quarterdeck.frozen import cached_property
from quarterdeck.language import ENGLISH, current_language
from quarterdeck.words import _, listed, quoted
from .fields import Args, Field, Number, Toggle, translated
from .moves import Move, Place, Preview
from .serialization import Json, adapter


@dataclass(frozen=True)
class Offer:
    id: str
    move: str
    label: str
    place: Place
    fields: tuple[Field, ...]
    defaults: dict[str, Any]
    hint: str
    piece: str
    actor: str
    # True if the GM would be making this move on a player's behalf.
    proxy: bool

    @cached_property
    def by_proxy(self) -> "Offer":
        return replace(self, proxy=True)

    @cached_property
    def json(self) -> bytes:
        return adapter(Offer).dump_json(self)

    @cached_property
    def _copies(self) -> list[Json]:
        return [from_json(self.json), {}]

    def as_data(self) -> Json:
        """Return this as JSON values, which the caller may change.

        Copying the fields is slow, so one copy is lent again for as long as it is unchanged.
        """
        kept, lent = self._copies
        if lent != kept:
            lent = self._copies[1] = from_json(self.json)
        defaults = kept["defaults"].items()
        own = {name: e.copy() if type(e) in (list, dict) else e for name, e in defaults}
        return {**lent, "defaults": own}


@dataclass(frozen=True)
class Form:
    """A move's fields and answers so far. An invalid answer is replaced by the field's default."""

    fields: tuple[Field, ...]
    args: Args
    errors: dict[str, QuarterdeckError]

    def keeping_errors_of(self, *kinds: type[Field], also: Iterable[str] = ()) -> "Form":
        """Return the form with only the errors of these field types, and of fields in `also`."""
        kept = {field.name for field in self.fields if isinstance(field, kinds)}.union(also)
        return replace(self, errors={name: e for name, e in self.errors.items() if name in kept})


def as_answer(field: Field, kept: Any) -> Any:
    """Return an answer that was kept for later in its field's own type. A pack keeps only text."""
    if isinstance(field, Toggle) and isinstance(kept, str):
        return kept.lower() in ("true", "yes", "on")
    is_digits = isinstance(kept, str) and re.fullmatch("-?[0-9]{1,9}", kept)
    return int(kept) if isinstance(field, Number) and is_digits else kept


def prefilled(field: Field, answers: Mapping[str, Any]) -> Field:
    """Return the field with its earlier answer as its default, if there is one that is legal."""
    with suppress(QuarterdeckError, KeyError):
        default: Any = field.check(as_answer(field, answers[field.name]))
        return replace(field, default=default)
    return field


def fill(move: Move[Any], given: Mapping[str, Any]) -> Form:
    """Fill in a move's form with the `given` answers, using defaults for missing or bad ones."""
    args, fields, errors = Args(), [], {}
    earlier, every = move.earlier_answers(), move.fields(args)
    for asked in every if current_language() == ENGLISH else map(translated, every):
        field = prefilled(asked, earlier) if earlier else asked
        args[field.name] = str(field.default) if field.kind == "text" else field.default
        if field.name in given:
            try:
                args[field.name] = field.check(given[field.name])
            except QuarterdeckError as error:
                errors[field.name] = error
        fields.append(field)
    return Form(tuple(fields), args, errors)


def offer_of(move: Move[Any]) -> Offer:
    offer = own_offer_of(move)
    return offer.by_proxy if is_proxy(move) else offer


def own_offer_of(move: Move[Any]) -> Offer:
    """Return the offer as the actor's own seat gets it."""
    form = fill(move, {})
    return Offer(
        id=move.id,
        move=move.name,
        label=str(move.label()),
        place=move.place,
        fields=form.fields,
        defaults=dict(form.args),
        hint=str(move.hint()),
        piece=move.piece,
        actor=move.actor,
        proxy=False,
    )


def is_proxy(move: Move[Any]) -> bool:
    return move.view.seat_of(move.actor) != move.view.seat


def preview_of(move: Move[Any], form: Form) -> Preview:
    preview = move.preview(form.args)
    against = str(next(iter(form.errors.values()), "")) or str(preview.against)
    button, summary = str(preview.button or move.label()), str(preview.summary)
    return replace(preview, button=button, summary=summary, against=against)


def stray_answer(form: Form, given: Mapping[str, Any]) -> str:
    """Return an error message for the first answer that no field asked for, or "" if none."""
    strays = (name for name in given if name not in form.args)
    if (stray := next(strays, None)) is None:
        return ""
    if not form.args:
        return _("This move has no {name}. It has none.", name=quoted(stray))
    return _(
        "This move has no {name}. It has {fields}.", name=quoted(stray), fields=listed(form.args)
    )


def overwritten(move: Move[Any], form: Form, seen: Mapping[str, Any]) -> list[Field]:
    """Return the fields that changed since the mover had `seen` them, and would be overwritten."""
    return [
        field
        for field in (form.fields if move.overwrites else ())
        if field.default not in (seen.get(field.name, field.default), form.args[field.name])
    ]


def checked(
    move: Move[Any], given: Mapping[str, Any], seen: Mapping[str, Any] | None = None
) -> Args:
    """Return the validated answers, with defaults filled in, or raise if the move is refused."""
    return checked_form(move, given, seen).args


def checked_form(
    move: Move[Any], given: Mapping[str, Any], seen: Mapping[str, Any] | None = None
) -> Form:
    form = fill(move, given)
    for error in form.errors.values():
        raise error
    if stray := stray_answer(form, given):
        raise BadInput(stray)
    if seen and (changed := overwritten(move, form, seen)):
        labels = listed(quoted(field.label) for field in changed)
        raise Stale(
            _(
                "{fields} changed while you were editing, so nothing was saved. Look again.",
                fields=labels,
            )
        )
    if reason := move.preview(form.args).against:
        raise move.refusal(reason)
    return form
