"""Works out the state after an undo, which keeps the characters that players made meanwhile."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import fields, is_dataclass, replace
from itertools import pairwise
from typing import Any

from ..characters.character_files import ImportCharacter
from ..characters.character_moves import Pick
from ..core.moves import Move
from ..core.play import Play
from ..core.seats import GM
from ..core.snapshot import Checkpoint
from ..core.state import State, W
from ..stage.looks import ChangeLook


def is_arrival(move: Move[Any], play: Play[Any]) -> bool:
    """Return whether a move only picked, brought, built or gave a face to a player's character."""
    if isinstance(move, Pick | ImportCharacter | ChangeLook):
        return play.seat != GM
    view = move.view
    return view.seat_of(move.actor) != GM and not view.finished_among([move.actor])


def rewound(
    checkpoints: Sequence[Checkpoint],
    undone: Sequence[Checkpoint],
    state_at: Callable[[int], State[W]],
) -> tuple[int, State[W] | None]:
    """Return how many checkpoints stay and, if any arrival came after them, the state with it."""
    stay = checkpoints.index(undone[0])
    state = None
    for before, arrival in pairwise(checkpoints[stay - 1 :]):
        if arrival not in undone:
            state = state or state_at(checkpoints[stay - 1].revision)
            state = _with_change(state, state_at(before.revision), state_at(arrival.revision))
    return stay, state and replace(state, world=state.world.without_loose_ends())


def _with_change(value: Any, before: Any, after: Any) -> Any:
    """Make in `value` the change that turned `before` into `after`, and leave the rest of it."""
    if before == after:
        return value
    if value == before:
        return after
    if (
        is_dataclass(value)
        and not isinstance(value, type)
        and type(value) is type(before) is type(after)
    ):
        parts = {
            e.name: [getattr(of, e.name) for of in (value, before, after)] for e in fields(value)
        }
        return replace(value, **{name: _with_change(*each) for name, each in parts.items()})
    if all(isinstance(each, Mapping) for each in (value, before, after)):
        kept = {key: each for key, each in value.items() if key in after or key not in before}
        changed = {
            key: _with_change(kept[key], before[key], after[key]) for key in kept if key in before
        }
        return kept | changed | {key: each for key, each in after.items() if key not in before}
    if all(isinstance(each, tuple) for each in (value, before, after)):
        staying = (each for each in value if each in after or each not in before)
        return (*staying, *(each for each in after if each not in before and each not in value))
    if all(type(each) is int for each in (value, before, after)):
        return max(min(0, after), value + after - before)
    return after
