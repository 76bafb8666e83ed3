"""A character's face, which is a portrait or a device, and the move that changes it."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from quarterdeck.errors import BadInput
from quarterdeck.words import N_, _
from ..core.fields import Args, Choice, Field, Option
from ..core.game import game_of
from ..core.moves import Move, Preview, Topic
from ..core.play import Play
from ..core.position import Position
from ..core.records import CastMember, link_key
from ..core.scenery import Look
from ..core.seats import ANYONE
from ..core.state import W
from .devices import CHOICES, PART_NAMES, Device, device_from_name, read_device
from .pictures import picture_options

_NO_PORTRAIT = "none"
_LABELS = Device(N_("Symbol"), N_("Pattern"), N_("Colour"), N_("Second colour"))


def look_of(view: Position[Any], id: str) -> Look:
    return view.state.scenery.looks.get(id) or Look()


def device_of(view: Position[Any], id: str) -> Device:
    if chosen := look_of(view, id).device:
        with suppress(BadInput):
            return read_device(chosen)
    member = view.campaign.members_by_character.get(id)
    return device_from_name(shown_name(view, member) if member else view.name_of(id))


def device_art(view: Position[Any], device: Device) -> str:
    return f"device/{game_of(view).theme.devices}/{device}"


def face_of(view: Position[Any], id: str) -> str:
    """Name a character's portrait, or else their device, as `Option.art` does."""
    member = view.campaign.members_by_character.get(id)
    portrait = look_of(view, id).portrait or (member.portrait if member else "")
    has_portrait = portrait and portrait in view.pictures
    return portrait if has_portrait else device_art(view, device_of(view, id))


def face_called(view: Position[Any], name: str) -> str:
    """Name the face of whoever has this name. Anyone with no sheet gets a device from it."""
    if ids := [id for id, each in view.world.characters().items() if each.name == name]:
        return face_of(view, ids[0])
    member = view.campaign.cast.get(view.campaign.ids_by_name.get(link_key(name), ""))
    has_portrait = member and member.portrait and member.portrait in view.pictures
    return member.portrait if member and has_portrait else device_art(view, device_from_name(name))


def shown_name(view: Position[Any], member: CastMember) -> str:
    """Return the name that players know a member of the cast by, or will on meeting them."""
    if not view.is_gm or not member.alias:
        return member.name
    return member.known_as(unmasked=member.id in view.state.backstage.unmasked)


def face_of_member(view: Position[Any], member: CastMember) -> str:
    if here := [id for id in member.characters if id in view.world.characters()]:
        return face_of(view, here[0])
    if member.portrait and member.portrait in view.pictures:
        return member.portrait
    return device_art(view, device_from_name(shown_name(view, member)))


def cast_on_stage(view: Position[Any]) -> list[CastMember]:
    cast = view.campaign.cast
    return [cast[id] for id in view.state.scenery.stage.cast if id in cast]


def set_look(play: Play[Any], id: str, look: Look) -> None:
    looks = {**play.state.scenery.looks, id: look}
    here = play.world.characters()
    play.amend_scenery(looks={id: each for id, each in looks.items() if id in here})


def may_change_look(view: Position[Any], id: str) -> bool:
    """A player changes their own characters, and a ship or anything else that the party shares."""
    return view.may_act_for(id) or (
        view.seat in view.seats and id in game_of(view).shared_by_party(view.world)
    )


def look_moves(view: Position[W], picture: str = "") -> Iterator[Move[W]]:
    if any(may_change_look(view, id) for id in view.world.characters()):
        yield UseAsPortrait(view, ANYONE, picture) if picture else ChangeLook(view, ANYONE)


class ChangeLook(Move[W]):
    name = "look"
    topic = Topic.STAGE
    title = N_("Change a portrait or emblem")
    takes_picture = "portrait"

    def whose(self) -> Choice:
        view = self.view
        ids = [id for id in self.world.characters() if may_change_look(view, id)]
        usual = next(iter(view.held_by(view.seat)), "")
        return Choice("who", _("Whose"), tuple(Option(id, view.name_of(id)) for id in ids), usual)

    def fields(self, args: Args) -> Iterator[Field]:
        view = self.view
        yield self.whose()
        portrait, device = look_of(view, args["who"]).portrait, device_of(view, args["who"])
        none = Option(_NO_PORTRAIT, _("The emblem"), art=device_art(view, device))
        portraits = (none, *picture_options(view, in_view=5, also=portrait))
        yield Choice("portrait", _("Portrait"), portraits, portrait, follows="who")
        if args["portrait"] == _NO_PORTRAIT:
            for part, label, choices in zip(Device._fields, _LABELS, CHOICES, strict=True):
                drawn = {each: device._replace(**{part: each}) for each in choices}
                options = (
                    Option(each, PART_NAMES[each], art=device_art(view, drawn[each]))
                    for each in choices
                )
                yield Choice(part, label, tuple(options), getattr(device, part), follows="who")
                device = drawn[args[part]]

    def look(self, args: Args) -> Look:
        if args["portrait"] != _NO_PORTRAIT:
            return Look(look_of(self.view, args["who"]).device, args["portrait"])
        return Look(str(Device(*(args[part] for part in Device._fields))))

    def preview(self, args: Args) -> Preview:
        look = self.look(args)
        if look.portrait:
            return Preview(
                _("Save"), _("Everyone who can see them will see it."), art=look.portrait
            )
        return Preview(_("Save"), art=device_art(self.view, read_device(look.device)))

    def apply(self, play: Play[W], args: Args) -> None:
        id, look = args["who"], self.look(args)
        set_look(play, id, look)
        is_public = id in play.world.seen_by(frozenset()).characters()
        told = N_("{who} has a new portrait.") if look.portrait else N_("{who} has a new emblem.")
        play.log(_(told, who=play.name_of(id)), kind="table", only=None if is_public else [id])


@dataclass
class UseAsPortrait(ChangeLook[W]):
    title = N_("Use as a portrait")
    takes_picture = ""

    picture: str

    @property
    def piece(self) -> str:
        return self.picture

    def fields(self, args: Args) -> Iterator[Field]:
        yield self.whose()

    def look(self, args: Args) -> Look:
        return Look(look_of(self.view, args["who"]).device, self.picture)
