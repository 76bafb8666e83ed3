"""`Play`, the working copy of a table that the rules change while one move is being made."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any, Protocol, TypeVar, cast

from quarterdeck.dice.sources import Source, TypedFaces, one_of
from quarterdeck.frozen import replace
from quarterdeck.language import Sentence
from quarterdeck.words import N_, _
from .audience import EVERYONE, Audience
from .content import Content
from .fields import Args
from .log import Kind, LogEntry, Moment, RollRecord
from .modifiers import Modifier
from .position import P, Position
from .records import Record
from .scenery import LoggedEffect, Picture
from .seats import GM, GM_NAME, GM_SUBJECT, Habit
from .snapshot import Checkpoint, Snapshot
from .state import Clock, Marked, ProcedureState, Seal, State, W

_MOST_ROUNDS, _MOST_CORRECTABLE = 1_000, 100
_REAL_DICE = N_("(real dice)")

T = TypeVar("T")


class _Running(Protocol):
    """The methods that a `Play` calls on a `Procedure`."""

    def resume(self, play: "Play[Any]", child: Any) -> None: ...

    def wind_up(self, play: "Play[Any]") -> None: ...


class _Rules(Protocol):
    """The methods that a `Play` calls on a `Game`."""

    def after_change(self, play: "Play[Any]", character: str, /) -> None: ...


class Play(Position[W]):
    """The table during one move. Rules use it to change the world, log and start procedures.

    If the rules raise an error, such as `Refused`, every change is discarded.
    """

    def __init__(
        self,
        game: object,
        content: Content,
        snapshot: Snapshot[W],
        seat: str,
        now: float,
        dice: Source,
    ) -> None:
        super().__init__(game, content, snapshot, seat, now)
        self.before = snapshot
        self.revision = snapshot.revision + 1
        self.actor = GM
        self.entries: list[LogEntry] = []
        self.rolls: list[RollRecord] = []
        # The outermost procedures that have run to their end.
        self.finished: list[Any] = []
        # Each of those with the state that it ended in, and how many entries were logged by then.
        self.endings: list[tuple[Any, State[W], int]] = []
        # The files of pictures that this move adds, by hash.
        self.picture_files: dict[str, bytes] = {}
        # The ids of the cast's characters that this move removes for good.
        self.discarded: set[str] = set()
        self.typed: TypedFaces | None = None
        self.final = False
        # The moves that this one takes back, oldest first, and whether it is an arrival.
        self.undone: tuple[Checkpoint, ...] = ()
        self.is_arrival = False
        # The effect that this move is correcting, if any, for an `Adjustment` to read.
        self.correcting: LoggedEffect | None = None
        self._dice = dice
        self._ids = 0
        # The mark, such as "(real dice)", that the next logged roll gets if it was typed in.
        self._typed_mark = ""

    # The world

    def change(self, world: W) -> None:
        self.state = replace(self.state, world=world)

    def amend(self, **changes: Any) -> None:
        self.state = replace(self.state, world=replace(self.state.world, **changes))

    def put_character(self, character: Any) -> None:
        """Add a character to the world, or replace the character who has the same id."""
        world, id = self.state.world, character.id
        roster = world.rosters[type(character)]
        self.change(replace(world, **{roster: {**getattr(world, roster), id: character}}))
        cast(_Rules, self.game).after_change(self, id)

    def amend_character(self, id: str, /, **changes: Any) -> None:
        character: Any = self.world.characters()[id]
        self.put_character(replace(character, **changes))

    def new_id(self, kind: str) -> str:
        """Return an id that is never reused: it holds the revision, which undo doesn't lower."""
        self._ids += 1
        id = f"{kind}-{self.revision}" + (f"-{self._ids}" if self._ids > 1 else "")
        return self.new_id(kind) if id in self.world.characters() else id

    def log(
        self,
        text: str,
        *,
        who: str = "",
        upshot: str = "",
        kind: Kind = "play",
        only: Collection[str] | None = None,
        audience: Audience = EVERYONE,
    ) -> None:
        """Log a sentence. `only=actors` shows it only to the GM and those actors' players.

        A message marks its own bold parts, as `Catalogue.gettext` says. Other text, such as chat,
        can be given a bold `who` before it and a bold `upshot` after it.
        """
        audience = audience if only is None else self.audience_of(*only)
        who, rest, upshot = map(str.__str__, _in_parts(text, str(who), str(upshot)))
        mark = ""
        if kind == "roll":
            mark, self._typed_mark = self._typed_mark, ""
        number = self.before.logged + len(self.entries) + 1
        line = (f"{who} {mark}{rest}" if mark else who + rest).strip()
        self.entries.append(
            LogEntry(
                number, self.revision, self.now, kind, line, who, upshot, audience, typed=bool(mark)
            )
        )

    def mark(self, **marks: Any) -> None:
        """Set fields of the latest log entry, such as `begins` or `undoes`."""
        self.entries[-1:] = (replace(entry, **marks) for entry in self.entries[-1:])

    def correctable(
        self, kind: str, target: str, amount: int, *, entry: int = -1, **details: int
    ) -> None:
        """Let the GM correct the latest log entry. `kind` is a key of the game's `adjustments`."""
        if self.entries and amount:
            line = self.entries[entry]
            latest = list(self.state.backstage.effects.items())[1 - _MOST_CORRECTABLE :]
            effect = LoggedEffect(kind, target, amount, line.text[:200], details)
            self.amend_backstage(effects=dict(latest) | {line.id: effect})

    def highlight(self, moment: Moment = "blow") -> None:
        """Make the latest log entry stand out with its subject's face, and be felt on screen."""
        if self.entries:
            self.mark(moment=moment, face=self.entries[-1].who)

    # Procedures

    def start(self, procedure: P, parent: ProcedureState | None = None) -> P:
        """Start a procedure. When it finishes, it is passed to its `parent`'s `resume`."""
        procedure = replace(
            procedure,
            id=self.new_id(procedure.kind),
            parent=parent.id if parent else "",
            secret=procedure.secret or bool(parent and parent.secret),
        )
        return self.put(procedure)

    def put(self, procedure: P) -> P:
        procedures = dict(self.state.procedures)
        procedures[procedure.id] = procedure
        self.state = replace(self.state, procedures=procedures)
        return procedure

    def finish(self, procedure: ProcedureState) -> None:
        """End a procedure, and pass it to its parent's `resume` as the result."""
        self.cancel(procedure)
        if procedure.parent:
            cast(_Running, self.state.procedures[procedure.parent]).resume(self, procedure)
        else:
            self.finished.append(procedure)
            self.endings.append((procedure, self.state, len(self.entries)))

    def cancel(self, procedure: ProcedureState) -> None:
        """End a procedure and every procedure that it started, without resuming its parent."""
        for child in self.state.procedures.values():
            if child.parent == procedure.id:
                self.cancel(child)
        state, procedures = self.state, dict(self.state.procedures)
        procedures.pop(procedure.id, None)
        self.state = replace(state, procedures=procedures)
        if state.seals or state.clocks:
            self.discard_seals(procedure)
            clocks = tuple(clock for clock in state.clocks if clock.procedure != procedure.id)
            self.state = replace(self.state, clocks=clocks)
        cast(_Running, procedure).wind_up(self)

    def settle(self) -> None:
        """Let every procedure take the steps that need no choice, until all are waiting."""
        for __ in range(_MOST_ROUNDS):
            before = self.state
            for id in before.procedures:
                procedure: Any = self.state.procedures.get(id)
                if procedure:
                    procedure.advance(self)
            if self.state is before:
                return
        raise RuntimeError(f"These procedures never come to rest: {[*self.state.procedures]}")

    # Sealed choices

    def seal(self, procedure: ProcedureState, actor: str, answer: Args) -> None:
        earlier = self.seal_of(procedure.id, actor)
        others = (seal for seal in self.state.seals if seal is not earlier)
        seals = (*others, Seal(procedure.id, actor, self.seat, dict(answer)))
        self.state = replace(self.state, seals=seals)

    def reveal(self, procedure: ProcedureState, actors: Collection[str]) -> dict[str, Args] | None:
        """Return and discard these actors' sealed answers, or None if any is still missing."""
        seals = [seal for actor in actors if (seal := self.seal_of(procedure.id, actor))]
        if len(seals) < len(actors):
            return None
        self.final = True
        self.discard_seals(procedure)
        return {seal.actor: Args(seal.answer or {}) for seal in seals}

    def discard_seals(self, procedure: ProcedureState) -> None:
        kept = tuple(seal for seal in self.state.seals if seal.procedure != procedure.id)
        self.state = replace(self.state, seals=kept)

    # Modifiers and clocks

    def grant(self, modifier: Modifier) -> None:
        holder = self.world.characters().get(modifier.holder)
        if isinstance(holder, Marked):
            marks = (*holder.marks, replace(modifier, holder=""))
            self.amend_character(modifier.holder, marks=marks)
        else:
            self.state = replace(self.state, modifiers=(*self.state.modifiers, modifier))

    def expire(self, event: str, holder: str | None = None) -> None:
        """Remove the modifiers that last until this event: everyone's, or one holder's."""
        self.revoke(lambda modifier: modifier.until == event and holder in (None, modifier.holder))

    def revoke(self, which: Callable[[Modifier], bool]) -> None:
        kept = tuple([modifier for modifier in self.state.modifiers if not which(modifier)])
        if len(kept) < len(self.state.modifiers):
            self.state = replace(self.state, modifiers=kept)
        for id, character in self.world.characters().items():
            if isinstance(character, Marked) and character.marks:
                kept = tuple(m for m in character.marks if not which(replace(m, holder=id)))
                if len(kept) < len(character.marks):
                    self.amend_character(id, marks=kept)

    def set_clock(
        self,
        procedure: ProcedureState,
        label: str,
        seconds: float,
        *,
        calendar: bool = False,
        key: str = "",
    ) -> None:
        due = (self.now if calendar else self.scene_time) + seconds
        self.swap_clock(None, Clock(procedure.id, label, due, calendar, key=key))

    def swap_clock(self, old: Clock | None, new: Clock | None) -> None:
        clocks = (*(clock for clock in self.state.clocks if clock != old), *filter(None, [new]))
        self.state = replace(self.state, clocks=clocks)

    # Chance

    def one_of(self, things: Sequence[T]) -> T:
        return one_of(things, self.chance())

    def chance(self) -> Source:
        """Return the app's dice. After this call, only the GM can undo the move."""
        self.final = True
        return self._dice

    @contextmanager
    def typed_in(
        self, roller: str, shown: str, *, mark: str = _REAL_DICE, secret: bool = False
    ) -> Iterator[None]:
        """Wrap the handling of a typed-in result, so that the log always says it was typed.

        The first roll that is logged inside the block gets the `mark`. If the block logs no roll, a
        line is added that reports `shown`.
        """
        self.final, self._typed_mark = True, str(mark)
        yield
        if self._typed_mark:
            known = self.world.seen_by(frozenset()).characters()
            hidden = secret or (roller in self.world.characters() and roller not in known)
            who, only = self.name_of(roller), [roller] if hidden else None
            self.log(_("{who} rolls {dice}.", who=who, dice=shown), kind="roll", only=only)

    def record_roll(self, roller: str, expr: str, total: int, *, secret: bool) -> None:
        seat = GM if secret and roller else self.seat_of(roller)
        self.rolls.append(RollRecord(self.revision, seat, expr, total, secret))

    def habit_of(self, actor: str) -> Habit:
        """Return how the actor's dice are rolled. The mover rolls for the move's own actor."""
        if self.is_delegated(actor):
            return "app"
        return self.seats[self.seat if actor == self.actor else self.seat_of(actor)].habit

    # The stage and pictures

    def amend_scenery(self, **changes: Any) -> None:
        self.state = replace(self.state, scenery=replace(self.state.scenery, **changes))

    def put_picture(self, id: str, picture: Picture | None) -> None:
        """Add or replace a picture's record, or remove it if `picture` is None."""
        self._pictures = self._pictures.with_picture(id, picture)

    # The campaign

    def put_records(self, changes: Mapping[str, Record | None], *, quietly: bool = False) -> None:
        """Add, replace or, with None, remove records. Use `save_record` to tie their links too."""
        if not quietly:
            changes = {id: e and replace(e, changed=self.revision) for id, e in changes.items()}
        self._campaign = self._campaign.with_changes(changes)

    def amend_backstage(self, **changes: Any) -> None:
        self.state = replace(self.state, backstage=replace(self.state.backstage, **changes))

    # Seats

    def amend_seat(self, **changes: Any) -> None:
        self.seats = {**self.seats, self.seat: replace(self.seats[self.seat], **changes)}

    def hand(self, character: str, seat: str) -> None:
        others = {id: holder for id, holder in self.holders.items() if id != character}
        self.holders = others if seat == GM else {**others, character: seat}


def _in_parts(text: str, who: str, upshot: str) -> tuple[str, str, str]:
    """Return a line's subject, all that follows it, and its bold ending."""
    rest, ending = f" {text}" if text else "", ""
    if isinstance(text, Sentence):
        ending = text.upshot
        if text.who:
            who, rest = text.who, text.removeprefix(text.who)
    who = str(GM_SUBJECT) if who == str(GM_NAME) else who
    return who, f"{rest} {upshot}" if upshot else rest, upshot or ending
