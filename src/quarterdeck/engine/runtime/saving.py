"""Saves a game's state as JSON, and loads it again through the game's migrations."""

from collections.abc import Mapping
from copy import deepcopy
from dataclasses import fields
from functools import cache
from typing import Any, get_type_hints

from quarterdeck.errors import BadInput
from quarterdeck.language import ENGLISH, speaking
from quarterdeck.words import _, quoted
from ..adventures.running_adventure import RunningAdventure
from ..core.game import Game
from ..core.modifiers import Modifier
from ..core.phrases import with_phrases, with_recipes
from ..core.procedure import Procedure
from ..core.scenery import Backstage, Scenery
from ..core.serialization import Json, dump, load
from ..core.state import Clock, Seal, State, W, World
from ..improvising.ideas import Idea
from ..mechanics.question import Poll, Question
from ..mechanics.roll import Roll

# A `StateDumper` forgets what is no longer in use once it knows this many things to spare.
_SPARE = 100
_PARTS = {
    "modifiers": tuple[Modifier, ...],
    "seals": tuple[Seal, ...],
    "clocks": tuple[Clock, ...],
    "scenery": Scenery,
    "backstage": Backstage,
}


def procedures_of(game: Game[W]) -> list[type[Procedure[W]]]:
    return [Roll, Question, Poll, Idea, RunningAdventure, *game.procedures]


class StateDumper:
    """Dumps one table's states as JSON values, which share whatever the states themselves share.

    So a move costs no more for each character that it leaves alone. Don't alter what is returned,
    deeper than a roster. A dump `to_save` is in English, with the recipes of its `phrases`.
    """

    def __init__(self, game: Game[Any], *, to_save: bool = True) -> None:
        self._game, self._to_save = game, to_save
        # Each thing is kept with its JSON and its recipes, so that its `id()` can't be reused.
        self._dumped: dict[int, tuple[object, Any, Json]] = {}
        self._older: dict[int, tuple[object, Any, Json]] = {}

    def dump(self, state: State[Any]) -> Json:
        if len(self._dumped) > _SPARE + 2 * len(state.world.characters()):
            self._dumped, self._older = {}, self._dumped
        recipes: Json = {}
        data = {"version": self._game.version, "world": self._world(state.world, recipes)}
        running = self._each(state.procedures, recipes, "procedures")
        data["procedures"] = [{"kind": e.kind, **running[id]} for id, e in state.procedures.items()]
        for name, kind in _PARTS.items():
            data[name] = self._one(getattr(state, name), kind, recipes, name)
        return data | {"phrases": recipes} if self._to_save else data

    def _world(self, world: World, recipes: Json) -> Json:
        found, within = {}, recipes.setdefault("world", {})
        for name, kind in _field_types(type(world)).items():
            if name in world.rosters.values():
                found[name] = self._each(getattr(world, name), within, name)
            else:
                found[name] = self._one(getattr(world, name), kind, within, name)
        return found

    def _each(self, things: Mapping[str, object], recipes: Json, key: str) -> Json:
        within = recipes.setdefault(key, {})
        return {id: self._one(each, None, within, id) for id, each in things.items()}

    def _one(self, thing: object, kind: Any, recipes: Json, key: str) -> Any:
        """Return the JSON of a thing, and put the recipes of its phrases under `key`."""
        if not (known := self._dumped.get(id(thing))):
            known = self._older.get(id(thing)) or self._afresh(thing, kind)
            self._dumped[id(thing)] = known
        if known[2]:
            recipes[key] = known[2]["0"]
        return known[1]

    def _afresh(self, thing: object, kind: Any) -> tuple[object, Any, Json]:
        data = dump(thing, kind)
        if not self._to_save:
            return thing, data, {}
        return thing, *with_recipes(data, thing, self._game.package)


@cache
def _field_types(world: type[World]) -> dict[str, Any]:
    hints = get_type_hints(world, include_extras=True)
    return {each.name: hints[each.name] for each in fields(world)}


def dump_state(game: Game[W], state: State[W]) -> Json:
    return StateDumper(game).dump(state)


def load_state(game: Game[W], data: Json) -> State[W]:
    """Return a saved state, with its phrases in English."""
    what = _("The saved game")
    version = load(int, data.get("version"), _("The saved game's version"))
    if version < 1:
        raise BadInput(
            _("The saved game is damaged: there is no version {version}.", version=version)
        )
    if version > game.version:
        raise BadInput(
            _(
                "This game was saved in format {version}, and this Quarterdeck reads up "
                "to {latest}. Update Quarterdeck to open it.",
                version=version,
                latest=game.version,
            )
        )
    for migrate in game.migrations[version - 1 :]:
        data = migrate(deepcopy(data))
    kinds = {kind.kind: kind for kind in procedures_of(game)}
    procedures = []
    for each in load(list[Json], data.get("procedures"), what):
        if (kind := str(each.get("kind"))) not in kinds:
            raise BadInput(
                _(
                    "The saved game is in the middle of {kind}, which {game} lacks.",
                    kind=quoted(kind),
                    game=game.name,
                )
            )
        procedures.append(load(kinds[kind], each, what))
    state = State(
        load(game.world, data.get("world"), what),
        {each.id: each for each in procedures},
        load(tuple[Modifier, ...], data.get("modifiers"), what),
        load(tuple[Seal, ...], data.get("seals"), what),
        load(tuple[Clock, ...], data.get("clocks"), what),
        load(Scenery, data.get("scenery", {}), what),
        load(Backstage, data.get("backstage", {}), what),
    )
    owners = {each.parent for each in procedures if each.parent}
    owners |= {each.procedure for each in state.seals} | {each.procedure for each in state.clocks}
    if missing := owners - state.procedures.keys():
        raise BadInput(
            _(
                "The saved game is damaged: it refers to {id}, which is missing.",
                id=quoted(min(missing)),
            )
        )
    with speaking(ENGLISH, game.package):
        return with_phrases(state, data.get("phrases"), is_saved=True)
