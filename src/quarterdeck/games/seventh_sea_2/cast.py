"""Bringing Heroes to the table, correcting them, and sending them off."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from quarterdeck.engine.fields import Args, Choice, Field, Number, Option
from quarterdeck.engine.gm_moves import Edit
from quarterdeck.engine.moves import Move, Place
from quarterdeck.engine.seats import ANYONE, GM
from quarterdeck.games.seventh_sea_2.death_spiral import SEEING_RED, TIERS
from quarterdeck.games.seventh_sea_2.sheet import HIGHEST_SKILL, HIGHEST_TRAIT, TRAITS, Sheet
from quarterdeck.games.seventh_sea_2.throw import throw_of
from quarterdeck.games.seventh_sea_2.world import MOST_POINTS, Hero, Sight, Theah, Turn, amend_hero


def cast_moves(view: Sight) -> Iterator[Move[Theah]]:
    yield PickHero(view, ANYONE)
    for id in view.world.heroes:
        yield EditHero(view, GM, id)
        yield Dismiss(view, GM, id)


class PickHero(Move[Theah]):
    name = "pick"

    @property
    def id(self) -> str:
        return self.name

    @property
    def piece(self) -> str:
        return "cast" if self.view.is_gm else ""

    @property
    def place(self) -> Place:
        unseated = not (self.view.is_gm or self.view.held_by(self.view.seat))
        return Place.PROMPT if unseated else super().place

    def label(self) -> str:
        return "Who will you play?" if self.place is Place.PROMPT else "Add a Hero"

    def withheld(self) -> str:
        return "" if self._free() else "Every ready-made Hero is already at the table."

    def fields(self, args: Args) -> Iterator[Field]:
        options = tuple(Option(sheet.id, sheet.name, sheet.concept) for sheet in self._free())
        yield Choice("hero", "Hero", options, decisive=True)

    def apply(self, play: Turn, args: Args) -> None:
        sheet = play.content.all(Sheet)[args.text("hero")]
        hero = Hero(sheet=sheet, hero_points=play.world.options.hero_points)
        play.change(replace(play.world, heroes={**play.world.heroes, hero.id: hero}))
        play.hand(hero.id, play.seat)
        if play.is_gm:
            play.log("joins the story.", who=sheet.name)
        else:
            play.log(f"plays {sheet.name}.", who=play.seats[play.seat].name)

    def _free(self) -> list[Sheet]:
        sheets = self.view.content.all(Sheet).values()
        return [sheet for sheet in sheets if sheet.id not in self.view.world.heroes]


@dataclass
class _OnHero(Move[Theah]):
    hero_id: str

    @property
    def piece(self) -> str:
        return self.hero_id

    @property
    def hero(self) -> Hero:
        return self.view.world.heroes[self.hero_id]


class EditHero(_OnHero, Edit[Theah]):
    name = "edit"

    def label(self) -> str:
        return f"Edit {self.hero.name}"

    def subject(self) -> str:
        return self.hero.name

    def fields(self, args: Args) -> Iterator[Field]:
        hero = self.hero
        for trait, rank in hero.sheet.traits.items():
            yield Number(trait, trait, 1, HIGHEST_TRAIT, rank, rare=True)
        for skill, rank in hero.sheet.skills.items():
            yield Number(skill, skill, 0, HIGHEST_SKILL, rank, rare=True)
        yield Number("hero_points", "Hero Points", 0, MOST_POINTS, hero.hero_points)
        yield Number("wounds", "Wounds", 0, SEEING_RED + args.number("Resolve"), hero.wounds)
        yield Number("dramatic_wounds", "Dramatic Wounds", 0, TIERS, hero.dramatic_wounds)

    def write(self, play: Turn, args: Args) -> None:
        sheet = play.world.heroes[self.hero_id].sheet
        traits = {trait: args.number(trait) for trait in TRAITS}
        skills = {skill: args.number(skill) for skill in sheet.skills}
        amend_hero(
            play,
            self.hero_id,
            sheet=replace(sheet, traits=traits, skills=skills),
            **{name: args.number(name) for name in ("hero_points", "wounds", "dramatic_wounds")},
        )


class Dismiss(_OnHero):
    name = "dismiss"

    @property
    def place(self) -> Place:
        return Place.MENU

    def label(self) -> str:
        return f"Remove {self.hero.name} from the table"

    def withheld(self) -> str:
        busy = throw_of(self.view, self.hero_id)
        return f"{self.hero.name} has dice on the table. End that first." if busy else ""

    def apply(self, play: Turn, args: Args) -> None:
        play.log("leaves the story.", who=self.hero.name)
        heroes = {id: hero for id, hero in play.world.heroes.items() if id != self.hero_id}
        play.change(replace(play.world, heroes=heroes))
