"""A ship's crew: dividing them into Squads, and which Heroes sail with them."""

from collections.abc import Iterator
from dataclasses import replace

from quarterdeck.sdk import (
    Args,
    Choice,
    Field,
    Many,
    Number,
    Option,
    Preview,
    joined,
    listed,
    named,
    without,
)
from ..characters.character import MOST_STRENGTH, Squad
from ..combat.rounds import Round
from ..gm.cast_and_stakes import tell_stakes
from ..gm.foes import unused_name
from ..rolls.hand import engagement_of
from ..words import N_, _
from ..world import Play, party
from .on_ship import EditOnShip, OnShip

_SQUADS = {"first": N_("First Squad"), "second": N_("Second Squad")}
_NOBODY = "nobody"


def disband(play: Play, squad: str) -> None:
    """Take a crew's Squad off the table. The ship's `crew` already counts its members."""
    play.revoke(lambda modifier: modifier.holder == squad)
    play.amend(squads=without(play.world.squads, squad))


class Muster(OnShip):
    name = "muster"
    subtitle = N_("Squads fight and board as Brutes do. Whoever falls is lost to the crew.")

    def label(self) -> str:
        return _("Divide {ship}'s crew into Squads", ship=self.whom)

    def _standing(self) -> list[Squad]:
        return [squad for squad in self.world.crew_squads(self.target) if squad.strength]

    def withheld(self) -> str:
        scene = engagement_of(self.view, self.target)
        if any(engagement_of(self.view, squad.id) for squad in self._standing()):
            return _("Her Squads are fighting. Divide them again when that is over.")
        if isinstance(scene, Round) and scene.phase != "acting":
            return _("The Brutes are attacking. Wait for the next Round.")
        return "" if self.ship.crew else _("{ship} has no crew.", ship=self.whom)

    def fields(self, args: Args) -> Iterator[Field]:
        left = self.ship.crew
        now = [squad.strength for squad in self._standing()] or [left - left // 2, left // 2]
        for (name, label), strength in zip(_SQUADS.items(), (*now, 0), strict=False):
            yield Number(name, label, 0, min(left, MOST_STRENGTH), strength)
            left -= args.number(name)

    def _strengths(self, args: Args) -> list[int]:
        return list(filter(None, map(args.number, _SQUADS)))

    def preview(self, args: Args) -> Preview:
        strengths = self._strengths(args)
        left = self.ship.crew - sum(strengths)
        rest = (
            _("That leaves {number} of the crew to work the ship.", number=left)
            if left
            else _("That is all of them.")
        )
        idle = "" if strengths or self._standing() else _("Put somebody in a Squad.")
        return Preview(_("Muster them") if strengths else _("Stand them down"), rest, idle)

    def apply(self, play: Play, args: Args) -> None:
        ship, strengths, standing = self.ship, self._strengths(args), self._standing()
        for squad in standing[len(strengths) :]:
            self.record(
                play,
                _(
                    "{who} sends {squad} back to work aboard {ship}.",
                    who=play.mover,
                    squad=squad.name,
                    ship=ship.name,
                ),
            )
            disband(play, squad.id)
        for squad, strength in zip(standing, strengths, strict=False):
            play.amend_character(squad.id, strength=strength, size=strength)
        joining = [self._new_squad(play, strength) for strength in strengths[len(standing) :]]
        mustered = (each for each in play.world.crew_squads(ship.id) if each.strength)
        size = N_("{squad} (Strength {number})")
        if sizes := listed(_(size, squad=each.name, number=each.strength) for each in mustered):
            self.record(play, _("{who} musters {squads}.", who=play.mover, squads=sizes))
        if isinstance(scene := engagement_of(play, ship.id), Round):
            tell_stakes(play, play.put(replace(scene, cast=(*scene.cast, *joining))))

    def _new_squad(self, play: Play, strength: int) -> str:
        ship, id = self.ship, play.new_id("squad")
        name = _("{ship}'s crew", ship=ship.name)
        second = ship.hidden and play.world.crew_squads(ship.id)
        name = joined((name, 2)) if second else unused_name(play, name)
        squad = Squad(id=id, name=name, strength=strength, size=strength, ship=ship.id)
        play.put_character(replace(squad, ally=ship.ally, hidden=ship.hidden))
        if play.has_hidden_numbers(ship.id):
            play.amend_scenery(veiled=(*play.state.scenery.veiled, id))
        return id


class ChooseCompany(EditOnShip):
    name = "aboard"
    subtitle = N_(
        "Her Critical Hits change the Sailing of those aboard. The captain orders her Squads."
    )

    def label(self) -> str:
        return _("Say who is aboard {ship}", ship=self.whom)

    def withheld(self) -> str:
        return "" if party(self.view) else _("There are no Heroes yet.")

    def fields(self, args: Args) -> Iterator[Field]:
        heroes = party(self.view)
        aboard = [id for id in heroes if id not in self.ship.ashore]
        yield Many("aboard", _("Aboard"), named(self.view, heroes), aboard)
        options = (Option(_NOBODY, _("Nobody")), *named(self.view, heroes))
        yield Choice("captain", _("Captain"), options, self.ship.captain)

    def write(self, play: Play, args: Args) -> None:
        ashore = tuple(id for id in party(play) if id not in args.many("aboard"))
        captain = "" if args.text("captain") == _NOBODY else args.text("captain")
        play.amend_character(self.target, ashore=ashore, captain=captain)
