"""The best line through a duel's Round, if both sides play for Wounds.

It reckons in Wounds dealt less Wounds taken. With few Raises left it searches to the Round's end.
With more it looks three Beats ahead, and counts each Raise still in hand as a Wound. Beyond the
first Beat it tries only the least and the most that a Maneuver can take, and it leaves a Feint's
extra Wound out of account.
"""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from quarterdeck.games.seventh_sea_2.bout import is_trained
from quarterdeck.games.seventh_sea_2.fencing import Fence
from quarterdeck.games.seventh_sea_2.maneuvers import Blow, Maneuver, Side, forbidden, maneuvers

_MOST_RAISES = 12
_FEW_RAISES, _BEATS_AHEAD, _TO_THE_END = 5, 3, -1
_A_LUNGE_IN_HAND = 1.5
# What a Hero Point or a Danger Point is worth, in Wounds.
_A_POINT = 0.25
_CAPS = ("Brawn", "Finesse", "Wits", "Panache")


class Duelist(NamedTuple):
    left: int
    side: Side
    trained: bool
    caps: tuple[int, ...]
    weaponry: int


class Line(NamedTuple):
    worth: float
    maneuver: str = ""
    raises: int = 0


def duelist(fence: Fence) -> Duelist:
    view, id = fence.view, fence.actor
    caps, left = tuple(map(fence.trait, _CAPS)), min(fence.hand.left, _MOST_RAISES)
    weaponry = fence.weaponry() * view.world.core
    return Duelist(
        left,
        _essence(fence.procedure.sides[id], view.world.core),
        is_trained(view, id),
        caps,
        weaponry,
    )


def _essence(side: Side, core: bool) -> Side:
    """Without what can no longer matter, so that more positions are seen to be the same."""
    once = (m.name for m in maneuvers(core).values() if m.once_a_round and m.name in side.made)
    return Side(
        tuple(sorted(once)), side.last, side.loses_beat, side.disengaged, bashed=side.bashed
    )


def best_line(me: Duelist, foe: Duelist, blow: Blow | None, core: bool) -> Line:
    return _search(me, foe, blow, core, _BEATS_AHEAD, True)


@lru_cache(maxsize=30_000)
def _search(
    me: Duelist, foe: Duelist, blow: Blow | None, core: bool, ahead: int, first: bool = False
) -> Line:
    if me.side.disengaged or not (me.left or foe.left):
        return Line(-_worth(blow))
    lines = () if me.side.loses_beat else _lines(me, foe, blow, core, ahead, first)
    if best := max(lines, key=lambda line: (line.worth, -line.raises), default=None):
        return best
    rested = me._replace(side=replace(me.side, last="", loses_beat=False))
    return Line(-_worth(blow) - _outlook(foe, rested, None, core, ahead))


def _outlook(me: Duelist, foe: Duelist, blow: Blow | None, core: bool, ahead: int) -> float:
    if ahead == _TO_THE_END or (ahead and me.left + foe.left <= _FEW_RAISES):
        return _search(me, foe, blow, core, _TO_THE_END).worth
    if ahead or me.side.disengaged:
        return _search(me, foe, blow, core, ahead).worth
    return _in_hand(me) - _in_hand(foe) - _worth(blow)


def _in_hand(duelist: Duelist) -> float:
    lunge = duelist.trained and duelist.left > 0 and "Lunge" not in duelist.side.made
    return (duelist.left + _A_LUNGE_IN_HAND * lunge) * (duelist.weaponry or 1)


def _lines(
    me: Duelist, foe: Duelist, blow: Blow | None, core: bool, ahead: int, first: bool
) -> Iterator[Line]:
    further = ahead if ahead == _TO_THE_END else ahead - 1
    for id, maneuver in maneuvers(core).items() if me.left else ():
        if forbidden(maneuver, me.side, blow, trained=me.trained):
            continue
        name = maneuver.name
        made = tuple(sorted((*me.side.made, name))) if maneuver.once_a_round else me.side.made
        side = Side(made, name, name == "Lunge" and not core, name == "Disengage")
        bashes = core and name == "Bash"
        other = foe._replace(side=replace(foe.side, bashed=me.weaponry)) if bashes else foe
        for raises in _amounts(maneuver, me, blow, first):
            power = me.weaponry + raises * (maneuver.cost == "all") if core else raises
            taken = blow.answered(power, 0) if blow and maneuver.stops else blow
            wounds = max(0, maneuver.blow(power) - me.side.bashed)
            points = raises * (name == "Flourish")
            sent = Blow(name, wounds, points, maneuver.stopped_by) if wounds or points else None
            after = Duelist(me.left - raises, side, *me[2:])
            yield Line(-_worth(taken) - _outlook(other, after, sent, core, further), id, raises)


def _amounts(maneuver: Maneuver, me: Duelist, blow: Blow | None, every: bool) -> Iterable[int]:
    if maneuver.cost == "all":
        return (me.left,)
    if maneuver.cost == "one" or maneuver.name == "Aside":
        return (1,)
    most = min(me.left, me.caps[_CAPS.index(maneuver.cap)] if maneuver.cap else me.left)
    if maneuver.name == "Parry":
        most = min(most, blow.wounds if blow else 0)
    return range(1, most + 1) if every else {1, most} if most else ()


def _worth(blow: Blow | None) -> float:
    return blow.wounds + _A_POINT * blow.points if blow else 0.0
