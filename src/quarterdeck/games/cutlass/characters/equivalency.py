"""Equivalency: trading one resource for another."""

from collections.abc import Iterator, Mapping

from quarterdeck.sdk import Args, Choice, Field, OnActor, Option, Preview, joined, tell, term
from ..effects.clauses import Branch, Choose, Effects, For, If
from ..effects.cues import Cue, tasks_for
from ..effects.effect import Gain, Lose
from ..effects.effect_runner import EffectRunner, run_effects
from ..missions.stakes import most_wanted
from ..words import N_, _, pgettext
from ..world import Play, World, amend_mission, make_rolls, player_ids, unstaked, without_one

_PATRON = "patron"
EXCHANGES: Mapping[str, tuple[str, ...]] = {
    "Power": ("Sea", "Land", "Riches", "Goodwill"),
    "Riches": ("Sea", "Land"),
    "Goodwill": ("Sea", "Land"),
}


class Exchange(OnActor[World]):
    name = "exchange"
    title = N_("Exchange a resource")

    @property
    def costly(self) -> bool:
        return bool(self.world.mission and self.world.mission.on_quest)

    def hint(self) -> str:
        rates = _("Power buys anything. Riches and Goodwill buy Sea or Land.")
        cost = _("On the quest it takes a make-roll from everyone involved.")
        return f"{rates} {cost}" if self.costly else rates

    def sources(self) -> dict[str, str]:
        world = self.world
        own = {each: term(each) for each in unstaked(world, self.actor) if each in EXCHANGES}
        spare = world.mission.spare if world.mission else []
        return own | {
            f"{_PATRON}:{r}": _("The Patron's {resource}", resource=term(r))
            for r in spare
            if r in EXCHANGES
        }

    def withheld(self) -> str:
        if not self.sources():
            return _("It takes Power, Riches or Goodwill that isn't at stake.")
        if any(not each.parent for each in self.view.running(EffectRunner)):
            return _("Something else has to be settled first.")
        return self._cannot_pay(self.actor)

    def _cannot_pay(self, id: str) -> str:
        broke = self.costly and not make_rolls(self.view, id)
        return (
            _("{name} has no make-roll to pay with.", name=self.view.name_of(id)) if broke else ""
        )

    def fields(self, args: Args) -> Iterator[Field]:
        yield Choice("give", _("Give up"), tuple(Option(*each) for each in self.sources().items()))
        owner, __, given = args.text("give").rpartition(":")
        buys = tuple(Option(r, term(r)) for r in EXCHANGES[given])
        yield Choice(
            "get", pgettext("in exchange", "For"), buys, most_wanted(self.view, EXCHANGES[given])
        )
        if not owner:
            living = player_ids(self.view)
            takers = (
                Option(id, self.view.name_of(id), withheld=self._cannot_pay(id)) for id in living
            )
            yield Choice("to", _("Who gets it"), tuple(takers), self.actor)

    def preview(self, args: Args) -> Preview:
        owner, __, given = args.text("give").rpartition(":")
        whose = (
            _("This {resource} is the Patron's spare, not your own.", resource=term(given))
            if owner
            else ""
        )
        return Preview(
            _("Exchange {given} for {got}", given=term(given), got=term(args["get"])), whose
        )

    def apply(self, play: Play, args: Args) -> None:
        owner, __, given = args.text("give").rpartition(":")
        who, taker, mission = play.name_of(self.actor), args.text("to"), play.world.mission
        fee: Effects = (Lose(what="make-roll"),) if self.costly else ()
        if owner and mission:
            amend_mission(play, patron=(*without_one(mission.patron, given), args["get"]))
            tell(
                play,
                _(
                    "{who} turns the Patron's {given} into {got}.",
                    who=who,
                    given=term(given),
                    got=term(args["get"]),
                ),
            )
            deal = fee
        else:
            give = Lose(what="resource", among=(given,))
            deal = (give, *fee, Gain(what="resource", among=(args["get"],)))
            if taker != self.actor:
                swap = (For(who=self.actor, then=deal[:-1]), *fee, deal[-1])
                deal = (For(who=taker, then=(self._offer(given, args["get"], swap),)),)
            play.log(
                _(
                    "{who} would exchange {given} for {got}.",
                    who=who,
                    given=term(given),
                    got=term(args["get"]),
                )
            )
        run_effects(play, None, tasks_for(Cue(self.actor, N_("An exchange"), friend=taker), *deal))

    def _offer(self, given: str, got: str, swap: Effects) -> Choose:
        """Build the offer to the taker. It does nothing if the resource or a make-roll is gone."""
        question = _(
            "{name} would give up {given} to get you {got}.",
            name=self.view.name_of(self.actor),
            given=term(given),
            got=term(got),
        )
        if self.costly:
            question = joined((question, _("It costs you each a make-roll.")))
        taker = For(who="friend", then=(If(make_roll=self.costly, then=swap),))
        giver = For(who=self.actor, then=(If(owns=given, make_roll=self.costly, then=(taker,)),))
        accept = Branch(N_("Accept"), (giver,))
        return Choose(question=question, branches=(Branch(N_("Decline")), accept), terse=True)
