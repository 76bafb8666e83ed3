"""The ladder of Social Standing, and the resource that goes with each rung."""

from collections.abc import Mapping

from quarterdeck.engine.narration import tell
from quarterdeck.games.cutlass.characters import FLOOR, RESOURCES, TITLES, Resource
from quarterdeck.games.cutlass.effects import Demote, Gain, Lose, Promote, Wound
from quarterdeck.games.cutlass.unfolding import Cue, Sequel, perform
from quarterdeck.games.cutlass.world import Turn, alter

LADDER: Mapping[int, tuple[Resource, ...]] = {
    3: ("Sea",),
    4: ("Land",),
    5: ("Sea", "Land"),
    6: ("Riches",),
    7: ("Sea", "Riches", "Power"),
    8: ("Power", "Goodwill"),
    9: ("Sea", "Land", "Power", "Goodwill"),
    10: ("Land", "Riches", "Power", "Goodwill"),
    11: ("Sea", "Land", "Riches", "Goodwill"),
    12: ("Sea", "Land", "Riches", "Power"),
    13: ("Sea", "Riches", "Power", "Goodwill"),
    14: RESOURCES,
}


def _set(play: Turn, who: str, standing: int, verb: str) -> None:
    alter(play, who, standing=standing)
    title = f", as {TITLES[standing]}" if standing in TITLES else ""
    tell(play, play.name_of(who), f"{verb} to", f"Social Standing {standing}{title}.")


@perform.register
def promote(effect: Promote, play: Turn, cue: Cue) -> Sequel:
    standing = play.world.party[cue.who].standing + 1
    _set(play, cue.who, standing, "rises")
    return [Gain(what="resource", among=LADDER.get(standing, ()))]


@perform.register
def demote(effect: Demote, play: Turn, cue: Cue) -> Sequel:
    """From 15 up a fall costs no resource. At the floor it costs a wound instead."""
    standing, steps = play.world.party[cue.who].standing, int(effect.amount)
    if effect.to:
        if standing > effect.to:
            _set(play, cue.who, effect.to, "falls")
        return None
    if standing <= FLOOR:
        tell(play, play.name_of(cue.who), "can fall no lower.")
        return [Wound()]
    _set(play, cue.who, standing - 1, "falls")
    price = [Lose(what="resource", among=LADDER[standing])] if standing in LADDER else []
    return [*price, *[Demote(amount=steps - 1)] * (steps > 1)]
