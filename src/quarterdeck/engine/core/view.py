"""One seat's view of a table, which holds only what that seat may know."""

from collections.abc import Mapping
from copy import copy
from dataclasses import replace

from quarterdeck.frozen import cached_property
from .album import Album
from .content import Content
from .game import Game
from .moves import Move
from .position import Position
from .procedure import procedure_at
from .seats import GM
from .snapshot import Checkpoint, Snapshot
from .state import State, W


class View(Position[W]):
    """A position with only what one seat may know. Offers and previews are built from it alone."""

    game: Game[W]
    own_only = True

    def __init__(
        self, game: Game[W], content: Content, snapshot: Snapshot[W], seat: str, now: float
    ) -> None:
        super().__init__(game, content, snapshot, seat, now)
        held = frozenset(id for id, holder in snapshot.holders.items() if holder == seat)
        self.state = snapshot.state.seen_by(seat, held)
        self._campaign = snapshot.campaign.seen_by(seat, snapshot.state.backstage)
        if seat != GM and (masks := snapshot.campaign.masks):
            self.state = _masked(self.state, masks, snapshot.state.backstage.unmasked)
        self.name = snapshot.name
        self.revision = snapshot.revision
        self._checkpoints = snapshot.checkpoints
        # All that this view is made from, but for its seat, its revision and the time.
        self.basis = (
            *(content, snapshot.name, snapshot.state, snapshot.seats, snapshot.holders),
            *(snapshot.campaign, snapshot.pictures, snapshot.checkpoints),
        )
        self._procedure_moves: dict[str, list[Move[W]]] = {}

    @cached_property
    def undoable(self) -> tuple[Checkpoint, ...]:
        """The moves that this seat may undo, oldest first."""
        moves = self._checkpoints[1:]
        if self.is_gm:
            own = [e for e in moves if not e.is_arrival or (e is moves[-1] and e.seat == GM)]
            return tuple(own)
        return moves[-1:] if moves and moves[-1].seat == self.seat and not moves[-1].final else ()

    @cached_property
    def pictures(self) -> Album:
        """The pictures that this seat may fetch: its journal's, and any that it can see in use."""
        if self.is_gm:
            return self._pictures
        scenery = self.state.scenery
        on_view = {scenery.stage.backdrop, *(each.portrait for each in scenery.looks.values())}
        return self._pictures.seen_by(self.seat, frozenset(on_view), self.campaign.pictures)

    def moves_in(self, procedure: str) -> list[Move[W]]:
        """Return every actor's moves in the running procedure with this id."""
        if procedure not in self._procedure_moves:
            # The moves get a copy of this view, to avoid a reference cycle that is slow to free.
            twin = copy(self)
            twin._procedure_moves = {}
            self._procedure_moves[procedure] = list(procedure_at(self, procedure).moves(twin))
        return self._procedure_moves[procedure]


def _masked(state: State[W], masks: Mapping[str, str], unmasked: tuple[str, ...]) -> State[W]:
    """Give anyone on stage in a disguise the id that players know the disguise by."""
    stage = state.scenery.stage
    cast = tuple(id if id in unmasked else masks.get(id, id) for id in stage.cast)
    return replace(state, scenery=replace(state.scenery, stage=replace(stage, cast=cast)))
