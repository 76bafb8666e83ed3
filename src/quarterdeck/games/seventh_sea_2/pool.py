"""How many dice a Hero rolls, and how they count."""

from quarterdeck.dice import limits
from quarterdeck.dice.syntax import Raises
from quarterdeck.engine.modifiers import Tally
from quarterdeck.games.seventh_sea_2.world import Hero


def hero_pool(hero: Hero, trait: str, skill: str, *, flair: bool, hero_points: int) -> Tally:
    return (
        Tally()
        .plus(trait, hero.sheet.traits[trait])
        .plus(skill, hero.sheet.skills.get(skill, 0))
        .plus("new Skill", int(skill not in hero.skills_used))
        .plus("Flair", int(flair))
        .plus("Hero Point", hero_points)
        .plus("Dramatic Wound", min(hero.dramatic_wounds, 1))
    )


def counting(hero: Hero, pool: Tally) -> Raises:
    return Raises(min(pool.total, limits.RAISE_DICE), nines=hero.dramatic_wounds >= 3)
