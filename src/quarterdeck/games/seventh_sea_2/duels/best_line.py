"""A search for a duelist's best Maneuver, scored as Wounds dealt minus Wounds taken in the Round.

With few Raises left, it searches to the Round's end. With more, it looks three Beats ahead and
counts each unspent Raise as a blow. After the first Beat, it tries only the fewest and the most
Raises that a Maneuver can take. It ignores the later effects of the published Feint and Bash.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from operator import itemgetter
from typing import NamedTuple

from quarterdeck.sdk import replace
from ..characters.skills import WEAPONRY
from ..duelists.training import ranks_as_known
from ..rolls.dice_pool import is_trained
from ..world import Position
from .duel_beats import TakeDuelBeat
from .duel_state import DuelState
from .maneuvers import (
    ASIDE,
    FLOURISH,
    LUNGE,
    PARRY,
    Blow,
    Maneuver,
    Side,
    blow_of,
    forbidden,
    maneuvers,
)

_MOST_RAISES = 12
_FEW_RAISES = 4
# The value, in Wounds, of a Hero Point or Danger Point, and of still having a Lunge to make.
_POINT_VALUE, _LUNGE_VALUE = 0.25, 1.5
_CAPS = ("Brawn", "Finesse", "Wits", "Panache")
_RANKS = itemgetter(*_CAPS, WEAPONRY)


class _Duelist(NamedTuple):
    core: bool
    trained: bool
    caps: tuple[int, ...]
    weaponry: int


# `_stance` and `_threat` cache their results, so the search can compare these by identity.
@dataclass(frozen=True, eq=False)
class _Stance:
    blade: _Duelist
    left: int
    side: Side
    in_hand: float


@dataclass(frozen=True, eq=False)
class _Threat:
    blow: Blow | None
    worth: float


class _Beat(NamedTuple):
    maneuver: str
    raises: int
    taken: float
    after: _Stance
    sent: _Threat


class Line(NamedTuple):
    worth: float
    maneuver: str
    raises: int


def best_line(fence: TakeDuelBeat) -> Line:
    view, duel = fence.view, fence.procedure
    me, foe = _stance_of(view, duel, fence.actor), _stance_of(view, duel, duel.other(fence.actor))
    return _best_line(me, foe, _threat(duel.incoming))


@lru_cache(maxsize=20_000)
def _best_line(me: _Stance, foe: _Stance, threat: _Threat) -> Line:
    lines = (
        Line(-b.taken - _search(foe, b.after, b.sent), b.maneuver, b.raises)
        for b in _beats(me, threat, True)
    )
    return max(lines, key=lambda line: (line.worth, -line.raises))


@lru_cache(maxsize=40_000)
def _search(me: _Stance, foe: _Stance, threat: _Threat) -> float:
    if me.side.disengaged or not (me.left or foe.left):
        return -threat.worth
    if me.left + foe.left <= _FEW_RAISES:
        return max([-b.taken - _search(foe, b.after, b.sent) for b in _beats(me, threat)])
    return max([gain - _last_beat(foe, sent) for sent, gain in _best_gains(me, threat)])


@lru_cache(maxsize=20_000)
def _best_gains(me: _Stance, threat: _Threat) -> tuple[tuple[_Threat, float], ...]:
    """Return each threat that a duelist could send, with the most that they keep by sending it."""
    gains: dict[_Threat, float] = {}
    for beat in _beats(me, threat):
        gain = beat.after.in_hand - beat.taken
        gains[beat.sent] = max(gain, gains.get(beat.sent, gain))
    return tuple(gains.items())


@lru_cache(maxsize=20_000)
def _last_beat(me: _Stance, threat: _Threat) -> float:
    if me.side.disengaged:
        return -threat.worth
    return max([gain + sent.worth for sent, gain in _best_gains(me, threat)])


@lru_cache(maxsize=20_000)
def _beats(me: _Stance, threat: _Threat, every: bool = False) -> tuple[_Beat, ...]:
    """Return the Beats that a duelist could take, or a single pass if no Maneuver is allowed."""
    blade, blow, found = me.blade, threat.blow, []
    for id, maneuver in maneuvers(blade.core).items() if me.left and not me.side.loses_beat else ():
        if forbidden(maneuver, me.side, blow, trained=blade.trained):
            continue
        for raises in _amounts(maneuver, me, blow, every):
            power = maneuver.core_power(blade.weaponry, raises) if blade.core else raises
            taken = _answered(threat, power) if maneuver.stops else threat
            found.append(_Beat(id, raises, taken.worth, *_after_maneuver(me, id, raises, power)))
    if found:
        return tuple(found)
    rested = _stance(blade, me.left, Side(me.side.made))
    return (_Beat("", 0, threat.worth, rested, _threat(None)),)


@lru_cache(maxsize=5_000)
def _answered(threat: _Threat, power: int) -> _Threat:
    return _threat(threat.blow and threat.blow.answered(power, 0))


@lru_cache(maxsize=20_000)
def _after_maneuver(me: _Stance, id: str, raises: int, power: int) -> tuple[_Stance, _Threat]:
    maneuver = maneuvers(me.blade.core)[id]
    name, made = maneuver.name, me.side.made
    made = tuple(sorted((*made, name))) if maneuver.once_a_round else made
    last = "" if maneuver.once_a_round else name
    side = replace(me.side.after(name, me.blade.core), made=made, last=last)
    wounds, points = maneuver.blow(power), raises if name == FLOURISH else 0
    sent = blow_of(name, wounds, points, maneuver.stopped_by) if wounds or points else None
    return _stance(me.blade, me.left - raises, side), _threat(sent)


def _amounts(maneuver: Maneuver, me: _Stance, blow: Blow | None, every: bool) -> Iterable[int]:
    if maneuver.cost == "all":
        return (me.left,)
    if maneuver.cost == "one" or maneuver.name == ASIDE:
        return (1,)
    most = min(me.left, me.blade.caps[_CAPS.index(maneuver.cap)] if maneuver.cap else me.left)
    if maneuver.name == PARRY:
        most = min(most, blow.wounds if blow else 0)
    return range(1, most + 1) if every or most < 2 else (1, most)


def _stance_of(view: Position, duel: DuelState, id: str) -> _Stance:
    side, ranks = duel.sides[id], _RANKS(ranks_as_known(view, id))
    core, trained, left = view.world.published, is_trained(view, id), duel.hand(view, id).left
    return _simplified(
        core, trained, ranks, left, side.made, side.last, side.loses_beat, side.disengaged
    )


@lru_cache(maxsize=10_000)
def _simplified(
    core: bool,
    trained: bool,
    ranks: tuple[int, ...],
    left: int,
    made: tuple[str, ...],
    last: str,
    loses_beat: bool,
    disengaged: bool,
) -> _Stance:
    """Return a stance without the details that can't change the search, so that more are alike."""
    blade = _Duelist(core, trained, ranks[:-1], ranks[-1] if core else 1)
    once = sorted(m.name for m in maneuvers(core).values() if m.once_a_round and m.name in made)
    side = Side(tuple(once), "" if last in once else last, loses_beat, disengaged)
    return _stance(blade, min(left, _MOST_RAISES), side)


@lru_cache(maxsize=10_000)
def _stance(blade: _Duelist, left: int, side: Side) -> _Stance:
    lunge = blade.trained and not blade.core and left > 0 and LUNGE not in side.made
    return _Stance(blade, left, side, left * blade.weaponry + (_LUNGE_VALUE if lunge else 0.0))


@lru_cache(maxsize=1_000)
def _threat(blow: Blow | None) -> _Threat:
    return _Threat(blow, blow.wounds + _POINT_VALUE * blow.points if blow else 0.0)
