"""Adding and settling Villains' Schemes, which only the GM sees."""

from collections.abc import Iterator
from dataclasses import dataclass

from quarterdeck.sdk import (
    GM,
    Args,
    Choice,
    Field,
    Move,
    Number,
    Option,
    Preview,
    Text,
    Topic,
    nothing_to_add,
    sentence,
    too_many,
    without,
)
from ..characters.character import MOST_STRENGTH
from ..combat.wound_moves import OnCharacter
from ..words import N_, _, pgettext
from ..world import Play, Position, Scheme, World

_SUCCEEDS, _FOILED, _DROPPED = "succeeds", "is foiled", "is dropped"
_TOLD = {
    _SUCCEEDS: N_("{who} “{scheme}” succeeds. **Influence {number}.**"),
    _FOILED: N_("{who} “{scheme}” is foiled. **Influence {number}.**"),
    _DROPPED: N_("{who} “{scheme}” is dropped. **Influence {number}.**"),
}


def scheme_moves(view: Position) -> Iterator[Move[World]]:
    yield from (AddScheme(view, GM, id) for id in view.world.villains)
    # A Villain's Schemes wait for them while they are offstage.
    here = (id for id, each in view.world.schemes.items() if each.villain in view.world.villains)
    yield from (SettleScheme(view, GM, id) for id in here)


class AddScheme(OnCharacter):
    name = "scheme"
    topic = Topic.SHEET
    tip = N_(
        "A Scheme is a Villain's secret plan. If it succeeds, the Villain gains the "
        "Influence at stake, and if it is foiled they lose it."
    )

    def label(self) -> str:
        return _("Add a Scheme for {name}", name=self.whom)

    def withheld(self) -> str:
        return too_many(len(self.world.schemes), _("Schemes"))

    def fields(self, args: Args) -> Iterator[Field]:
        world = self.world
        staked = sum(
            each.influence for each in world.schemes.values() if each.villain == self.target
        )
        yield Text("text", _("The Scheme"), hint=_("Poison the well"))
        yield Number(
            "influence",
            _("Influence at stake"),
            0,
            max(0, world.villains[self.target].influence - staked),
            1,
        )

    def preview(self, args: Args) -> Preview:
        return (
            Preview(_("Set it in motion"), _("Only you see it."))
            if args["text"]
            else nothing_to_add()
        )

    def apply(self, play: Play, args: Args) -> None:
        if not args["text"]:
            return
        scheme = Scheme(self.target, args["text"], args["influence"])
        play.amend(schemes={**play.world.schemes, play.new_id("scheme"): scheme})
        play.log(_("{who} schemes: {scheme}", who=self.whom, scheme=sentence(scheme.text)), only=())


@dataclass
class SettleScheme(Move[World]):
    name = "settle-scheme"
    topic = Topic.END

    scheme: str

    @property
    def piece(self) -> str:
        return self.scheme

    def label(self) -> str:
        return _("Settle “{scheme}”", scheme=self.world.schemes[self.scheme].text)

    def fields(self, args: Args) -> Iterator[Field]:
        stake = self.world.schemes[self.scheme].influence
        endings = (
            Option(
                _SUCCEEDS,
                _("It succeeds"),
                _("The Villain gains {number} Influence.", number=stake),
            ),
            Option(
                _FOILED, _("It is foiled"), _("The Villain loses {number} Influence.", number=stake)
            ),
            Option(_DROPPED, _("It is dropped"), _("Nothing is won or lost.")),
        )
        yield Choice("ending", pgettext("of a Scheme", "Ending"), endings, decisive=True)

    def apply(self, play: Play, args: Args) -> None:
        scheme, ending = play.world.schemes[self.scheme], args.text("ending")
        villain = play.world.villains[scheme.villain]
        change = scheme.influence * {_SUCCEEDS: 1, _FOILED: -1}.get(ending, 0)
        influence = max(0, min(villain.influence + change, MOST_STRENGTH))
        play.amend_character(villain.id, influence=influence)
        play.amend(schemes=without(play.world.schemes, self.scheme))
        who = _("{name}:", name=villain.name)
        play.log(_(_TOLD[ending], who=who, scheme=scheme.text, number=influence), only=())
