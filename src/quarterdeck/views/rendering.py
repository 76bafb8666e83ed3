"""Loads and renders our Jinja templates and each game's. Values are escaped unless marked safe."""

import threading
from collections.abc import MutableMapping
from functools import cache
from importlib.resources import files
from typing import Any

from jinja2 import (
    BaseLoader,
    BytecodeCache,
    ChoiceLoader,
    Environment,
    PackageLoader,
    PrefixLoader,
    StrictUndefined,
)
from jinja2.bccache import Bucket

from quarterdeck.dice.parser import parse
from quarterdeck.engine.characters.building import Building
from quarterdeck.engine.content.packs import contents_of
from quarterdeck.engine.core.game import Game
from quarterdeck.engine.core.procedure import Procedure
from quarterdeck.engine.core.serialization import adapter
from quarterdeck.engine.core.view import View
from quarterdeck.engine.runtime.saving import procedures_of
from quarterdeck.engine.table_moves.recipients import recipients
from quarterdeck.engine.table_moves.voices import voices
from quarterdeck.language import ENGLISH, SHARED, current_language
from quarterdeck.words import ago, listed, percent
from . import geometry, parts
from .scenery import art_url
from .schema_forms import label_of, place_of
from .seat_moves import button_drawn_by
from .translating import install_translations


class _FixedGlobals(Environment):
    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """Returns a copy. Jinja's own live overlay is slow to read, at every render and import."""
        return {**self.globals, **(d or {})}


class _SharedBytecode(BytecodeCache):
    """Lets every game and language use a template that any of them has compiled."""

    def __init__(self) -> None:
        self._compiled: dict[str, bytes] = {}

    def load_bytecode(self, bucket: Bucket) -> None:
        if compiled := self._compiled.get(bucket.key):
            bucket.bytecode_from_string(compiled)

    def dump_bytecode(self, bucket: Bucket) -> None:
        self._compiled[bucket.key] = bucket.bytecode_to_string()


_BYTECODE = _SharedBytecode()


def environment_for(game: Game[Any] | None) -> Environment:
    return _environment(game, current_language())


@cache
def _environment(game: Game[Any] | None, language: str) -> Environment:
    """Each language has its own, since an environment remembers text that it has drawn."""
    own: list[BaseLoader] = [PackageLoader("quarterdeck.views", "templates/game_defaults")]
    if game and (files(game.package) / "templates").is_dir():
        own.insert(0, PackageLoader(game.package))
    loaders = PackageLoader("quarterdeck.views"), PrefixLoader({"game": ChoiceLoader(own)})
    environment = _FixedGlobals(
        loader=ChoiceLoader(loaders),
        extensions=["jinja2.ext.i18n"],
        bytecode_cache=_BYTECODE,
        auto_reload=False,
        cache_size=-1,
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    # A form's defaults must reach the page in the order of its fields.
    environment.policies["json.dumps_kwargs"] = {}
    environment.globals.update(listed=listed, percent=percent, geometry=geometry)
    environment.globals.update(tuple=tuple, label_of=label_of, place_of=place_of)
    environment.globals.update(part=parts.part, remembered=parts.remembered, recipients=recipients)
    environment.globals.update(contents_of=contents_of, art_url=art_url, voices=_voices, ago=ago)
    environment.globals.update(button_drawn_by=button_drawn_by)
    install_translations(environment, game.package if game else SHARED, language)
    return environment


def _voices(view: View[Any]) -> list[tuple[str, str, bool]]:
    """Returns the id and name of each voice that a seat has, and whether it is hidden."""
    everyone = view.world.characters()
    return [(id, e, getattr(everyone.get(id), "hidden", False)) for id, e in voices(view).items()]


def template_of(game: Game[Any], procedure: Procedure[Any]) -> str:
    """Returns the name of the template that draws a procedure: the game's own, or else ours."""
    if (own := f"game/{procedure.kind}.html") in _template_names(game):
        return own
    if isinstance(procedure, Building):
        return "parts/building.html"
    return f"parts/{procedure.kind if procedure.kind in ('idea', 'story') else 'procedure'}.html"


@cache
def _template_names(game: Game[Any] | None) -> frozenset[str]:
    return frozenset(environment_for(game).list_templates(["html"]))


@cache
def warm_up(game: Game[Any], language: str = ENGLISH) -> None:
    """Compiles templates, the dice grammar and serializers in a thread, so that no move waits."""

    def compile_all() -> None:
        environment = _environment(game, language)
        for name in _template_names(game):
            if not name.startswith("pages/"):
                environment.get_template(name)
        parse("d6")
        for kind in procedures_of(game):
            adapter(kind)

    threading.Thread(target=compile_all, daemon=True).start()


def render(template: str, game: Game[Any] | None = None, /, **context: Any) -> str:
    """Renders a template. The templates of `game` are found under the name `game/NAME`."""
    return environment_for(game).get_template(template).render(context)
