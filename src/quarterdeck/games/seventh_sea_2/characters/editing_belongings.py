"""The forms for gear, languages, secret societies and their Favor, and sections of one's own."""

import re
from abc import abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import ClassVar, Generic, TypeVar
from zlib import crc32

from quarterdeck.sdk import (
    Args,
    EditSheet,
    Field,
    Move,
    Number,
    Preview,
    Text,
    Toggle,
    Topic,
    nothing_to_add,
    term,
)
from ..words import N_, _
from ..world import Play, Position, World, amend_sheet
from .belongings import Gear, Section, Society
from .wording import as_saved, saved_text

MOST_FAVOR = 99
_MOST_ENTRIES = 60
# The label of each field that can name an entry, and the refusal if it is left empty.
_HEADINGS = {
    "name": (N_("Name"), N_("Give it a name.")),
    "title": (N_("Title"), N_("Give it a title.")),
}

Entry = TypeVar("Entry", Gear, Society, Section)


def belonging_moves(view: Position, id: str) -> Iterator[Move[World]]:
    sheet = view.world.heroes[id].sheet
    yield EditLanguages(view, id)
    for form in (WriteGear, WriteSociety, WriteSection):
        yield from (form(view, id, at) for at in (None, *range(len(getattr(sheet, form.part)))))
    for at in range(len(sheet.societies)):
        yield SpendFavor(view, id, at)
        yield GainFavor(view, id, at)


def _mark(name: str) -> str:
    """Tell entries apart in an offer's id, so that a stale tap can't land on one that moved up."""
    return f"{crc32(name.encode()):x}"


class EditLanguages(EditSheet[World]):
    name, part = "languages", N_("languages")

    def hint(self) -> str:
        return _("A Hero usually speaks one for each rank of Wits.") if self.world.published else ""

    def fields(self, args: Args) -> Iterator[Field]:
        now = ", ".join(map(term, self.world.heroes[self.actor].sheet.languages))
        yield Text("languages", _("Languages, with commas between"), now, max(300, len(now)))

    def write(self, play: Play, args: Args) -> None:
        # A comma inside brackets is part of a language's name.
        names = map(str.strip, re.split(r",(?![^(]*\))", args.text("languages")))
        known = self.world.heroes[self.actor].sheet.languages
        languages = dict.fromkeys(as_saved(each, *known) for each in names if each)
        amend_sheet(play, self.actor, languages=tuple(languages))


@dataclass
class WriteEntry(Move[World], Generic[Entry]):
    """Base class for a form that adds, edits or removes one entry in a list on a Hero's sheet."""

    topic = Topic.SHEET
    overwrites = True
    # The sheet's field that holds the list, and the entry's field that holds its name.
    part: ClassVar[str]
    heading: ClassVar[str] = "name"
    longest_text: ClassVar[int] = 1000
    is_private: ClassVar[bool] = False

    # The entry's place in the list, or None for a new one.
    at: int | None

    @abstractmethod
    def read(self, args: Args) -> Entry: ...

    @property
    def entries(self) -> list[Entry]:
        return list(getattr(self.world.heroes[self.actor].sheet, self.part))

    @property
    def old(self) -> Entry | None:
        return None if self.at is None else self.entries[self.at]

    @property
    def old_name(self) -> str:
        return str(getattr(self.old, self.heading, ""))

    @property
    def piece(self) -> str:
        return f"{self.actor}:{'belongings' if self.at is None else f'{self.part}:{self.at}'}"

    @property
    def turn(self) -> str:
        return _mark(self.old_name) if self.old else ""

    def label(self) -> str:
        return _("Edit {name}", name=term(self.old_name)) if self.old else str(self.title)

    def withheld(self) -> str:
        is_full = not self.old and len(self.entries) >= _MOST_ENTRIES
        return (
            _("A sheet holds at most {number} of these.", number=_MOST_ENTRIES) if is_full else ""
        )

    def texts(self, args: Args) -> tuple[str, str]:
        """Return the entry's name and text, as the sheet keeps them."""
        name = as_saved(args.text(self.heading), self.old_name)
        return name, as_saved(args.text("text"), self.old.text if self.old else "")

    def own_fields(self) -> Iterator[Field]:
        return iter(())

    def fields(self, args: Args) -> Iterator[Field]:
        name, text = self.old_name, self.old.text if self.old else ""
        yield saved_text(self.heading, _HEADINGS[self.heading][0], name, 60, required=bool(name))
        yield from self.own_fields()
        yield saved_text("text", _("Text"), text, self.longest_text, multiline=True)
        if self.old:
            yield Toggle("drop", _("Take it off the sheet"))

    def preview(self, args: Args) -> Preview:
        if args.toggle("drop"):
            return Preview(
                _("Take it off"),
                _("This removes {name}, with its text.", name=term(self.old_name)),
            )
        if args.text(self.heading) or self.old:
            return Preview(_("Save"))
        begun = args.text("text") or args.number("favor")
        return nothing_to_add(str(_HEADINGS[self.heading][1]) if begun else "")

    def edited(self, args: Args) -> str:
        return _(
            "{who} edits {name} on their sheet.",
            who=self.view.name_of(self.actor),
            name=args.text(self.heading),
        )

    def apply(self, play: Play, args: Args) -> None:
        entries, name = self.entries, args.text(self.heading)
        if self.at is None:
            entries += [self.read(args)] if name else []
            text = _(
                "{who} adds {name} to their sheet.", who=self.view.name_of(self.actor), name=name
            )
        elif args.toggle("drop"):
            del entries[self.at]
            text = _(
                "{who} takes {name} off their sheet.",
                who=self.view.name_of(self.actor),
                name=term(self.old_name),
            )
        else:
            entries[self.at] = self.read(args)
            text = self.edited(args)
        if entries != self.entries:
            amend_sheet(play, self.actor, **{self.part: tuple(entries)})
            only = [self.actor] if self.is_private else None
            play.log(text, only=only)


class WriteGear(WriteEntry[Gear]):
    name, part = "gear", "gear"
    title = N_("Add gear")

    def read(self, args: Args) -> Gear:
        return Gear(*self.texts(args))


class WriteSection(WriteEntry[Section]):
    name, part, heading = "section", "sections", "title"
    title = N_("Add a section of my own")
    subtitle = N_("Everyone at the table can read it.")
    longest_text = 6000

    def read(self, args: Args) -> Section:
        return Section(*self.texts(args))


class WriteSociety(WriteEntry[Society]):
    name, part = "society", "societies"
    title = N_("Join a secret society")
    subtitle = N_("Only the GM and this Hero's player see it.")
    is_private = True

    def own_fields(self) -> Iterator[Field]:
        favor = self.old.favor if self.old else 0
        yield Number("favor", _("Favor"), 0, max(MOST_FAVOR, favor), favor)

    def read(self, args: Args) -> Society:
        name, text = self.texts(args)
        return Society(name, args.number("favor"), text)

    def edited(self, args: Args) -> str:
        return _(
            "{who} edits {name}, and has {number} Favor there.",
            who=self.view.name_of(self.actor),
            name=args.text("name"),
            number=args.number("favor"),
        )


@dataclass
class GainFavor(Move[World]):
    name = "gain-favor"
    change: ClassVar[int] = 1

    at: int

    @property
    def society(self) -> Society:
        return self.world.heroes[self.actor].sheet.societies[self.at]

    @property
    def piece(self) -> str:
        return f"{self.actor}:favor:{self.at}"

    @property
    def turn(self) -> str:
        return _mark(self.society.name)

    def label(self) -> str:
        return _("Gain 1 Favor with {society}", society=term(self.society.name))

    def withheld(self) -> str:
        return (
            _("Favor stops at {number}.", number=MOST_FAVOR)
            if self.society.favor >= MOST_FAVOR
            else ""
        )

    def apply(self, play: Play, args: Args) -> None:
        societies = list(play.world.heroes[self.actor].sheet.societies)
        new = societies[self.at] = replace(self.society, favor=self.society.favor + self.change)
        amend_sheet(play, self.actor, societies=tuple(societies))
        if self.change > 0:
            told = N_("{who} gains 1 Favor with {society}, and now has {number}.")
        else:
            told = N_("{who} spends 1 Favor with {society}, and now has {number}.")
        text = _(told, who=play.name_of(self.actor), society=term(new.name), number=new.favor)
        play.log(text, only=[self.actor])


class SpendFavor(GainFavor):
    name = "spend-favor"
    change = -1

    def label(self) -> str:
        return _("Spend 1 Favor with {society}", society=term(self.society.name))

    def withheld(self) -> str:
        return "" if self.society.favor else _("There is no Favor to spend.")
