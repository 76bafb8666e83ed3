"""The seven kinds of form field that a move can ask for. Every front end draws all seven."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Annotated, Any, Literal
from unicodedata import category

import pydantic

from quarterdeck.dice.rolling import roll
from quarterdeck.dice.sources import FacesMissing
from quarterdeck.errors import BadInput, Refused
from quarterdeck.language import grouped
from quarterdeck.words import N_, _, listed, one_line, pgettext, printable, quoted


@dataclass(frozen=True, slots=True)
class Option:
    """One option of a `Choice` or a `Many` field.

    A `rare` option is hidden behind "More". If `withheld` gives a reason, the option is refused.
    """

    id: str
    label: str
    hint: str = ""
    rare: bool = False
    withheld: str = ""
    # What a page draws for it: the id of a picture, or a path such as "backdrop/quay/dusk".
    art: Annotated[str, pydantic.Field(exclude=True)] = ""


@dataclass(frozen=True, slots=True)
class Slot:
    """One line of an `Allocation` field, which can be given from 0 to `most` points."""

    id: str
    label: str
    most: int
    rare: bool = False


@dataclass(frozen=True, slots=True)
class _Field:
    name: str
    label: str
    hint: str = field(default="", kw_only=True)
    rare: bool = field(default=False, kw_only=True)
    # The name of an earlier field. When that field's answer changes, this field is reset.
    follows: str = field(default="", kw_only=True)

    def _error(self, message: str, /, **values: object) -> BadInput:
        return BadInput(_(message, field=self.label, **values))

    def _pick(self, options: tuple[Option, ...], value: object) -> str:
        for option in options:
            if option.id == value:
                if option.withheld:
                    raise Refused(option.withheld)
                return option.id
        ids = [option.id for option in options if not option.withheld]
        if not ids:
            raise self._error(
                N_("{field}: {answer} isn't on offer. Choose nothing."), answer=quoted(value)
            )
        legal = [*ids[:24], _("one of {number} more", number=len(ids) - 24)] if ids[25:] else ids
        raise self._error(
            N_("{field}: {answer} isn't on offer. Choose {options}."),
            answer=quoted(value),
            options=listed(legal, "or"),
        )

    def _whole(self, value: object, low: int, high: int) -> int:
        if type(value) is not int or not low <= value <= high:
            raise self._error(
                N_("{field}: give a whole number from {low} to {high}, not {answer}."),
                low=low,
                high=high,
                answer=quoted(value),
            )
        return value


@dataclass(frozen=True, slots=True)
class Choice(_Field):
    """A field for picking one option. If it is `decisive`, picking an option makes the move."""

    options: tuple[Option, ...]
    default: str = ""
    decisive: bool = False
    kind: Literal["choice"] = "choice"

    def __post_init__(self) -> None:
        legal = [option.id for option in self.options if not option.withheld]
        if legal and self.default not in legal:
            object.__setattr__(self, "default", legal[0])

    def check(self, value: object) -> str:
        return self._pick(self.options, value)


@dataclass(frozen=True, slots=True)
class Many(_Field):
    """A field for ticking several options: at least `least`, and at most `most`."""

    options: tuple[Option, ...]
    default: list[str] = field(default_factory=list)
    least: int = 0
    most: int | None = None
    kind: Literal["many"] = "many"

    def allows_each(self, value: object) -> bool:
        """Return whether every item is a legal option, ignoring `least` and `most`."""
        legal = [option.id for option in self.options if not option.withheld]
        return isinstance(value, list) and all(item in legal for item in value)

    def check(self, value: object) -> list[str]:
        if not isinstance(value, list | tuple):
            raise self._error(N_("{field}: give a list."))
        picked = {self._pick(self.options, item) for item in value}
        if len(picked) < self.least:
            raise self._error(N_("{field}: choose at least {number}."), number=self.least)
        if self.most is not None and len(picked) > self.most:
            raise self._error(N_("{field}: choose at most {number}."), number=self.most)
        return [option.id for option in self.options if option.id in picked]


@dataclass(frozen=True, slots=True)
class Number(_Field):
    """A field for a whole number from `low` to `high`, inclusive."""

    low: int
    high: int
    default: int = 0
    kind: Literal["number"] = "number"

    def __post_init__(self) -> None:
        if not self.low <= self.default <= self.high:
            object.__setattr__(self, "default", max(self.low, min(self.default, self.high)))

    def check(self, value: object) -> int:
        return self._whole(value, self.low, self.high)


@dataclass(frozen=True, slots=True)
class Toggle(_Field):
    """A field that is either on or off."""

    default: bool = False
    kind: Literal["toggle"] = "toggle"

    def check(self, value: object) -> bool:
        if not isinstance(value, bool):
            raise self._error(
                N_("{field}: give true or false, not {answer}."), answer=quoted(value)
            )
        return value


@dataclass(frozen=True, slots=True)
class Text(_Field):
    """A field for free text of up to `limit` characters."""

    default: str = ""
    limit: int = 200
    required: bool = False
    multiline: bool = False
    kind: Literal["text"] = "text"

    def check(self, value: object) -> str:
        if not isinstance(value, str):
            raise self._error(N_("{field}: give text, not {answer}."), answer=quoted(value))
        if len(value) > self.limit:
            raise self._error(
                N_("{field}: at most {limit} characters fit, and this has {count}."),
                limit=grouped(self.limit),
                count=grouped(len(value)),
            )
        text = printable(value).strip() if self.multiline else one_line(value)
        if self.required and all(category(letter) in ("Cf", "Zs") for letter in text):
            raise self._error(N_("{field}: this can't be empty."))
        # An answer that the game itself worded, or offered, stays a phrase.
        return next((str(each) for each in (self.default, value) if each == text), text)


@dataclass(frozen=True, slots=True)
class Allocation(_Field):
    """A field for dividing a `budget` among slots. The answer omits slots that get nothing."""

    budget: int
    slots: tuple[Slot, ...]
    default: dict[str, int] = field(default_factory=dict)
    kind: Literal["allocation"] = "allocation"

    def check(self, value: object) -> dict[str, int]:
        if not isinstance(value, Mapping):
            raise self._error(N_("{field}: give a number for each part."))
        slots = {slot.id: slot for slot in self.slots}
        for name, amount in value.items():
            if name not in slots:
                raise self._error(
                    N_("{field}: {answer} isn't on offer. There is {options}."),
                    answer=quoted(name),
                    options=listed(slots),
                )
            self._whole(amount, 0, slots[name].most)
        if (spent := sum(value.values())) > self.budget:
            raise self._error(
                N_("{field}: that spends {spent}, and you have {budget}."),
                spent=spent,
                budget=self.budget,
            )
        return {name: value[name] for name in slots if value.get(name)}


@dataclass(frozen=True, slots=True)
class Faces(_Field):
    """A field for typing in the faces that real dice showed for the dice expression `expr`."""

    expr: str
    default: list[int] = field(default_factory=list)
    kind: Literal["faces"] = "faces"

    def check(self, value: object) -> list[int]:
        if not isinstance(value, list | tuple) or any(type(face) is not int for face in value):
            raise self._error(N_("{field}: give whole numbers, such as 4 10 6."))
        return list(value)

    def next_die(self, faces: Iterable[int]) -> range:
        """Return the faces of the next die to enter, or an empty range if none is needed."""
        try:
            roll(self.expr, faces=faces)
        except FacesMissing as missing:
            return missing.die
        except BadInput:
            pass
        return range(0)


Field = Choice | Many | Number | Toggle | Text | Allocation | Faces


def translated(field: Field) -> Field:
    """Return a field with each `Message` translated, since its JSON would keep the English."""
    texts: dict[str, Any] = {"label": str(field.label), "hint": str(field.hint)}
    if isinstance(field, Choice | Many):
        texts["options"] = tuple(
            Option(e.id, str(e.label), str(e.hint), e.rare, str(e.withheld), e.art)
            for e in field.options
        )
    elif isinstance(field, Allocation):
        texts["slots"] = tuple(replace(each, label=str(each.label)) for each in field.slots)
    elif isinstance(field, Text):
        texts["default"] = str(field.default)
    return replace(field, **texts)


def in_words(field: Field, value: Any) -> str:
    """Return a field's answer as text for a person to read."""
    if isinstance(field, Choice):
        return next(str(option.label) for option in field.options if option.id == value)
    if isinstance(field, Many):
        ticked = listed(option.label for option in field.options if option.id in value)
        return ticked or _("nothing")
    if isinstance(field, Toggle):
        return pgettext("switch", "on") if value else pgettext("switch", "off")
    return str(value) if value != "" else _("nothing")


class Args(dict[str, Any]):
    """A move's validated answers, by field name. A field that wasn't asked reads as empty or 0."""

    def text(self, name: str) -> str:
        return str(self.get(name, ""))

    def number(self, name: str) -> int:
        return int(self.get(name, 0))

    def toggle(self, name: str) -> bool:
        return bool(self.get(name))

    def many(self, name: str) -> tuple[str, ...]:
        return tuple(self.get(name, ()))

    def allocation(self, name: str) -> dict[str, int]:
        return dict(self.get(name, {}))

    def faces(self, name: str) -> tuple[int, ...]:
        return tuple(self.get(name, ()))
