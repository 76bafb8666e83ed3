"""Sorte: a Fate Witch blesses or curses one Skill until the scene ends, and never does both."""

from collections.abc import Iterator
from dataclasses import dataclass

from quarterdeck.engine.fields import Args, Choice, Field, Number, Option
from quarterdeck.engine.modifiers import Modifier
from quarterdeck.engine.moves import Move, Preview, Prompt
from quarterdeck.games.seventh_sea_2.advantages import Lingering, Stat
from quarterdeck.games.seventh_sea_2.approach import cannot_roll
from quarterdeck.games.seventh_sea_2.hand import Engagement, Hand, unavailable
from quarterdeck.games.seventh_sea_2.skills import all_skills, is_blade
from quarterdeck.games.seventh_sea_2.throw import call_for_roll
from quarterdeck.games.seventh_sea_2.world import Sight, Theah, Turn, amend_character
from quarterdeck.games.seventh_sea_2.wounds import end_round
from quarterdeck.words import counted

BLESSING, CURSE = "Blessing", "Curse"


@dataclass(frozen=True, kw_only=True)
class Ritual(Engagement):
    kind = "ritual"

    weave: str
    target: str
    skill: str

    def moves(self, view: Sight) -> Iterator[Move[Theah]]:
        if self.all_ready(view):
            yield Complete(view, self.cast[0], self)

    def advance(self, play: Turn) -> None:
        if self.target not in play.world.characters() or any(h.done for h in self.hands(play)):
            play.log("The ritual is broken off.")
            play.finish(self)

    def wind_up(self, play: Turn) -> None:
        end_round(play, self.cast)


class Complete(Prompt[Theah, Ritual]):
    name = "complete"

    @property
    def hand(self) -> Hand:
        return self.procedure.hands(self.view)[0]

    def label(self) -> str:
        return f"Finish the {self.procedure.weave}"

    def fields(self, args: Args) -> Iterator[Field]:
        if left := self.hand.left:
            yield Number("raises", "Raises, +1 die each", 0, left, left)

    def preview(self, args: Args) -> Preview:
        return Preview("Seal it", self._effect(1 + args.number("raises")))

    def apply(self, play: Turn, args: Args) -> None:
        ritual, dice, witch = self.procedure, 1 + args.number("raises"), play.name_of(self.actor)
        stat = Stat.DICE if ritual.weave == BLESSING else Lingering.CURSE
        source, until = f"{witch}'s {ritual.weave}", f"weave:{self.actor}"
        # Her new thread on a Skill takes the place of her old one.
        play.revoke(
            lambda m: (m.until, m.holder, m.when) == (until, ritual.target, (ritual.skill,))
        )
        play.grant(Modifier(source, stat, dice, (ritual.skill,), ritual.target, until))
        amend_character(play, self.actor, weaving=ritual.weave)
        play.log(f"lays her {ritual.weave}.", who=witch, upshot=self._effect(dice))
        play.finish(ritual)

    def _effect(self, dice: int) -> str:
        ritual, name = self.procedure, self.view.name_of(self.procedure.target)
        gain = counted(dice, "die", "dice")
        if ritual.weave == BLESSING:
            return f"{name} gains {gain} with {ritual.skill}, until the scene ends."
        return f"Opponents gain {gain} when {name} uses {ritual.skill}, until the scene ends."


def sorte_moves(view: Sight) -> Iterator[Move[Theah]]:
    for id, hero in view.world.heroes.items():
        if hero.sheet.sorte:
            yield Weave(view, id)
        if hero.weaving:
            yield LetGo(view, id)


class Weave(Move[Theah]):
    name = "sorte"

    @property
    def piece(self) -> str:
        return self.actor

    def label(self) -> str:
        return "Bless or curse"

    def withheld(self) -> str:
        return cannot_roll(self.view, self.actor) or unavailable(self.view, self.actor)

    def fields(self, args: Args) -> Iterator[Field]:
        view, world = self.view, self.view.world
        held = world.heroes[self.actor].weaving
        rule = f"She can't keep a Blessing and a Curse at once. Let the {held} go first."
        weaves = (
            Option(w, w, withheld=rule if held not in ("", w) else "") for w in (BLESSING, CURSE)
        )
        yield Choice("weave", "Weave a", tuple(weaves))
        blessing = args.text("weave") == BLESSING
        present = [id for id in (*world.heroes, *world.villains) if not world.is_hidden(id)]
        likely = (id for id in present if id != self.actor and (id in world.heroes) == blessing)
        yield Choice(
            "target", "On", tuple(Option(id, view.name_of(id)) for id in present), next(likely, "")
        )
        hero = world.heroes.get(args.text("target"))
        known = (
            list(hero.sheet.skills) if hero else [next(filter(is_blade, all_skills(world.core)))]
        )
        skills = (
            Option(each, each, rare=each not in known) for each in all_skills(world.core, known)
        )
        yield Choice("skill", "Skill", tuple(skills))

    def preview(self, args: Args) -> Preview:
        return Preview("Begin the ritual")

    def apply(self, play: Turn, args: Args) -> None:
        ritual = play.start(Ritual(cast=(self.actor,), **args))
        play.log(
            f"begins a {ritual.weave} on {play.name_of(ritual.target)}.",
            who=play.name_of(self.actor),
        )
        stakes = "It is worth 1 die, and 1 more for each Raise."
        call_for_roll(
            play, ritual, self.actor, occasion="sorte", question="Resolve + Sorte", stakes=stakes
        )


class LetGo(Move[Theah]):
    name = "let-go"

    @property
    def piece(self) -> str:
        return self.actor

    def label(self) -> str:
        return f"Let the {self.view.world.heroes[self.actor].weaving} go"

    def apply(self, play: Turn, args: Args) -> None:
        hero = play.world.heroes[self.actor]
        play.log(f"lets her {hero.weaving} go.", who=hero.name)
        unweave(play, self.actor)


def unweave(play: Turn, witch: str) -> None:
    play.expire(f"weave:{witch}")
    amend_character(play, witch, weaving="")
