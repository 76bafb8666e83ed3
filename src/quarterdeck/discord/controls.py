"""Turns a form's fields into Discord's selects, buttons and inputs, and reads their answers."""

import re
from collections.abc import Iterator, Mapping, Sequence
from hashlib import sha256
from typing import Any

from quarterdeck.dice.sources import read_faces
from quarterdeck.engine.core.fields import (
    Allocation,
    Choice,
    Faces,
    Field,
    Many,
    Number,
    Text,
    Toggle,
)
from quarterdeck.engine.core.offers import Form
from quarterdeck.errors import Stale
from quarterdeck.words import _, about
from .bot_state import Draft
from .cards import (
    BUTTONS,
    CHOICES,
    INPUT_TEXT,
    INPUTS,
    Button,
    Input,
    Item,
    Row,
    Select,
    chunks,
    clipped,
    size,
)

_MOST_AS_BUTTONS = 10


def tag(id: str) -> str:
    """Returns a short hash of an id, since the id itself could be too long for Discord."""
    return sha256(id.encode()).hexdigest()[:10]


def decider(form: Form) -> Choice | None:
    """Returns the form's last choice if it is drawn as buttons, any of which makes the move."""
    last = form.fields[-1] if form.fields else None
    if isinstance(last, Choice) and last.decisive and len(last.options) <= _MOST_AS_BUTTONS:
        return last
    return None


def is_typed(field: Field) -> bool:
    """Whether a field is a number with too many values for a select."""
    return isinstance(field, Number) and field.high - field.low >= CHOICES


def rows_for(draft: Draft, form: Form) -> list[Row]:
    """Returns the rows of controls for a form, with rarely used fields last."""
    rows: list[Row] = []
    if choice := decider(form):
        buttons = [
            Button(draft.control("do", tag(each.id)), each.label, True, bool(each.withheld))
            for each in choice.options
        ]
        rows += chunks(buttons, BUTTONS)
    asked = [each for each in form.fields if each is not choice]
    selects = {each.name: [*_selects(draft, each, _shown(draft, form, each))] for each in asked}
    buttons = [
        Button(
            draft.control("type", number),
            _("Type: {fields}", fields=", ".join(str(each.label) for each in inputs)),
        )
        for number, inputs in enumerate(inputs_for(draft, form))
    ]
    buttons += [
        Button(draft.control("flip", tag(f.name)), f"{'☑' if form.args[f.name] else '☐'} {f.label}")
        for f in asked
        if isinstance(f, Toggle)
    ]
    usual = [row for each in asked if not each.rare for row in selects[each.name]]
    rare = [row for each in asked if each.rare for row in selects[each.name]]
    return [*rows, *usual, *chunks(buttons, BUTTONS), *rare]


def inputs_for(draft: Draft, form: Form) -> list[Sequence[Input]]:
    """Returns a form's text inputs, grouped by modal. Text too long for an input gets none."""
    inputs = []
    for field in form.fields:
        id, value = tag(field.name), _shown(draft, form, field)
        if isinstance(field, Text) and size(value := str(value)) <= INPUT_TEXT:
            limit = max(min(field.limit, INPUT_TEXT), size(value))
            inputs.append(Input(id, field.label, value, limit, field.multiline, field.hint))
        elif isinstance(field, Faces):
            inputs.append(
                Input(id, field.label, " ".join(map(str, value))[:INPUT_TEXT], INPUT_TEXT)
            )
        elif isinstance(field, Number) and is_typed(field):
            label = _(
                "{field} ({low} to {high})", field=field.label, low=field.low, high=field.high
            )
            inputs.append(Input(id, label, str(value)))
        elif isinstance(field, Allocation):
            wide = (slot for slot in field.slots if min(slot.most, field.budget) >= CHOICES)
            inputs += [Input(f"{id}:{tag(s.id)}", s.label, str(value.get(s.id, 0))) for s in wide]
    return chunks(inputs, INPUTS)


def _shown(draft: Draft, form: Form, field: Field) -> Any:
    """Returns the value to show. Invalid ticks and text are kept, so that they can be corrected."""
    stays = field.name in form.errors and isinstance(field, Many | Text)
    return draft.args[field.name] if stays else form.args[field.name]


def _selects(draft: Draft, field: Field, value: Any) -> Iterator[Select]:
    id = tag(field.name)
    if isinstance(field, Many) or (isinstance(field, Choice) and field.options[1:]):
        picked = value if isinstance(field, Many) else [value]
        parts = chunks(field.options, CHOICES)
        for number, options in enumerate(parts):
            # Discord shows the picked option in place of the select's label, so it has both.
            prefix = about(field.label, "") if isinstance(field, Choice) else ""
            items = [
                Item(
                    tag(o.id),
                    f"{prefix}{o.label}" if o.id in picked else o.label,
                    o.withheld or o.hint,
                    o.id in picked,
                )
                for o in options
            ]
            label = (
                _(
                    "{field} ({number} of {count})",
                    field=field.label,
                    number=number + 1,
                    count=len(parts),
                )
                if parts[1:]
                else field.label
            )
            yield Select(draft.control("set", id, number), label, items, isinstance(field, Many))
    elif isinstance(field, Number) and 0 < field.high - field.low < CHOICES:
        yield _counter(draft.control("set", id, 0), field.label, field.low, field.high, value)
    elif isinstance(field, Allocation):
        for slot in sorted(field.slots, key=lambda slot: slot.rare):
            if 0 < (most := min(slot.most, field.budget)) < CHOICES:
                control = draft.control("set", id, tag(slot.id))
                yield _counter(control, slot.label, 0, most, value.get(slot.id, 0))


def _counter(id: str, label: str, low: int, high: int, value: int) -> Select:
    items = [
        Item(str(n), about(clipped(label, 85), n), picked=n == value) for n in range(low, high + 1)
    ]
    return Select(id, label, items)


def answered(draft: Draft, form: Form, control: str, values: Sequence[str]) -> dict[str, Any]:
    """Returns the draft's answers after `control` has been given `values`."""
    id, __, part = control.partition(":")
    field = _find_by_tag({each.name: each for each in form.fields}, id)
    now, typed = _shown(draft, form, field), "".join(values)
    if isinstance(field, Toggle):
        value: Any = not now
    elif isinstance(field, Choice):
        value = field.check(_find_by_tag({each.id: each.id for each in field.options}, typed))
    elif isinstance(field, Many):
        start = CHOICES * int(part)
        here = {each.id for each in field.options[start : start + CHOICES]}
        kept = {each for each in now if each not in here}
        value = [each.id for each in field.options if each.id in kept or tag(each.id) in values]
    elif isinstance(field, Allocation):
        slot = _find_by_tag({each.id: each for each in field.slots}, part)
        amount = Number("", slot.label, 0, min(slot.most, field.budget)).check(_number(typed))
        value = _within_budget(field, {**now, slot.id: amount}, slot.id)
    elif isinstance(field, Number):
        value = field.check(_number(typed))
    else:
        value = read_faces(typed) if isinstance(field, Faces) else typed
    followers = {each.name for each in form.fields if each.follows == field.name}
    kept_answers = {name: each for name, each in draft.args.items() if name not in followers}
    return {**kept_answers, field.name: value}


def _within_budget(field: Allocation, spent: dict[str, int], raised: str) -> dict[str, int]:
    """Brings an allocation within budget by lowering slots other than `raised`, last slot first."""
    for slot in reversed(field.slots):
        if slot.id != raised and (over := sum(spent.values()) - field.budget) > 0:
            spent[slot.id] = max(0, spent.get(slot.id, 0) - over)
    return spent


def _find_by_tag(things: Mapping[str, Any], wanted: str) -> Any:
    for id, thing in things.items():
        if tag(id) == wanted:
            return thing
    raise Stale(_("That choice is no longer on offer. The table has moved on."))


def _number(typed: str) -> int | str:
    return int(typed) if re.fullmatch(r"\s*-?[0-9]{1,9}\s*", typed) else typed
