"""Runs one table: validates a move, applies it, saves it to the journal, and then publishes it."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import AbstractContextManager, suppress
from dataclasses import replace
from functools import cache, cached_property, partial, wraps
from typing import Any, Generic, TypeVar, cast

from quarterdeck.dice.sources import Source, TypedFaces
from quarterdeck.errors import NotFound, Refused
from quarterdeck.language import ENGLISH, Typed, speaking, term
from quarterdeck.words import N_, _, listed, quoted
from ..campaign.ending import put_recap_away
from ..campaign.offstage import keep_departed, left_without_numbers
from ..campaign.recap import mark_ending
from ..campaign.sharing import unpack
from ..characters.building import EditSheet, keep_device
from ..characters.limits import expect_within_limits
from ..content.packs import MOST_PACK_BYTES, MOST_PACKS
from ..core.audience import THE_GM, Audience
from ..core.content import Content
from ..core.fields import Text
from ..core.game import Game
from ..core.links import as_read
from ..core.log import PAGE, LogEntry
from ..core.moves import Move
from ..core.offers import checked_form, is_proxy
from ..core.options import read_options
from ..core.phrases import reworded
from ..core.play import Play
from ..core.position import Position
from ..core.procedure import procedure_at
from ..core.records import Page
from ..core.scenery import PictureFile
from ..core.seats import AUTOPILOT, GM, GM_NAME, MOST_SEATS, SCREEN, SEAT_NAMES, Habit, Seat
from ..core.snapshot import UNDO_DEPTH, Checkpoint, Snapshot
from ..core.state import Clock, State, W
from ..core.view import View
from ..stage.pictures import store_picture, visible_picture
from ..table_moves.languages import LANGUAGE
from ..table_moves.undo import Undo
from ..tracking.tracked_view import TrackedView
from .journal import Change, Journal
from .menu import find_move, why_unplayable
from .rewinding import is_arrival, rewound
from .saving import StateDumper

TABLE_NAME = Text("name", N_("The table's name"), limit=80, required=True)
SEAT_NAME = Text("name", N_("Your name"), limit=40, required=True)
_LONGEST_SUMMARY = 240

T = TypeVar("T")
F = TypeVar("F", bound=Callable[..., Any])


def new_snapshot(
    game: Game[W], name: str, options: Mapping[str, Any], now: float, language: str = ENGLISH
) -> Snapshot[W]:
    name, language = TABLE_NAME.check(name), LANGUAGE.check(language)
    with speaking(language, game.package):
        world = game.world(options=read_options(game.options, options))
        gm = Seat(GM, str(SEAT_NAMES[GM]))
    return Snapshot(name, State(world), {GM: gm}, {}, now=now, language=language)


def _in_its_language(method: F) -> F:
    """Make a method speak its table's language, since a timer or the autopilot may call it."""

    @wraps(method)
    def spoken(runner: "Runner[Any]", /, *args: Any, **kwargs: Any) -> Any:
        with runner.speaking():
            return method(runner, *args, **kwargs)

    return cast(F, spoken)


class Runner(Generic[W]):
    """Runs one table. Writers must take turns; readers needn't, as `snapshot` is swapped whole."""

    def __init__(
        self, game: Game[W], content: Content, snapshot: Snapshot[W], journal: Journal, dice: Source
    ) -> None:
        self.game = game
        self.content = content
        self.snapshot = snapshot
        if snapshot.language != ENGLISH:
            self.snapshot = replace(snapshot, state=self._in(snapshot.language, snapshot.state))
        self.journal = journal
        self.dice = dice
        self.dumper = StateDumper(game, to_save=False)
        # The seconds since this runner was made that don't count as play, as when the computer
        # slept. The number is negative if the computer's clock was put back.
        self.time_off = 0.0

    @cached_property
    def tracked(self) -> TrackedView[W]:
        """The view that pages and offers are made through, so that only what changed is redone."""
        return TrackedView(self.game)

    def speaking(self) -> AbstractContextManager[None]:
        """Return a block in which messages are in this table's language."""
        return speaking(self.snapshot.language, self.game.package)

    def view(self, seat: str, now: float = 0.0) -> View[W]:
        view = View(self.game, self.content, self._snapshot_for(seat), seat, now)
        view.log_reader = partial(self.whole_log, SCREEN)
        return view

    def log(
        self, seat: str, before: int | None = None, limit: int = PAGE, *, after: int = 0
    ) -> list[LogEntry]:
        end = self._snapshot_for(seat).logged + 1
        return self.journal.entries(seat, end if before is None else min(before, end), limit, after)

    def whole_log(self, seat: str) -> Iterator[LogEntry]:
        """Yield every entry that the seat may read, newest first, loading a page at a time."""
        before = None
        while page := self.log(seat, before, 40 * PAGE):
            yield from reversed(page)
            before = page[0].number

    def page_versions(self, seat: str, id: str) -> list[Page]:
        """Return a page's earlier versions, newest first. Secret versions stay secret."""
        known, whole = self.view(seat).campaign, self.snapshot.campaign
        if id not in known.pages:
            raise NotFound(_("There is no such page here."))
        versions = (each for each in self.journal.page_versions(id) if each.audience.includes(seat))
        return [as_read(each, known.records, whole.records) for each in versions]

    @_in_its_language
    def join(self, name: str, now: float = 0.0) -> str:
        name, seats = SEAT_NAME.check(name), self.snapshot.seats
        if len(seats.keys() - {AUTOPILOT}) >= MOST_SEATS:
            raise Refused(_("This table is full: it has {number} seats.", number=MOST_SEATS))
        # A reserved name is taken in English, and in the table's language too.
        reserved = (GM_NAME, *SEAT_NAMES.values())
        taken = (*reserved, *map(str, reserved), *(seat.name for seat in seats.values()))
        if name.casefold() in map(str.casefold, taken):
            raise Refused(
                _("{name} is already here. Reclaim that seat, or choose another name.", name=name)
            )
        play = self._begin(GM, now)
        seat = Seat(play.new_id("seat"), name)
        play.seats = {**seats, seat.id: seat}
        play.log(_("{who} joins the table.", who=name), kind="table")
        self._commit(play)
        return seat.id

    @_in_its_language
    def unseat(self, seat: str, now: float = 0.0) -> None:
        """Remove a player from the table, and give their characters to the GM."""
        if seat in (GM, AUTOPILOT) or seat not in self.snapshot.seats:
            raise NotFound(_("There is no such player at this table."))
        play = self._begin(GM, now)
        play.log(
            _("{who} removes {name} from the table.", who=play.mover, name=play.seats[seat].name),
            kind="table",
        )
        play.holders = {id: holder for id, holder in play.holders.items() if holder != seat}
        play.seats = {
            id: replace(each, minding={c: s for c, s in each.minding.items() if s != seat})
            for id, each in play.seats.items()
            if id != seat
        }
        self._commit(play)

    @_in_its_language
    def move(
        self,
        seat: str,
        offer: str,
        args: Mapping[str, Any],
        *,
        faces: Iterable[int] | None = None,
        habit: Habit | None = None,
        key: str | None = None,
        seen: Mapping[str, Any] | None = None,
        now: float = 0.0,
    ) -> None:
        """Make a move. `faces` are real dice for its rolls; `habit` sets how the seat rolls.

        `seen` has the defaults that the seat was shown, so that a stale edit can be refused.
        """
        if key is not None and self.journal.has_key(seat, key):
            return
        # If a clock's rule has a bug, undo must still get past it.
        with suppress(*([Exception] if offer == Undo.name else [])):
            self.tick(now)
        move = find_move(self.view(seat, now), offer)
        self._commit(self.try_move(move, args, faces=faces, habit=habit, seen=seen), key)

    @_in_its_language
    def try_move(
        self,
        move: Move[W],
        args: Mapping[str, Any],
        *,
        faces: Iterable[int] | None = None,
        habit: Habit | None = None,
        seen: Mapping[str, Any] | None = None,
    ) -> Play[W]:
        """Apply a move to a new `Play`, and return that without saving anything."""
        form = checked_form(move, args, seen)
        answers = form.args
        typed = [e.name for e in form.fields if e.kind == "text" and answers[e.name] != e.default]
        answers.update({name: Typed(answers[name]) for name in typed if answers[name]})
        play = self._begin(move.view.seat, move.view.now)
        play.actor, play.is_arrival = move.actor, is_arrival(move, play)
        play.typed = TypedFaces(faces) if faces else None
        if habit:
            play.amend_seat(habit=habit)
        if is_proxy(move):
            play.log(_("The GM acts for {name}.", name=play.name_of(move.actor)), kind="table")
        move.apply(play, answers)
        play.settle()
        keep_departed(play)
        mark_ending(play)
        put_recap_away(play)
        if isinstance(move, EditSheet):
            keep_device(play, move.actor)
        if is_proxy(move):
            _hide_proxy_line(play)
        if play.typed:
            play.typed.expect_all_used()
        expect_within_limits(play, typed=bool(typed))
        return play

    def view_after(self, play: Play[W]) -> View[W]:
        """Return the view after an unsaved `Play`. Refuse if the game couldn't go on from it."""
        snapshot = replace(
            self.snapshot,
            state=play.state,
            holders=play.holders,
            pictures=play.pictures,
            campaign=play.campaign,
        )
        if cause := why_unplayable(View(self.game, play.content, snapshot, GM, play.now)):
            raise Refused(_("The game couldn't go on with that: {cause}.", cause=cause))
        return View(self.game, play.content, snapshot, play.seat, play.now)

    def keep(self, play: Play[W]) -> None:
        self.view_after(play)
        self._commit(play)

    @_in_its_language
    def change_content(self, content: Content, told: str, now: float = 0.0) -> None:
        if len(content.own) > MOST_PACKS:
            raise Refused(
                _(
                    "A table can have {number} packs of its own. Remove one first.",
                    number=MOST_PACKS,
                )
            )
        if content.own_bytes > max(MOST_PACK_BYTES, self.content.own_bytes):
            raise Refused(
                _(
                    "A table's own packs can hold {number} MB in all. Remove one first.",
                    number=MOST_PACK_BYTES // 2**20,
                )
            )
        play = self._begin(GM, now)
        play.content = content
        play.log(told, who=play.mover, kind="table", only=())
        if names := listed(left_without_numbers(self.view(GM), play)):
            raise Refused(
                _(
                    "That would take the numbers from {names}, in the cast. Change those first.",
                    names=names,
                )
            )
        unpack(play, [pack for pack in content.own if pack not in self.content.own])
        self.keep(play)

    @_in_its_language
    def unpack_records(self, now: float = 0.0) -> None:
        """Give a new table the cards, cast and pages of the packs that it begins with."""
        play = self._begin(GM, now)
        unpack(play, self.content.own)
        if play.campaign.records:
            self._commit(play)

    @_in_its_language
    def add_picture(self, seat: str, file: PictureFile, now: float = 0.0) -> str:
        """Store a picture that only this seat and the GM can see so far, and return its id."""
        play = self._begin(seat, now)
        id = store_picture(play, file)
        self._commit(play)
        return id

    def picture_file(self, seat: str, id: str) -> bytes:
        return self.journal.picture_file(visible_picture(self.view(seat), id).hash)

    def announce(self, text: str, now: float = 0.0) -> None:
        """Log something that was done to the table from outside the game."""
        play = self._begin(GM, now)
        play.log(text, kind="table")
        self._commit(play)

    @_in_its_language
    def tick(self, now: float) -> None:
        """Expire every clock that is due. Each expiry is saved as a separate move."""
        while (soonest := self.next_deadline(now)) and soonest[0] <= 0:
            clock = soonest[1]
            play = self._begin(GM, now)
            procedure = procedure_at(play, clock.procedure)
            play.swap_clock(clock, None)
            play.log(
                _("Time is up: {clock}.", clock=term(clock.label)),
                only=() if procedure.secret else None,
            )
            procedure.time_up(play, clock)
            play.settle()
            self._commit(play)

    def next_deadline(self, now: float) -> tuple[float, Clock] | None:
        """Return the seconds left on the running clock that is due first, and that clock."""
        if not self.snapshot.state.clocks:
            return None
        position = Position(self.game, self.content, self._snapshot_for(GM), GM, now)
        running = (clock for clock in position.state.clocks if not clock.paused)
        clock = min(running, key=position.seconds_left, default=None)
        return (position.seconds_left(clock), clock) if clock else None

    def _snapshot_for(self, seat: str) -> Snapshot[W]:
        snapshot = self.snapshot
        if seat not in snapshot.seats and seat != SCREEN:
            raise NotFound(_("There is no seat {seat} at this table.", seat=quoted(seat)))
        if (time_off := self.time_off) != snapshot.time_off:
            return replace(
                snapshot, now=snapshot.now + time_off - snapshot.time_off, time_off=time_off
            )
        return snapshot

    def _begin(self, seat: str, now: float) -> Play[W]:
        return Play(self.game, self.content, self._snapshot_for(GM), seat, now, self.dice)

    def _in(self, language: str, state: State[W]) -> State[W]:
        with speaking(language, self.game.package):
            return reworded(state)

    def _commit(self, play: Play[W], key: str | None = None) -> None:
        state, scene_time, checkpoints = play.state, play.scene_time, self.snapshot.checkpoints
        if play.undone:
            state_at = cache(lambda at: self._in(play.language, self.journal.state_at(at)))
            stay, with_arrivals = rewound(checkpoints, play.undone, state_at)
            checkpoints = checkpoints[:stay]
            state = with_arrivals or state_at(checkpoints[-1].revision)
            restored = View(
                self.game, self.content, replace(self.snapshot, state=state), GM, play.now
            )
            if cause := why_unplayable(restored):
                raise Refused(
                    _(
                        "The game couldn't go on from there: {cause}. Was a pack removed?",
                        cause=cause,
                    )
                )
            # Restore scene time too, or a clock whose expiry was undone would expire again.
            scene_time = checkpoints[-1].scene_time
            if with_arrivals:
                checkpoints += (Checkpoint(play.revision, scene_time, final=True, is_arrival=True),)
        elif state is not self.snapshot.state:
            checkpoints = (*checkpoints[-UNDO_DEPTH:], _checkpoint(play))
        if play.language != self.snapshot.language:
            state = self._in(play.language, state)
        snapshot = replace(
            play.before,
            state=state,
            seats=play.seats,
            holders=play.holders,
            checkpoints=checkpoints,
            revision=play.revision,
            logged=self.snapshot.logged + len(play.entries),
            now=play.now,
            scene_time=scene_time,
            campaign=play.campaign,
            pictures=play.pictures,
            language=play.language,
        )
        change = Change(
            snapshot,
            tuple(play.entries),
            play.seat,
            key,
            tuple(play.rolls),
            records=_changed(self.snapshot.campaign.records, play.campaign.records),
            packs=None if play.content is self.content else play.content.packs,
            pictures=_changed(self.snapshot.pictures, play.pictures),
            picture_files=play.picture_files,
            rewinds=bool(play.undone),
        )
        self.journal.write(change)
        self.content, self.snapshot = play.content, snapshot


def _changed(before: Mapping[str, T], after: Mapping[str, T]) -> dict[str, T | None]:
    """Return each thing that is new or different, and None for each that has gone."""
    ids = () if before is after else {**before, **after}
    return {id: after.get(id) for id in ids if before.get(id) is not after.get(id)}


def _hide_proxy_line(play: Play[Any]) -> None:
    """If a move logged only secrets, give "The GM acts for …" the same private audience."""
    told = play.entries[1:]
    if told and all(entry.audience.is_private for entry in told):
        readers = (seat for entry in told for seat in entry.audience.seats)
        play.entries[0] = replace(play.entries[0], audience=Audience.of(*readers))


def _checkpoint(play: Play[Any]) -> Checkpoint:
    heard = [entry for entry in play.entries if entry.audience.includes(GM)]
    told = [entry for entry in heard if entry.kind in ("play", "roll")] or heard
    public = [entry for entry in told if not entry.audience.is_private]
    summary = " ".join(entry.text for entry in public or told) or _(
        "A move that added nothing to the log."
    )
    if len(summary) > _LONGEST_SUMMARY:
        summary = summary[:_LONGEST_SUMMARY] + "…"
    secret = bool(told) and not public
    readers = (seat for seat in play.seats if all(e.audience.includes(seat) for e in told))
    audience = Audience.of(*readers) if secret else THE_GM
    return Checkpoint(
        play.revision,
        play.scene_time,
        play.seat,
        summary,
        secret,
        play.final,
        audience,
        play.is_arrival,
    )
