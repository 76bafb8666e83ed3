"""An actor or an item as Foundry wrote it, which keeps count of what has been read from it."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from quarterdeck.sdk import BadInput, from_foundry, one_line, quoted, term
from ...characters.wording import titled
from ...words import N_, _
from .names import CHANGE_MODES, CHANGES, KEYED, SPANS, label_of, name_of

_SYSTEM = "svnsea2e"
_DEEPEST = 8
# Foundry works these out again from other fields.
_DERIVED = {"min", "max", "villainy", "label"}


@dataclass
class Notes:
    """What there is to say about an import, and the text that mustn't be public."""

    skipped: list[str] = field(default_factory=list)
    as_text: list[str] = field(default_factory=list)
    private: list[str] = field(default_factory=list)


def paragraphs(*parts: str) -> str:
    return "\n\n".join(filter(None, parts))


def labelled_text(label: str, text: str) -> str:
    return text and (
        f"{titled(label, '').rstrip()}\n{text}" if "\n" in text else titled(label, text)
    )


class Fields:
    """One object in an export. Asking for a key marks it as read."""

    def __init__(self, value: Any, owner: str, notes: Notes, depth: int = 0) -> None:
        given = value.items() if isinstance(value, Mapping) else ()
        self.values = {str(key).lower(): each for key, each in given}
        self.owner, self.notes, self.depth = owner, notes, depth
        self.read = set(_DERIVED)
        self._parts: dict[str, Fields] = {}

    def __getitem__(self, key: str) -> "Fields":
        if key not in self._parts:
            self._parts[key] = Fields(self.values.get(key), self.owner, self.notes, self.depth + 1)
        return self._parts[key]

    def _take(self, key: str) -> Any:
        """Return the value at a key, which Foundry may have put under `value`."""
        value = self.values.get(key)
        if isinstance(value, Mapping):
            self[key].read.add("value")
            return self[key].values.get("value")
        self.read.add(key)
        return value

    def _plain(self, key: str, value: Any) -> str:
        if not isinstance(value, str | int | float) or isinstance(value, bool):
            return ""
        written = str(value).removesuffix(".0") if isinstance(value, float) else str(value)
        public, secret = from_foundry(written)
        self.notes.private += filter(None, [labelled_text(self.owner, secret)])
        return name_of(public, KEYED[key]) if key in KEYED else public

    def texts(self, key: str) -> list[str]:
        """Return each text in a list, as plain text."""
        value = self._take(key)
        found = (self._item(key, each) for each in (value if isinstance(value, list) else [value]))
        return [*filter(None, found)]

    def _item(self, key: str, value: Any) -> str:
        if not isinstance(value, Mapping):
            return self._plain(key, value)
        inside = Fields(value, self.owner, self.notes, self.depth + 1)
        return inside.line("name") if key == "advantages" else inside.rest()

    def objects(self, key: str, owner: str = "") -> list["Fields"]:
        """Return each object in a list. A value of any other shape is left unread."""
        value = self.values.get(key)
        if not isinstance(value, list):
            return []
        found = [each for each in value if isinstance(each, Mapping)]
        if len(found) == len(value):
            self.read.add(key)
        return [Fields(each, owner or self.owner, self.notes, self.depth + 1) for each in found]

    def text(self, key: str) -> str:
        return ", ".join(self.texts(key))

    def line(self, key: str) -> str:
        return one_line(self.text(key))

    def flag(self, key: str) -> bool:
        return str(self._take(key)).lower() in ("true", "1", "on")

    def number(self, key: str, low: int, high: int, name: str = "") -> int:
        name, written = name or label_of(key), self.line(key)
        if not re.fullmatch(r"(-?[0-9]{1,9}([.,]0+)?)?", written):
            self.notes.skipped.append(
                _("{name} {text}, which is no whole number", name=name, text=quoted(written))
            )
            return low
        number = int(re.split("[.,]", written)[0] or low)
        if not low <= number <= high:
            told = N_("{name} {number}, which is taken as the nearest of {low} to {high}")
            self.notes.skipped.append(_(told, name=name, number=number, low=low, high=high))
        return max(low, min(number, high))

    def unread(self) -> Iterator[tuple[str, str]]:
        """Yield the label and the text of each field that holds something and hasn't been read."""
        for key, value in self.values.items():
            if key in self.read or self.depth > _DEEPEST:
                continue
            if isinstance(value, Mapping):
                own = "" if "value" in self[key].read else self.text(key)
                text = paragraphs("" if own == "0" else own, self[key].rest())
            else:
                text = _("Yes") if value is True else self.text(key)
                text = term(text) if key in KEYED else text
            self.read.add(key)
            if text not in ("", "0"):
                yield one_line(label_of(key)), text

    def rest(self) -> str:
        return paragraphs(*(labelled_text(*each) for each in self.unread()))


class Document:
    """An actor or an item. Before Foundry 10, its `system` was called `data`."""

    def __init__(self, data: Mapping[str, Any], notes: Notes) -> None:
        self.top = top = Fields(data, "", notes)
        # A pack entry's id comes from its name, so this one is the same in every language.
        self.name = top.line("name") or "Nameless"
        self.type, self.notes = top.line("type").lower(), notes
        inside = next((k for k in ("system", "data") if isinstance(top.values.get(k), dict)), "")
        self.has_system = bool(inside)
        self.system = Fields(top.values.get(inside), self.name, notes)
        self._effects: list[str] | None = None

    @property
    def items(self) -> list["Document"]:
        items = self.top.values.get("items")
        found = items if isinstance(items, list) else []
        return [Document(each, self.notes) for each in found if isinstance(each, Mapping)]

    def expect_our_system(self) -> None:
        exported = self.top["flags"]["exportsource"].line("system")
        if (system := self.top["_stats"].line("systemid") or exported or _SYSTEM) != _SYSTEM:
            raise BadInput(
                _(
                    "{name} is from Foundry's {system}, not {ours}.",
                    name=quoted(self.name),
                    system=quoted(system),
                    ours=_SYSTEM,
                )
            )

    def effects(self) -> list[str]:
        """Return each Active Effect as text. The table runs none of them."""
        if self._effects is None:
            self._effects = [*map(_effect_in_words, self.top.objects("effects", self.name))]
        return self._effects


def _effect_in_words(effect: Fields) -> str:
    name = effect.line("name") or effect.line("label") or _("Nameless")
    title = _("Active Effect, switched off") if effect.flag("disabled") else _("Active Effect")
    # From Foundry 14 the changes are under `system`.
    changes = (*effect.objects("changes"), *effect["system"].objects("changes"))
    lines = (
        titled(title, name),
        effect.text("description"),
        *map(_change_in_words, changes),
        labelled_text(_("Statuses"), effect.text("statuses")),
        labelled_text(_("Lasts"), _duration_in_words(effect["duration"])),
    )
    return "\n".join(filter(None, lines))


def _change_in_words(change: Fields) -> str:
    how = change.line("type") or CHANGE_MODES.get(change.line("mode"), "custom")
    value = change.line("value") or str(change.values.get("value", "")).lower()
    # The key is a path such as "system.traits.wits.value", whose last name says what changes.
    name = change.line("key").removesuffix(".value").rpartition(".")[2]
    change_in_words = _(CHANGES[how], amount=value) if how in CHANGES else f"{how} {value}"
    return titled(label_of(name.lower()), change_in_words).strip()


def _duration_in_words(duration: Fields) -> str:
    spans = {unit: duration.line(unit) for unit in ("rounds", "turns", "seconds")}
    spans[duration.line("units")] = duration.line("value")
    return ", ".join(
        _(SPANS[unit], number=number) if unit in SPANS else f"{number} {unit}"
        for unit, number in spans.items()
        if number
    )
