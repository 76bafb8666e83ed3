"""Adding a Quality to an adventurer, who can have up to two beside each Attribute."""

from collections import Counter
from collections.abc import Iterator

from quarterdeck.sdk import (
    Args,
    Choice,
    Field,
    Option,
    Preview,
    Text,
    Topic,
    nothing_to_add,
    tell,
    term,
)
from ..effects.effect import ATTRIBUTES
from ..words import N_, _
from ..world import AdventurerMove, Play
from .character import QUALITIES_EACH, Adventurer, Quality


def room_for_a_quality(adventurer: Adventurer) -> tuple[Option, ...]:
    held = Counter(each.attribute for each in adventurer.qualities)
    return tuple(Option(name, term(name)) for name in ATTRIBUTES if held[name] < QUALITIES_EACH)


class AddQuality(AdventurerMove):
    name = "add-quality"
    topic = Topic.SHEET
    title = N_("Add a Quality")
    subtitle = N_("It can be moved or removed only when you rank up.")

    @property
    def piece(self) -> str:
        return f"{self.actor}:qualities"

    def withheld(self) -> str:
        if rule := self.adventurer.quality_ban:
            return rule
        has_room = room_for_a_quality(self.adventurer)
        return "" if has_room else _("Six is the most: two for each Attribute.")

    def fields(self, args: Args) -> Iterator[Field]:
        yield Text("name", _("Quality"), limit=40, hint=_("Stubborn, or Raised by crabs"))
        yield Choice("attribute", _("Write it beside"), room_for_a_quality(self.adventurer))

    def preview(self, args: Args) -> Preview:
        return Preview() if args["name"] else nothing_to_add()

    def apply(self, play: Play, args: Args) -> None:
        adventurer = play.world.party[self.actor]
        if not args["name"]:
            play.log(_("{who} adds no Quality.", who=adventurer.name))
            return
        play.amend_character(self.actor, qualities=(*adventurer.qualities, Quality(**args)))
        tell(
            play,
            _("{who} has a new Quality: **{quality}.**", who=adventurer.name, quality=args["name"]),
        )
