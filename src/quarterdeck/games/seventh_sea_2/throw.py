"""One Hero's roll, from choosing a Trait and a Skill until its Raises are spent.

On its own it is a roll from the sheet, with a counter. A Risk is several of these, with stakes.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal

from quarterdeck.dice import limits
from quarterdeck.dice.raises import Grouping, group
from quarterdeck.dice.syntax import Raises
from quarterdeck.engine.fields import Args, Choice, Field, Number, Option, Toggle
from quarterdeck.engine.modifiers import Tally
from quarterdeck.engine.moves import Move, Preview, Prompt, Step
from quarterdeck.engine.procedure import Procedure
from quarterdeck.engine.roll import Roll
from quarterdeck.games.seventh_sea_2.pool import counting, hero_pool
from quarterdeck.games.seventh_sea_2.sheet import SKILLS
from quarterdeck.games.seventh_sea_2.world import Hero, Sight, Theah, Turn, amend_hero
from quarterdeck.words import counted

_NO_DICE = Grouping(0, (), ())


@dataclass(frozen=True, kw_only=True)
class Throw(Procedure[Theah]):
    kind = "throw"

    roller: str
    stage: Literal["choosing", "rolling", "rolled"] = "choosing"
    # What the roller is told while choosing, and the Raises that would cover it all.
    stakes: str = ""
    goal: int | None = None
    approach: str = ""
    pool: str = ""
    counting: Raises | None = None
    grouping: Grouping = _NO_DICE
    spent: int = 0

    @property
    def title(self) -> str:
        return "roll"

    @property
    def left(self) -> int:
        return self.grouping.raises - self.spent

    def moves(self, view: Sight) -> Iterator[Move[Theah]]:
        if self.stage == "choosing":
            yield Approach(view, self.roller, self)
        elif self.stage == "rolled" and not self.parent:
            if self.left:
                yield CountOff(view, self.roller, self)
            yield PutAway(view, self.roller, self)

    def resume(self, play: Turn, child: Procedure[Theah]) -> None:
        assert isinstance(child, Roll) and self.counting
        rules = self.counting
        grouping = Grouping(child.total, (), ())
        if child.faces:
            grouping = group(map(rules.worth, child.faces), rules.target, rules.double)
        play.put(replace(self, stage="rolled", grouping=grouping))
        dice = counted(
            rules.number, *(("real die", "real dice") if child.real else ("die", "dice"))
        )
        play.log(
            f"rolls {dice}: {self.pool}.",
            who=play.name_of(self.roller),
            upshot=f"{counted(grouping.raises, 'Raise')}.",
            kind="roll",
        )

    def skip(self, play: Turn, actor: str) -> None:
        play.cancel(self)


def throw_of(view: Sight, roller: str) -> Throw | None:
    return next((throw for throw in view.running(Throw) if throw.roller == roller), None)


class _Rolling(Move[Theah]):
    """Choosing the dice, whether in a Risk or straight from the sheet."""

    @property
    def hero(self) -> Hero:
        return self.view.world.heroes[self.actor]

    def goal(self) -> int | None:
        return None

    def fields(self, args: Args) -> Iterator[Field]:
        hero = self.hero
        traits, skills = hero.sheet.traits, hero.sheet.skills
        options = tuple(Option(trait, f"{trait} {rank}") for trait, rank in traits.items())
        yield Choice("trait", "Trait", options, max(traits, key=traits.__getitem__))
        known = [Option(skill, f"{skill} {rank}") for skill, rank in skills.items()]
        others = [Option(skill, f"{skill} 0", rare=True) for skill in SKILLS if skill not in skills]
        best = max(skills, key=lambda s: skills[s] + (s not in hero.skills_used), default="")
        yield Choice("skill", "Skill", (*known, *others), best)
        yield Toggle("flair", "Flair, +1 die", hint="for describing it with style")
        if hero.hero_points:
            most = min(hero.hero_points, limits.RAISE_DICE)
            yield Number("hero_points", "Hero Points, +1 die each", 0, most)

    def preview(self, args: Args) -> Preview:
        pool = self._pool(args)
        rules = counting(self.hero, pool)
        button = f"Roll {counted(rules.number, 'die', 'dice')}"
        too_many = pool.total > limits.RAISE_DICE
        against = f"A pool holds at most {limits.RAISE_DICE} dice." if too_many else ""
        return Preview(button, against=against, roll=str(rules), pool=pool, goal=self.goal())

    def throw(self, play: Turn, throw: Throw, args: Args) -> None:
        pool, skill = self._pool(args), args.text("skill")
        hero = play.world.heroes[self.actor]
        rules = counting(hero, pool)
        amend_hero(
            play,
            hero.id,
            hero_points=hero.hero_points - args.number("hero_points"),
            skills_used=tuple(dict.fromkeys((*hero.skills_used, skill))),
        )
        approach = f"{args.text('trait')} + {skill}"
        play.put(replace(throw, stage="rolling", approach=approach, pool=str(pool), counting=rules))
        label = f"Roll {counted(rules.number, 'die', 'dice')}"
        play.start(Roll[Theah](roller=hero.id, expr=str(rules), label=label), throw)

    def _pool(self, args: Args) -> Tally:
        return hero_pool(
            self.hero,
            args.text("trait"),
            args.text("skill"),
            flair=args.toggle("flair"),
            hero_points=args.number("hero_points"),
        )


class Approach(_Rolling, Prompt[Theah, Throw]):
    name = "approach"

    def label(self) -> str:
        return "How do you go about it?"

    def hint(self) -> str:
        return self.procedure.stakes

    def goal(self) -> int | None:
        return self.procedure.goal

    def apply(self, play: Turn, args: Args) -> None:
        self.throw(play, self.procedure, args)


def sheet_rolls(view: Sight) -> Iterator[Move[Theah]]:
    return (RollFromSheet(view, id) for id in view.world.heroes)


class RollFromSheet(_Rolling):
    name = "sheet-roll"

    @property
    def piece(self) -> str:
        return self.actor

    def label(self) -> str:
        return f"Roll for {self.hero.name}"

    def withheld(self) -> str:
        throw = throw_of(self.view, self.actor)
        if throw and (throw.parent or throw.stage != "rolled"):
            return f"{self.hero.name} is in the middle of a roll. Finish that first."
        return ""

    def apply(self, play: Turn, args: Args) -> None:
        if earlier := throw_of(play, self.actor):
            play.cancel(earlier)
        self.throw(play, play.start(Throw(roller=self.actor)), args)


class CountOff(Step[Theah, Throw]):
    name = "count-off"

    @property
    def turn(self) -> str:
        return str(self.procedure.spent)

    def label(self) -> str:
        return "Spend a Raise"

    def apply(self, play: Turn, args: Args) -> None:
        throw = play.put(replace(self.procedure, spent=self.procedure.spent + 1))
        play.log(f"spends a Raise, and has {throw.left} left.", who=play.name_of(self.actor))


class PutAway(Step[Theah, Throw]):
    name = "put-away"

    def label(self) -> str:
        return "Put the dice away"

    def apply(self, play: Turn, args: Args) -> None:
        play.log("puts the dice away.", who=play.name_of(self.actor))
        play.cancel(self.procedure)
