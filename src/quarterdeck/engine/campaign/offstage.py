"""Brings members of the cast on stage, and keeps their characters while they are off it."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from pydantic_core import to_json

from quarterdeck.errors import BadInput
from quarterdeck.words import _, joined
from ..core.fields import Args
from ..core.game import game_of
from ..core.offers import prefilled
from ..core.phrases import opened, with_recipes
from ..core.play import Play
from ..core.position import Position
from ..core.records import CastMember
from ..core.serialization import Json, dump, load_json
from ..stage.looks import shown_name

# In a packed sheet, this comes between the character and the recipes of its phrases.
_PHRASES = "\nphrases "


def at_table(view: Position[Any], member: CastMember) -> list[str]:
    return [id for id in member.characters if id in view.world.characters()]


def is_on_stage(view: Position[Any], member: CastMember) -> bool:
    """A character whom the game itself keeps hidden is at the table, but isn't on stage."""
    everyone = view.world.characters()
    seen = (id for id in at_table(view, member) if not getattr(everyone[id], "hidden", False))
    return member.id in view.state.scenery.stage.cast or any(seen)


def has_been_played(view: Position[Any], member: CastMember) -> bool:
    """Return whether the member's characters exist, and so may differ from their first numbers."""
    offstage = view.state.backstage.offstage
    return any(id in offstage or id in view.world.characters() for id in member.characters)


def characters_of(view: Position[Any], member: CastMember) -> list[Any]:
    """Return a member's characters as they are now, whether at the table, offstage or new."""
    if not has_been_played(view, member):
        return fresh_characters(view, member)
    everyone, offstage = view.world.characters(), view.state.backstage.offstage
    return [
        everyone[id] if id in everyone else unpacked(view, offstage[id])
        for id in member.characters
        if id in everyone or id in offstage
    ]


def fresh_characters(view: Position[Any], member: CastMember) -> list[Any]:
    if member.sheet:
        return [unpacked(view, member.sheet)]
    casting, kind = game_of(view).casting, member.numbers.get("kind")
    if not (kind and any(each.id == kind for each in casting.kinds(view))):
        return []
    answers = {e.name: prefilled(e, member.numbers).default for e in casting.fields(view, kind)}
    numbers = Args(answers, kind=kind, friendly=member.friendly)
    return casting.characters(view, member.id, shown_name(view, member), numbers)


def left_without_numbers(before: Position[Any], after: Position[Any]) -> list[str]:
    """Return the names of the members whose numbers come from an entry that `after` lacks."""
    old, new = ({each.id for each in game_of(e).casting.kinds(e)} for e in (before, after))
    cast = before.campaign.cast.values()
    return [each.name for each in cast if str(each.numbers.get("kind")) in old - new]


def enter_stage(play: Play[Any], member: CastMember) -> None:
    """Bring a member on. Someone in disguise isn't listed among the foes until there is a fight."""
    is_disguised = shown_name(play, member) != member.name
    bring_on(play, member, numbers=not is_disguised)


def bring_on(play: Play[Any], member: CastMember, *, numbers: bool) -> None:
    """Put a member on stage, and with `numbers` put their characters on the table too."""
    stage, met = play.state.scenery.stage, play.state.backstage.met
    if member.id not in stage.cast:
        play.amend_scenery(stage=replace(stage, cast=(*stage.cast, member.id)))
        id = member.public_id(unmasked=member.id in play.state.backstage.unmasked)
        name, line = shown_name(play, member), member.line if id == member.id else ""
        play.log("" if id in met else line, who=_("On stage: {name}.", name=name))
        play.mark(face=name, meets=id not in met)
        if id not in met:
            play.amend_backstage(met=(*met, id))
    if numbers:
        put_on_table(play, member, characters_of(play, member))


def put_on_table(play: Play[Any], member: CastMember, characters: Iterable[Any]) -> None:
    casting = game_of(play).casting
    for each in characters:
        if each.id not in play.world.characters() or getattr(each, "hidden", False):
            casting.enter(play, each)
    forget_offstage(play, member.characters)
    rename_characters(play, member)
    set_veiled(play, at_table(play, member), veiled=not member.shows_numbers)


def rename_characters(play: Play[Any], member: CastMember) -> None:
    """Give a member's characters the name that players know the member by."""
    name = shown_name(play, member)
    for number, id in enumerate(member.characters, start=1):
        wanted, character = (
            joined((name, number)) if number > 1 else name,
            play.world.characters().get(id),
        )
        if character and character.name != wanted:
            game_of(play).casting.rename(play, id, wanted)


def set_veiled(play: Play[Any], ids: Iterable[str], *, veiled: bool) -> None:
    old, everyone = play.state.scenery.veiled, play.world.characters()
    wanted = dict.fromkeys(old, True) | dict.fromkeys(ids, veiled)
    if (new := tuple(id for id in wanted if wanted[id] and id in everyone)) != old:
        play.amend_scenery(veiled=new)


def why_must_stay(view: Position[Any], member: CastMember) -> str:
    reasons = (game_of(view).casting.why_must_stay(view, id) for id in at_table(view, member))
    return next(filter(None, reasons), "")


def send_off(play: Play[Any], member: CastMember) -> None:
    for id in at_table(play, member):
        _keep_offstage(play, id, play.world.characters()[id])
        game_of(play).casting.leave(play, id)
    _leave_stage(play, member)


def change_sides(play: Play[Any], member: CastMember) -> None:
    """Follow a change to whether a member who has been played is friendly."""
    casting, everyone = game_of(play).casting, play.world.characters()
    for each in characters_of(play, member) if has_been_played(play, member) else ():
        character = casting.on_side(each, friendly=member.friendly)
        if each.id in everyone:
            play.put_character(character)
        else:
            _keep_offstage(play, each.id, character)


def keep_departed(play: Play[Any]) -> None:
    """Keep any of the cast whom a game's own rule has just taken off the table, as they were."""
    members, before = play.campaign.members_by_character, play.before.state.world
    if not members or before is play.world:
        return
    for id in before.characters().keys() - play.world.characters().keys():
        if id in members and id not in play.state.backstage.offstage and id not in play.discarded:
            _keep_offstage(play, id, before.characters()[id])
            if not at_table(play, members[id]):
                _leave_stage(play, members[id])


def discard_characters(play: Play[Any], member: CastMember) -> None:
    """Forget what has happened to a member's characters, so that they are next made afresh."""
    for id in at_table(play, member):
        game_of(play).casting.leave(play, id)
    play.discarded.update(member.characters)
    play.revoke(lambda modifier: modifier.holder in member.characters)
    forget_offstage(play, member.characters)


def forget_offstage(play: Play[Any], ids: tuple[str, ...]) -> None:
    if any(id in (offstage := play.state.backstage.offstage) for id in ids):
        play.amend_backstage(offstage={id: each for id, each in offstage.items() if id not in ids})


def _leave_stage(play: Play[Any], member: CastMember) -> None:
    stage = play.state.scenery.stage
    others = tuple(id for id in stage.cast if id != member.id)
    play.amend_scenery(stage=replace(stage, cast=others))


def _keep_offstage(play: Play[Any], id: str, character: Any) -> None:
    play.amend_backstage(offstage={**play.state.backstage.offstage, id: packed(play, character)})


def packed(view: Position[Any], character: Any) -> str:
    """Return a character as text, which saving a move needn't look inside."""
    aside = game_of(view).casting.put_aside(character)
    data, recipes = with_recipes(dump(aside), aside, game_of(view).package)
    text = f"{view.world.rosters[type(character)]} {to_json(data).decode()}"
    return text + _PHRASES + to_json(recipes["0"]).decode() if recipes else text


def unpacked(view: Position[Any], sheet: str) -> Any:
    sheet, __, recipes = sheet.partition(_PHRASES)
    roster, __, text = sheet.partition(" ")
    kinds = {name: kind for kind, name in view.world.rosters.items()}
    character = roster in kinds and load_json(kinds[roster], text, _("A cast member's sheet"))
    if not game_of(view).casting.can_be_cast(character) or not character:
        raise BadInput(_("A cast member's sheet is damaged: it isn't a foe of this game."))
    phrases = load_json(Json, recipes or "{}", _("A cast member's sheet"))
    return opened(character, phrases, game_of(view).package)
