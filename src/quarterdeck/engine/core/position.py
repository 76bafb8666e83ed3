"""`Position`, the read-only access that rules have to a table."""

from collections.abc import Callable, Iterable, Mapping, Reversible
from itertools import islice
from operator import attrgetter
from types import MethodType
from typing import TYPE_CHECKING, Any, Generic, Protocol, TypeVar

from .album import Album
from .audience import Audience
from .campaign import Campaign
from .content import Content
from .log import LogEntry
from .modifiers import Modifier
from .seats import ANYONE, AUTOPILOT, GM, GM_NAME, GM_SUBJECT, Seat
from .snapshot import Snapshot
from .state import Clock, Marked, ProcedureState, Seal, State, W

P = TypeVar("P", bound=ProcedureState)
T = TypeVar("T")


class _Acted(Protocol):
    actor: str


A = TypeVar("A", bound=_Acted)


# `pinned(function, thing)` is that call, ready to be made. It is hashed by the thing's identity, so
# `recall` can remember it even if the thing, such as a move, can't be hashed.
pinned = MethodType


class Position(Generic[W]):
    """A table as rules read it: the world, the seats, the running procedures and the content.

    A move's `view` is a `Position`, and may hold only what one seat knows. `Play` adds writing.
    """

    # True if only this seat's own moves need be listed. See `offering`.
    own_only = False
    # If true, rules and tactics may skip building text, because forecasts never show it.
    quiet = False
    # True if `recall` and `moves_from` remember their results.
    remembers = False
    # While offers are being listed in a view, a choice among pictures or records is cut to this.
    most_options: int | None = None
    log_reader: Callable[[], Iterable[LogEntry]] | None = None

    def __init__(
        self, game: object, content: Content, snapshot: Snapshot[W], seat: str, now: float
    ) -> None:
        # Importing `Game` here would be circular. Use `game_of` to read this with its type.
        self.game = game
        self.content = content
        self.seat = seat
        self.language = snapshot.language
        self.state: State[W] = snapshot.state
        self.seats: Mapping[str, Seat] = snapshot.seats
        self.holders: Mapping[str, str] = snapshot.holders
        self._campaign = snapshot.campaign
        self._pictures = snapshot.pictures
        self.now = max(now, snapshot.now)
        self.scene_time = snapshot.scene_time + (self.now - snapshot.now)

    if TYPE_CHECKING:

        @property
        def world(self) -> W: ...
    else:
        # Rules read this more than anything else, and a getter in C is quicker than a method.
        world = property(attrgetter("state.world"))

    @property
    def whole_state(self) -> State[W]:
        """The state as plain data, for a trial run to begin from."""
        return self.state

    @property
    def pictures(self) -> Album:
        return self._pictures

    @property
    def campaign(self) -> Campaign:
        return self._campaign

    def recall(self, function: Callable[..., T], /, *args: Any) -> T:
        """Call a function. A served table remembers the result, until what it read has changed.

        The function may read the table only through this position, and nobody may alter its result.
        """
        return function(*args)

    def index(self, function: Callable[..., Mapping[Any, T]], /, *args: Any) -> Mapping[Any, T]:
        """Like `recall`, but whatever reads one key of the result depends on that key alone.

        A served table keeps each index up to date for good, so there should be only a few.
        """
        return function(*args)

    def never_remember(self) -> None:
        """Keep the call that is being made from being remembered."""

    def moves_from(self, source: Callable[..., Iterable[T]], *args: Any) -> Iterable[T]:
        """Return `source(self, *args)`, perhaps without other seats' moves.

        A game lists its moves in groups with this, so that a move costs only the groups it affects.
        """
        return source(self, *args)

    def moves_of_each(self, source: Callable[..., Iterable[T]], ids: Iterable[str]) -> list[T]:
        """Return the moves from `source(self, id)` for each character whose moves are wanted."""
        return [move for id in self.offering(ids) for move in self.moves_from(source, id)]

    def read_public_log(self) -> Iterable[LogEntry]:
        """Return the log as everyone may read it, newest first. This is slow."""
        return self.log_reader() if self.log_reader else ()

    def is_veiled(self, character: str) -> bool:
        """Return whether a character's numbers are kept from this seat."""
        return self.has_hidden_numbers(character) and not self.may_act_for(character)

    def has_hidden_numbers(self, character: str) -> bool:
        """Return whether players aren't shown a character's numbers, so the log must omit them."""
        return character in self.state.scenery.veiled

    @property
    def is_gm(self) -> bool:
        return self.seat == GM

    @property
    def mover(self) -> str:
        """The name of the person in this seat, written for the start of a sentence."""
        return str(GM_SUBJECT) if self.is_gm else self.seats[self.seat].name

    def name_of(self, actor: str) -> str:
        character = self.world.characters().get(self.world.character_at(actor))
        return character.name if character else str(GM_NAME)

    def seat_of(self, actor: str) -> str:
        """Return the seat that is prompted when this actor must act."""
        if actor == ANYONE:
            return self.seat
        return self.holders.get(self.world.character_at(actor), GM)

    def audience_of(self, *actors: str) -> Audience:
        """Return an audience of the GM and whoever plays these actors."""
        return Audience.of(GM, *map(self.seat_of, actors))

    def held_by(self, seat: str) -> list[str]:
        return [id for id in self.world.characters() if self.holders.get(id) == seat]

    def autopiloted_for(self, seat: str) -> list[str]:
        """Return the characters that the autopilot is playing while this seat is away."""
        minding = self.seats[AUTOPILOT].minding if AUTOPILOT in self.seats else {}
        return [id for id in self.held_by(AUTOPILOT) if minding.get(id) == seat]

    def is_on_autopilot(self, actor: str) -> bool:
        return self.seat_of(actor) == AUTOPILOT or self.is_delegated(actor)

    def is_delegated(self, actor: str) -> bool:
        """Return whether this actor is the GM's, and the GM has left it to the autopilot."""
        duties = self.seats[GM].delegated
        duty = "prompts" if actor == GM else "opposition"
        return duty in duties and self.seat_of(actor) == GM

    def may_act_for(self, actor: str) -> bool:
        return self.seat == GM or (self.seat in self.seats and self.seat == self.seat_of(actor))

    def offering(self, actors: Iterable[str]) -> Iterable[str]:
        """Keep only the actors whose moves are being listed. This is just an optimisation."""
        return filter(self.may_act_for, actors) if self.own_only else actors

    def own(self, moves: Iterable[A]) -> list[A]:
        """Keep only the moves whose actors this seat may act for."""
        every = list(moves)
        if not every or self.is_gm:
            return every
        actors = set(self.offering(dict.fromkeys([move.actor for move in every])))
        return [move for move in every if move.actor in actors]

    def newest(self, things: Reversible[T]) -> list[T]:
        """List the things that a form offers, newest first. A view's offers have only a few."""
        return list(islice(reversed(things), self.most_options))

    def standing_answer(self, actor: str, topic: str) -> bool | None:
        seat = self.seats.get(self.seat_of(actor))
        return seat.standing.get(topic) if seat else None

    def running(self, kind: type[P]) -> list[P]:
        return [each for each in self.state.procedures.values() if isinstance(each, kind)]

    def of_kind(self, kind: str) -> list[Any]:
        """Like `running`, for a rule or a template that can't import the procedure's class."""
        return [each for each in self.state.procedures.values() if each.kind == kind]

    @property
    def is_quiet(self) -> bool:
        """Whether nothing is going on, but for asides."""
        return all(each.aside for each in self.state.procedures.values())

    @property
    def unfinished(self) -> set[str]:
        """The characters who are still being built."""
        return {id for each in self.state.procedures.values() if (id := each.builds)}

    def finished_among(self, characters: Iterable[str]) -> list[str]:
        """Leave out characters who are still being built. Use this whenever choosing a cast."""
        unfinished = self.unfinished
        return [id for id in characters if id not in unfinished]

    def children(self, parent: ProcedureState, kind: type[P]) -> list[P]:
        return [each for each in self.running(kind) if each.parent == parent.id]

    def is_idle(self, parent: ProcedureState) -> bool:
        """Return whether every procedure that `parent` started has ended."""
        return all(each.parent != parent.id for each in self.state.procedures.values())

    def modifiers_on(self, holder: str) -> list[Modifier]:
        """Return the modifiers that apply to this character, including those in `marks`."""
        state = self.state
        character = state.world.characters().get(holder)
        marks: list[Modifier] = [*character.marks] if isinstance(character, Marked) else []
        if not state.modifiers:
            return marks
        return [each for each in state.modifiers if each.holder in (holder, "")] + marks

    def seal_of(self, procedure: str, actor: str) -> Seal | None:
        seals = self.state.seals
        return next((s for s in seals if s.procedure == procedure and s.actor == actor), None)

    def seconds_left(self, clock: Clock) -> float:
        if clock.paused:
            return clock.due
        return clock.due - (self.now if clock.calendar else self.scene_time)
