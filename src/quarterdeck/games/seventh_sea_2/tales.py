"""What an adventure for this game can have ready: Risks, fights, duels and intervals."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Literal

import pydantic

from quarterdeck.engine.adventure import Adventure, Setup
from quarterdeck.engine.fields import Args
from quarterdeck.engine.modifiers import Modifier
from quarterdeck.engine.seats import AUTOPILOT, GM
from quarterdeck.engine.strict import Mistakes
from quarterdeck.files.fitting import usually
from quarterdeck.games.seventh_sea_2.action_scene import ActionScene
from quarterdeck.games.seventh_sea_2.advantages import Stat
from quarterdeck.games.seventh_sea_2.antagonists import Antagonist
from quarterdeck.games.seventh_sea_2.bout import is_trained
from quarterdeck.games.seventh_sea_2.characters import MOST_STRENGTH, Count
from quarterdeck.games.seventh_sea_2.duel import Duel
from quarterdeck.games.seventh_sea_2.hand import unavailable
from quarterdeck.games.seventh_sea_2.parting_shot import PartingShot
from quarterdeck.games.seventh_sea_2.risk import Risk
from quarterdeck.games.seventh_sea_2.scenes import NextScene, under_way
from quarterdeck.games.seventh_sea_2.setting_up import brief
from quarterdeck.games.seventh_sea_2.skills import ALL_SKILLS, in_core, is_blade
from quarterdeck.games.seventh_sea_2.stakes import Stakes
from quarterdeck.games.seventh_sea_2.throw import call_for_roll
from quarterdeck.games.seventh_sea_2.world import Sight, Turn, amend_character, clear_outcomes
from quarterdeck.words import counted, listed


@dataclass(frozen=True, kw_only=True)
class Peril(Setup):
    """For every free Hero but those left `out`, or for `one`: a Hero's id, or anyone."""

    kind: Literal["risk", "fight", "duel", "interval"] = "risk"
    one: str = ""
    out: tuple[str, ...] = ()
    intent: str = ""
    wounds: Count = 0
    consequences: tuple[str, ...] = ()
    skill: Annotated[str, usually(ALL_SKILLS)] = ""
    # The dice of a parting shot, which deals a Wound for each Raise.
    shot: Annotated[int, pydantic.Field(ge=0, le=MOST_STRENGTH)] = 0
    # How many Heroes its Brutes are meant for. With more or fewer, they are scaled to match.
    written_for: Count = 0
    # For an interval: all harm heals, and each Hero gains a reroll for the scene from this.
    heals: bool = False
    reroll: str = ""
    # Those who take part lose the reroll that came from this.
    without: str = ""

    def begin(self, play: Turn, opponents: Sequence[Antagonist], chooser: str) -> bool:
        if self.kind == "interval":
            self._interval(play)
            return True
        if not (heroes := self._heroes(play)):
            return False
        clear_outcomes(play)
        play.revoke(lambda each: each.source == self.without and each.holder in heroes)
        if self.shot:
            PartingShot(hero=heroes[0], dice=self.shot).fire(play)
        foes = self._bring_on(play, opponents, len(heroes))
        stakes = Stakes(self.intent, self.wounds, self.consequences, skill=self._skill(play))
        if self.kind == "duel":
            play.start(Duel(cast=(heroes[0], foes[0]))).begin_round(play)
        elif self.kind == "fight":
            heading = f"Fight with {listed(dict.fromkeys(each.name for each in opponents))}"
            scene = ActionScene(cast=(*heroes, *foes), heading=heading, stakes=stakes)
            play.start(scene).begin_round(play)
        else:
            names, cost = listed(map(play.name_of, heroes)), str(stakes) or "nothing"
            play.log(f"A Risk for {names}. It costs {cost}.")
            risk = play.start(Risk(cast=tuple(heroes), stakes=stakes))
            for id in heroes:
                call_for_roll(play, risk, id, occasion="risk")
            brief(play, risk)
        return True

    def __post_init__(self) -> None:
        if self.kind in ("fight", "duel") and not self.against:
            raise ValueError(f"a {self.kind} needs someone to be against")

    def _heroes(self, play: Turn) -> list[str]:
        free = [id for id in play.world.heroes if id not in self.out and not unavailable(play, id)]
        fit = [id for id in free if not play.world.is_down(id)]
        if not (self.one or self.kind == "duel"):
            return free if fit else []
        return [max(fit, key=lambda id: (id == self.one, *self._claim(play, id)))] if fit else []

    def _claim(self, view: Sight, id: str) -> tuple[int, ...]:
        """A duel falls to the best blade. Anything else goes round the players, ablest first."""
        hero, played = view.world.heroes[id], view.seat_of(id) not in (GM, AUTOPILOT)
        skills, skill = hero.sheet.skills, self._skill(view)
        if self.kind == "duel":
            blade = max((rank for name, rank in skills.items() if is_blade(name)), default=0)
            return is_trained(view, id), blade, played
        return played, -len(hero.skills_used), skills.get(skill, 0)

    def _skill(self, view: Sight) -> str:
        return in_core(self.skill) if view.world.core else self.skill

    def _bring_on(self, play: Turn, opponents: Sequence[Antagonist], heroes: int) -> list[str]:
        foes = []
        for written in opponents:
            met = written.scaled(heroes, self.written_for)
            foes += met.bring_on(play)
            if met != written:
                play.log(
                    f"{met.name}: {counted(met.squads, 'Squad')} of {met.strength} for "
                    f"{counted(heroes, 'Hero', 'Heroes')}, in place of {written.squads} of "
                    f"{written.strength} for a party of {self.written_for}.",
                    only=(),
                )
        return foes

    def _interval(self, play: Turn) -> None:
        # A reroll alone is help within this scene, which must keep its Blessings and Wounds.
        if (self.heals or not self.reroll) and not under_way(play):
            NextScene(play, GM).apply(play, Args())
            world = play.world
            standing = {id: each for id, each in world.villains.items() if not world.is_down(id)}
            play.amend(villains=standing, squads={} if self.heals else world.squads)
        for id in play.world.heroes:
            if self.heals:
                amend_character(play, id, wounds=0, dramatic_wounds=0)
            if self.reroll:
                play.grant(Modifier(self.reroll, Stat.REROLL.value, holder=id, until="scene"))


@dataclass(frozen=True, kw_only=True)
class Tale(Adventure):
    setups: tuple[Peril, ...] = ()
    opponents: tuple[Antagonist, ...] = ()

    def problems(self) -> Mistakes:
        yield from super().problems()
        brutes = {each.id for each in self.opponents if each.squads}
        for number, setup in enumerate(self.setups):
            if setup.kind == "duel" and (setup.against[0] in brutes or setup.against[1:]):
                yield ("setups", number, "against"), "a duel is against one Villain, with no squads"
