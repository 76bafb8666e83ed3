"""Moves a GM's cards, cast and handouts from one table to another, in a pack."""

import json
import re
from collections.abc import Iterable, Mapping
from dataclasses import fields, replace
from typing import Any

from quarterdeck.errors import BadInput
from quarterdeck.language import term
from quarterdeck.words import N_, _, listed, quoted
from ..content.prep_entries import ActionEntry, Answers, CardEntry, CastEntry, PageEntry
from ..core.content import Pack
from ..core.fields import Args, Choice
from ..core.game import game_of
from ..core.moves import Move, Topic
from ..core.offers import as_answer
from ..core.play import Play
from ..core.position import Position
from ..core.records import CastMember, Page, ReadyAction, Record, SceneCard
from ..core.scenery import PLACES
from ..core.seats import GM
from ..core.serialization import Json, adapter
from ..core.state import W
from .offstage import fresh_characters, has_been_played, packed, unpacked
from .pages import write_page
from .saving import save_record

_PICTURE = re.compile(r"!\[[^\]\n]*\]\(picture[-0-9]+\)")


def packed_prep(view: Position[Any]) -> Json:
    """Return the cards, the cast and the cards' pages as a pack's keys. Pictures stay behind."""
    campaign = view.campaign
    handouts = {id for card in campaign.cards.values() for id in card.handouts}
    cards = [
        _converted(
            card,
            CardEntry,
            backdrop=card.backdrop if card.backdrop in PLACES else "",
            cast=tuple(id for id in card.cast if id in campaign.cast),
            handouts=tuple(id for id in card.handouts if id in campaign.pages),
            actions=tuple(
                _converted(e, ActionEntry, answers=_written(e.answers)) for e in card.actions
            ),
        )
        for card in map(_without_pictures, campaign.cards.values())
    ]
    members = map(_without_pictures, campaign.cast.values())
    cast = [_converted(each, CastEntry, numbers=_written(each.numbers)) for each in members]
    pages = [
        _converted(_without_pictures(e), PageEntry)
        for e in campaign.pages.values()
        if e.id in handouts
    ]
    return {
        name: [adapter(type(e)).dump_python(e, mode="json", exclude_defaults=True) for e in entries]
        for name, entries in (("cards", cards), ("cast", cast), ("pages", pages))
        if entries
    }


def unpack(play: Play[Any], packs: Iterable[Pack]) -> None:
    """Make records of these packs' prep, or bring up to date the ones that an earlier copy made."""
    for pack in packs:
        unpacking = _Unpacking(play, pack)
        for page in pack.entries.get(PageEntry, {}).values():
            unpacking.add(_converted(page, Page, author=GM, secret=True), "memo")
        for member in pack.entries.get(CastEntry, {}).values():
            unpacking.add(_converted(member, CastMember), "person")
        for card in pack.entries.get(CardEntry, {}).values():
            unpacking.add(unpacking.card_from(card), "card")
        if kept := listed(map(quoted, unpacking.kept[:10])):
            told = _(
                "This table keeps its own {names}, which you have changed or played.", names=kept
            )
            play.log(told, kind="table", only=())


class _Unpacking:
    def __init__(self, play: Play[Any], pack: Pack) -> None:
        self.play, self.pack = play, pack
        # This table's id for each record and character in the pack, and the names left as they are.
        self.ids: dict[str, str] = {}
        self.kept: list[str] = []

    def card_from(self, entry: CardEntry) -> SceneCard:
        actions = (
            ReadyAction(
                self.play.new_id("ready"),
                e.label,
                e.move,
                {name: self._ours(each) for name, each in e.answers.items()},
                tuple(self._ours(e.left_out)),
            )
            for e in entry.actions
        )
        card: SceneCard = _converted(
            entry,
            SceneCard,
            cast=tuple(self.ids[id] for id in entry.cast if id in self.ids),
            handouts=tuple(self.ids[id] for id in entry.handouts if id in self.ids),
            actions=tuple(actions),
        )
        return card

    def add(self, written: Record, prefix: str) -> None:
        play, source = self.play, f"{self.pack.file}/{prefix}/{written.id}/{written.heading}"
        records = play.campaign.records.values()
        same = (
            e
            for e in records
            if e.source.rpartition("@")[0] == source
            or (e.id, e.names) == (written.id, written.names)
        )
        old = next(same, None)
        # The source ends in this revision, which later shows whether the record is unchanged.
        record = replace(
            written, id=old.id if old else play.new_id(prefix), source=f"{source}@{play.revision}"
        )
        self.ids[written.id] = record.id
        if isinstance(record, CastMember):
            record = self._with_characters(record, written.id)
        is_played = isinstance(old, CastMember) and has_been_played(play, old)
        if old and (is_played or not old.source.endswith(f"@{old.changed}")):
            self.kept.append(old.heading)
        elif isinstance(record, Page):
            write_page(play, record if self.pack.file else _translated(record))
        else:
            save_record(play, record)

    def _with_characters(self, member: CastMember, written_id: str) -> CastMember:
        if member.sheet:
            old_id, id = unpacked(self.play, member.sheet).id, f"{member.id}-n1"
            self.ids[old_id] = id
            sheet = packed(self.play, unpacked(self.play, member.sheet))
            member = replace(
                member, sheet=sheet.replace(f'"id":{json.dumps(old_id)}', f'"id":"{id}"', 1)
            )
        if member.numbers:
            _check_numbers(self.play, member)
        characters = tuple(each.id for each in fresh_characters(self.play, member))
        self.ids |= {id.replace(member.id, written_id, 1): id for id in characters}
        return replace(member, characters=characters)

    def _ours(self, answer: str | tuple[str, ...]) -> Any:
        """Point an answer that names the cast's characters at this table's copies of them."""
        if isinstance(answer, str):
            return (
                self.ids[answer]
                if self.ids.get(answer) in self.play.campaign.members_by_character
                else answer
            )
        return [self._ours(each) for each in answer]


def _check_numbers(view: Position[Any], member: CastMember) -> None:
    casting, numbers = game_of(view).casting, member.numbers
    try:
        kind = Choice("kind", _("Its kind"), tuple(casting.kinds(view))).check(numbers.get("kind"))
        for field in (each for each in casting.fields(view, kind) if each.name in numbers):
            field.check(as_answer(field, numbers[field.name]))
    except BadInput as problem:
        told = _("{name}'s numbers can't be used.", name=member.name)
        raise BadInput(f"{told} {problem}") from None


def _converted(source: Any, kind: Any, /, **changes: Any) -> Any:
    """Make a `kind` from the fields that it shares with `source`."""
    shared = (each.name for each in fields(kind) if hasattr(source, each.name))
    return kind(**{name: getattr(source, name) for name in shared} | changes)


def _without_pictures(record: Any) -> Any:
    return record.with_body(_PICTURE.sub("", record.body))


def _written(answers: Mapping[str, Any]) -> Answers:
    return {
        name: tuple(each) if isinstance(each, list | tuple) else str(each)
        for name, each in answers.items()
    }


class AddGuide(Move[W]):
    """Copies the pages that a game ships into the journal, where the GM can edit or share them."""

    name = "add-guide"
    topic = Topic.PREPARE
    title = N_("Add the game's guide to the journal")

    def packs(self) -> list[Pack]:
        """Return the shipped packs with pages, unless the journal has one from each folder."""
        copied = self.view.campaign.shipped_pages
        shipped = {pack.name: pack for pack in self.view.content.packs if not pack.file}

        def is_lacking(pack: Pack) -> bool:
            pages = pack.entries.get(PageEntry, {}).values()
            return bool({e.folder for e in pages} - {e.folder for e in pages if e.id in copied})

        return [*filter(is_lacking, shipped.values())]

    def apply(self, play: Play[W], args: Args) -> None:
        play.log(
            _("{who} adds the game's guide to the journal.", who=play.mover), kind="table", only=()
        )
        unpack(play, self.packs())


def _translated(page: Page) -> Page:
    """Return a page that a game ships in the table's language. It is then the GM's own text."""
    return replace(page, title=term(page.title), text=term(page.text), folder=term(page.folder))
