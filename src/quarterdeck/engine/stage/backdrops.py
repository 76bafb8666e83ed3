"""The built-in backdrops, and what the stage shows at any moment."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from quarterdeck.words import N_, _
from ..core.game import game_of
from ..core.play import Play
from ..core.position import Position
from ..core.scenery import PLACES, Stage, Time
from ..mechanics.narration import Narrated

TIMES: Mapping[Time, str] = {
    "dawn": N_("Dawn"),
    "day": N_("Day"),
    "dusk": N_("Dusk"),
    "night": N_("Night"),
}
_TITLES: Mapping[Time, str] = {
    "dawn": N_("{place} at dawn"),
    "dusk": N_("{place} at dusk"),
    "night": N_("{place} by night"),
}


def title_for(place: str, time: Time) -> str:
    return _(_TITLES[time], place=PLACES[place]) if time in _TITLES else str(PLACES[place])


def backdrop_art(backdrop: str, time: Time) -> str:
    """Name a backdrop as `Option.art` does."""
    return f"backdrop/{backdrop}/{time}" if backdrop in PLACES else backdrop


def current_stage(view: Position[Any]) -> Stage:
    """Return the stage, with the game's own backdrop if it has none or its picture has gone."""
    stage, theme = view.state.scenery.stage, game_of(view).theme
    if stage.backdrop in PLACES or (stage.backdrop and stage.backdrop in view.pictures):
        return stage
    return replace(stage, backdrop=theme.backdrop, time=theme.time, is_untitled=False)


def could_be_present(view: Position[Any]) -> list[str]:
    """Return the ids of the characters that players know of, but for the party's own ship."""
    world = view.world.seen_by(frozenset()) if view.is_gm else view.world
    shared = game_of(view).shared_by_party(world)
    return view.finished_among(id for id in world.characters() if id not in shared)


def present(view: Position[Any]) -> list[str]:
    """Return the ids of the characters on stage, the GM's first. Hidden ones are left out."""
    everyone, absent = view.world.characters(), view.state.scenery.stage.absent
    here = (id for id in could_be_present(view) if id not in absent)
    alive = (id for id in here if not getattr(everyone[id], "dead", False))
    return sorted(alive, key=lambda id: everyone[id].playable)


def change_stage(play: Play[Any], stage: Stage) -> None:
    """Put this on the stage, and put away any picture that was on show."""
    play.amend_scenery(stage=stage)
    world, before = play.world, play.before.state.world
    # The latest events are cleared away, unless they are what has just led to this scene.
    if isinstance(world, Narrated) and play.is_quiet and world.recent == before.recent:
        play.amend(recent=())
    for picture in play.pictures.on_show:
        play.put_picture(picture.id, picture.put_away())


def begin_scene(play: Play[Any], stage: Stage) -> None:
    change_stage(play, stage)
    play.log("", upshot=stage.title)
    play.mark(begins="scene", picture="" if stage.backdrop in PLACES else stage.backdrop)
