"""What the games' migrations share. The words here are as they were saved, and must not change."""

from typing import Any

from .serialization import Json

_PLACES = {
    "quay": "The quay",
    "deck": "On deck",
    "sea": "The open sea",
    "storm": "A storm",
    "cove": "A hidden cove",
    "street": "The old town",
    "courtyard": "The courtyard",
    "forest": "The forest road",
    "ruins": "Sunken ruins",
    "desert": "A desert palace",
    "tavern": "The tavern",
    "ballroom": "The ballroom",
    "chamber": "A private study",
    "kitchen": "The kitchen",
    "baths": "The baths",
    "cellar": "The cellar",
    "crypt": "The crypt",
}
_HOURS = {"dawn": " at dawn", "dusk": " at dusk", "night": " by night"}


def saved_objects(data: Any, /, **fields: type) -> list[Json]:
    """Return each object, at any depth of saved data, that has these fields with these types.

    A state is migrated before it is validated, so this passes over anything that is damaged.
    """
    found, waiting = [], [data]
    while waiting:
        each = waiting.pop()
        if isinstance(each, dict):
            if all(isinstance(each.get(name), kind) for name, kind in fields.items()):
                found.append(each)
            waiting.extend(reversed(each.values()))
        elif isinstance(each, list):
            waiting.extend(reversed(each))
    return found


def engine_to_version_2(state: Json) -> Json:
    """Derive the engine's fields that the first version of each built-in game held as words."""
    for clock in saved_objects(state.get("clocks"), label=str):
        clock["key"] = ":answer" if clock["label"] == "an answer" else clock["label"]
    for stage in saved_objects(state.get("scenery"), title=str, backdrop=str, time=str):
        place = _PLACES.get(stage["backdrop"])
        usual = place + _HOURS.get(stage["time"], "") if place else "A new scene"
        stage["is_untitled"] = stage["title"] == usual
    return state
