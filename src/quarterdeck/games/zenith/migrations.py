"""Brings states that earlier releases saved up to date. The words here are as they were saved."""

from quarterdeck.sdk import Json, engine_to_version_2, saved_objects


def to_version_2(state: Json) -> Json:
    """Derive the fields that version 1 held only as words."""
    for item in saved_objects(state, name=str, slots=int):
        name, is_sentient, _ = item["name"].partition(" (sentient, ")
        if is_sentient:
            item["ordinary_name"] = name
    return engine_to_version_2(state)
