"""Names for whoever is built without one."""

from collections.abc import Mapping

from quarterdeck.engine.building import Building
from quarterdeck.engine.casting import unique_name
from quarterdeck.engine.fields import Text
from quarterdeck.games.seventh_sea_1.world import Sight

_READY: Mapping[str, tuple[str, ...]] = {
    "hero": ("Ned Harker", "Alys Penrose", "Tomas Quintero", "Greta Lindqvist"),
    "villain": ("Count Malvezzi", "Madame Corbeau", "Baron Eckhart"),
    "henchman": ("Black Jory", "Gaspard", "Old Tull"),
    "ship": ("Petrel", "Fair Chance", "Saint Elmo", "Magpie"),
}


def ready_name(view: Sight, kind: str) -> str:
    """The first that nobody at the table has."""
    free = (name for name in _READY[kind] if unique_name(view, name) == name)
    return next(free, unique_name(view, _READY[kind][0]))


def name_field(view: Sight, id: str, kind: str, limit: int) -> Text:
    """It is empty when a guided build first asks, since the name so far only stands in."""
    builds = (each for each in view.running(Building) if each.character == id)
    if any(not (each.step or each.returns) for each in builds):
        return Text("name", "Name", "", limit, hint=ready_name(view, kind))
    return Text("name", "Name", view.name_of(id), limit, required=True)
