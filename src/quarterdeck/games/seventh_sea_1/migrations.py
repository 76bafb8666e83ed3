"""Brings states that earlier releases saved up to date. The words here are as they were saved."""

from quarterdeck.sdk import Json, engine_to_version_2, saved_objects


def to_version_2(state: Json) -> Json:
    """Derive the fields that version 1 held only as words."""
    for hero in saved_objects(state, sheet=dict, drama=int):
        if hero["sheet"].get("name") == "Newcomer":
            hero["placeholder"] = "Newcomer"
    for background in saved_objects(state, name=str, sworn=bool):
        if background["name"].startswith("Vendetta: "):
            background["villain"] = background["name"].removeprefix("Vendetta: ")
    for terms in saved_objects(state, roller=str, tn=dict):
        sources = [part["source"] for part in saved_objects(terms["tn"], source=str)]
        terms["is_tn_picked"] = sources[:1] == ["the task"]
    return engine_to_version_2(state)
