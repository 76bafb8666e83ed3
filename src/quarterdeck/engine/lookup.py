"""Finding entries in a game's content by kind and name."""

import unicodedata

from quarterdeck.engine.game import Json, find_game
from quarterdeck.engine.packs import shipped_content
from quarterdeck.engine.saving import dump
from quarterdeck.errors import NotFound
from quarterdeck.words import listed, quoted


def look_up(what: str, name: str = "") -> list[Json]:
    """`what` is GAME/KIND. A name that matches whole wins over those that it is part of."""
    game_id, _, kind = what.lower().partition("/")
    game = find_game(game_id)
    if kind not in game.kinds:
        known = listed((f"{game.id}/{each}" for each in game.kinds), "or")
        raise NotFound(f"There is nothing under {quoted(what)}. Try {known}.")
    entries = shipped_content(game).all(game.kinds[kind]).values()
    wanted = _plain(name)
    found = [entry for entry in entries if wanted in (entry.id, _plain(entry.name))] or [
        entry for entry in entries if wanted in _plain(entry.name)
    ]
    if not found:
        raise NotFound(f"Nothing in {what} is called {quoted(name)}.")
    return [dump(entry) for entry in found]


def _plain(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text.strip().casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))
