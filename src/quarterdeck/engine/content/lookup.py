"""Finding entries in a game's content by kind and name."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

from quarterdeck.errors import NotFound
from quarterdeck.language import term
from quarterdeck.words import _, about, listed, plain, quoted
from ..core.game import find_game
from ..core.serialization import Json, dump
from .pack_paths import content_with
from .packs import kinds_of


def look_up(what: str, name: str = "", packs: Iterable[Path] = ()) -> list[Json]:
    """Find entries by name in `what`, which is GAME/KIND. Exact matches hide partial ones."""
    game_id, __, kind = what.lower().partition("/")
    game = find_game(game_id)
    if kind not in kinds_of(game):
        known = listed((f"{game.id}/{each}" for each in game.kinds), "or")
        raise NotFound(
            _("There is nothing under {kind}. Try {kinds}.", kind=quoted(what), kinds=known)
        )
    entries = content_with(game, packs).all(kinds_of(game)[kind]).values()
    if not entries:
        raise NotFound(_("{kind} is empty until a pack adds to it.", kind=what))
    wanted = plain(name)
    named = [(e, (plain(e.name), plain(term(e.name, game.package)))) for e in entries]
    found = [entry for entry, names in named if wanted in (entry.id, *names)] or [
        entry for entry, names in named if any(wanted in each for each in names)
    ]
    if not found:
        raise NotFound(_("Nothing in {kind} is called {name}.", kind=what, name=quoted(name)))
    return [_translated(dump(entry), game.package) for entry in found]


def _translated(value: Any, game: str) -> Any:
    """Translate an entry's texts, and those of its keys that are names, such as a Trait's."""
    if isinstance(value, dict):
        return {
            term(key, game) if key[:1].isupper() else key: (
                each if key == "id" else _translated(each, game)
            )
            for key, each in value.items()
        }
    if isinstance(value, list):
        return [_translated(each, game) for each in value]
    return term(value, game) if isinstance(value, str) else value


def in_words(value: Any, label: Callable[[str], str] = str) -> str:
    """Describe a part of an entry. `label` gives the words for each of its keys."""
    if isinstance(value, dict):
        if "name" in value:
            return about(value["name"], value["text"]) if value.get("text") else str(value["name"])
        return ", ".join(f"{label(key)} {in_words(each, label)}" for key, each in value.items())
    if isinstance(value, list):
        return "\n".join(in_words(each, label) for each in value)
    return "" if value is None else str(value)
