"""Brings states that earlier releases saved up to date. The words here are as they were saved."""

from quarterdeck.sdk import Json, engine_to_version_2, saved_objects


def to_version_2(state: Json) -> Json:
    """Derive the fields that version 1 held only as words."""
    for hero in saved_objects(state, sheet=dict, hero_points=int):
        if hero["sheet"].get("name") == "Newcomer":
            hero["placeholder"] = "Newcomer"
    return engine_to_version_2(state)
