"""Brings states that earlier releases saved up to date. The words here are as they were saved."""

from quarterdeck.sdk import Json, engine_to_version_2, saved_objects


def to_version_2(state: Json) -> Json:
    """Derive the fields that version 1 held only as words."""
    for character in saved_objects(state, name=str, standing=int):
        if character["name"] == "Newcomer":
            character["placeholder"] = "Newcomer"
    face_up = saved_objects(state, id=str, card=str, title=str)
    latest = {card["title"]: card["id"] for card in face_up}
    for cue_or_note in saved_objects(state, who=str, source=str):
        cue_or_note["card"] = latest.get(cue_or_note["source"], "")
    return engine_to_version_2(state)
