"""Building a dice pool: how many dice a Hero or Villain rolls, and how they make Raises."""

from functools import lru_cache
from typing import NamedTuple

from quarterdeck.sdk import Modifier, Raises, Tally, dice_limits, joined, replace, term, total
from ..characters.advantages import HERO_POINT, Advantage, Lingering, Stat
from ..characters.character import Hero, Villain
from ..characters.sheet import ready_styles
from ..characters.skills import SORTE, family
from ..combat.death_spiral import BETTER_DICE, BONUS_DIE, VILLAINS_GAIN_DICE
from ..ships.sea_fights import SAILING, ship_under
from ..words import N_, _
from ..world import Position
from .hand import HARDER, Hand, engagement_of

FLAIR = "flair"
_PLAIN = Raises(0)
GIFT_DICE = 3
DANGER_DICE = 2
# The Skill rank at which each benefit begins. The Quickstart has only the reroll.
REROLL_RANK, DOUBLE_RANK, EXPLODE_RANK = 3, 4, 5
# The names of the parts of a pool.
_NEW_SKILL = N_("new Skill")
_FLAIR = N_("Flair")
_HERO_POINT = N_("Hero Point")
_HELP = N_("a friend's help")
_DRAMATIC_WOUND = N_("Dramatic Wound")
_CRITICAL_HIT = N_("the ship's Critical Hit")
_FEAR = N_("Fear")
_STRENGTH = N_("Strength")
_INFLUENCE = N_("Influence")
_DANGER = N_("Danger")
_RULING = N_("the GM's ruling")
_NEVER_NONE = N_("never none")
_OVER_THE_LIMIT = N_("over the limit")


class Choices(NamedTuple):
    """A roller's answers on the roll form. `extras` holds the ids of the bonuses they ticked."""

    trait: str = ""
    skill: str = ""
    style: str = ""
    points: int = 0
    extras: tuple[str, ...] = ()
    against: str = ""

    @property
    def tags(self) -> tuple[str, ...]:
        tags = (self.trait, self.skill, family(self.skill))
        return (*tags, HERO_POINT) if self.points else tags


class Pool(NamedTuple):
    dice: Tally
    counting: Raises
    rerolls: tuple[str, ...] = ()
    # The Raises that the GM's rulings add to the result, or take from it.
    raises: Tally = Tally()

    @property
    def in_words(self) -> str:
        if not self.raises.parts:
            return str(self.dice)
        return _("{pool}, and to the Raises {rulings}", pool=self.dice, rulings=self.raises.signed)


def rank_in(view: Position, who: Hero | Villain, skill: str) -> int:
    """Return a rank in a Skill, with any that is lent. A Villain has one rank for every Skill."""
    lasting = view.state.modifiers and view.modifiers_on(who.id)
    lent = total(lasting, Lingering.RANK, [skill]) if lasting else 0
    if isinstance(who, Villain):
        return who.rank + lent
    return who.sheet.sorte if skill == SORTE else who.sheet.skills.get(skill, 0) + lent


def lacks_the_skill(view: Position, id: str, skill: str) -> bool:
    """Return whether a Hero owes the published game's extra Raise for a Skill with no rank."""
    hero = view.world.heroes.get(id)
    return view.world.published and hero is not None and not rank_in(view, hero, skill)


def styles_of(view: Position, id: str) -> list[Advantage]:
    own = [each for each in view.world.advantages_of(id) if each.kind == "style"]
    villain = view.world.villains.get(id)
    known = ready_styles(view.content).get(villain.style) if villain and villain.style else None
    return [known, *own] if known else own


def is_trained(view: Position, id: str) -> bool:
    """Return whether a character is a Duelist. Anyone who knows a Style is one."""
    world = view.world
    if hero := world.heroes.get(id):
        return hero.sheet.is_trained
    villain = world.villains.get(id)
    return villain is not None and (villain.is_trained or bool(styles_of(view, id)))


def chooses_a_style(view: Position, hand: Hand) -> bool:
    return hand.occasion == "duel" or (hand.occasion == "round" and view.world.published)


def villain_edges(view: Position, id: str, style: str) -> list[Advantage]:
    """Return a Villain's Advantages and Qualities, and the one Style that they roll with."""
    villain = view.world.villains[id]
    if not (villain.advantages or villain.style):
        return []
    others = (each for each in villain.advantages if each.kind != "style")
    return [*others, *(each for each in styles_of(view, id) if each.id == style)]


def roll_modifiers(view: Position, hand: Hand, choices: Choices) -> list[Modifier]:
    """Return the modifiers on a roll. Where a Style is chosen, the others are left out."""
    found = view.modifiers_on(hand.roller)
    if hand.roller in view.world.villains:
        # A Villain has no Traits or Skills, so an effect that depends on one always applies.
        if not (chosen := villain_edges(view, hand.roller, choices.style)):
            return found
        effects = (m for each in chosen for m in each.modifiers(ticked=each.id in choices.extras))
        return [*found, *(replace(each, when=()) for each in effects)]
    for each, unasked in view.world.heroes[hand.roller].sheet.unasked_modifiers:
        if each.kind != "style" or each.id == choices.style or not chooses_a_style(view, hand):
            found += each.modifiers(ticked=True) if each.id in choices.extras else unasked
    return found


def curses_for(view: Position, roller: str) -> dict[str, Modifier]:
    """Return the Curses on other visible characters, keyed by their id in `Choices.extras`."""
    return {
        f"curse:{each.holder}:{each.when[0]}": each
        for each in view.state.modifiers
        if each.stat == Lingering.CURSE
        and each.holder != roller
        and not view.world.is_hidden(each.holder)
    }


def opponents(view: Position, roller: str) -> list[str]:
    """Return the ids of the roller's rivals, and then of everyone else on the other side."""
    engagement = engagement_of(view, roller)
    if not engagement:
        return []
    rivals = engagement.contenders if roller in engagement.contenders else ()
    others = [id for id in engagement.cast if id != roller and id not in rivals]
    foes = [id for id in others if view.world.are_opposed(id, roller)]
    return [id for id in rivals if id != roller] + foes


def dice_against(view: Position, id: str) -> int:
    """Return the bonus dice that a Villain gains against a badly hurt Hero or ship."""
    counts = id in view.world.heroes or id in view.world.ships
    return 2 if counts and view.world.spiral(id).dramatic >= VILLAINS_GAIN_DICE else 0


def _grave_harm(view: Position, id: str) -> str:
    if id in view.world.ships:
        return _("{name}'s Critical Hits", name=view.name_of(id))
    return _("{name}'s Dramatic Wounds", name=view.name_of(id))


def pool_for(view: Position, hand: Hand, choices: Choices) -> Pool:
    make = _hero_pool if hand.roller in view.world.heroes else _villain_pool
    pool = make(view, hand, choices)
    dice = pool.dice.plus(_RULING, hand.granted)
    for id, curse in curses_for(view, hand.roller).items() if choices.extras else ():
        dice = dice.plus(curse.source, curse.amount if id in choices.extras else 0)
    asked = dice.total
    number = max(1, min(asked, dice_limits.RAISE_DICE))
    dice = dice.plus(_NEVER_NONE if asked < 1 else _OVER_THE_LIMIT, number - asked)
    tens = min(pool.counting.tens, number - 1, 10)
    raises = pool.raises.modified(view.modifiers_on(hand.roller), Lingering.RAISES, ())
    return Pool(dice, _sized(pool.counting, number, tens), pool.rerolls, raises)


@lru_cache(maxsize=512)
def _sized(counting: Raises, number: int, tens: int) -> Raises:
    return counting._replace(number=number, tens=tens)


def _hero_pool(view: Position, hand: Hand, choices: Choices) -> Pool:
    world, hero = view.world, view.world.heroes[hand.roller]
    edges, tags = roll_modifiers(view, hand, choices), choices.tags
    rank = rank_in(view, hero, choices.skill)
    dice = Tally.of(
        (choices.trait, hero.sheet.traits[choices.trait]),
        (choices.skill, rank),
        (_NEW_SKILL, int(choices.skill not in hero.skills_used)),
        (_FLAIR, int(FLAIR in choices.extras)),
        (_HERO_POINT, choices.points),
        (_HELP, GIFT_DICE if hand.gift else 0),
        *[(each.source, each.amount) for each in edges if each.fits(Stat.DICE, tags)],
        (_DRAMATIC_WOUND, int(hero.dramatic_wounds >= BONUS_DIE)),
    )
    ship = ship_under(view, hero.id) if choices.skill == SAILING else None
    critical_hits = ship.critical_hits if ship else 0
    dice = dice.plus(_CRITICAL_HIT, int(critical_hits >= BONUS_DIE))
    if world.published and world.options.fear:
        monsters = (world.villains[id] for id in opponents(view, hero.id) if id in world.villains)
        dice = dice.plus(
            _FEAR, -max((m.fear for m in monsters if not world.is_down(m.id)), default=0)
        )
    if total(edges, Lingering.UNCANNY):
        return Pool(dice, Raises(0, target=1))
    desperate = hero.dramatic_wounds >= BETTER_DICE
    counting = Raises(
        0,
        target=HARDER if hand.harder else 10,
        double=world.published and rank >= DOUBLE_RANK,
        explode=world.published
        and (desperate or critical_hits >= BETTER_DICE or rank >= EXPLODE_RANK),
        nines=desperate and not world.published,
    )
    rerolls = [joined((term(choices.skill), rank))] if rank >= REROLL_RANK else []
    return _with_edges(Pool(dice, counting, tuple(rerolls)), edges, tags)


def _with_edges(pool: Pool, edges: list[Modifier], tags: tuple[str, ...]) -> Pool:
    """Add the modifiers that change how the dice count, and those that give rerolls."""
    if not edges:
        return pool
    plus, tens = min(total(edges, Stat.PLUS, tags), 10), total(edges, Stat.LEGENDARY, tags)
    rerolls = [m.source for m in edges if m.fits(Stat.REROLL, tags) for __ in range(m.amount)]
    if not (plus or tens or rerolls):
        return pool
    counting = pool.counting._replace(plus=plus, tens=tens)
    return Pool(pool.dice, counting, (*pool.rerolls, *rerolls)[:10])


def _villain_pool(view: Position, hand: Hand, choices: Choices) -> Pool:
    world, villain = view.world, view.world.villains[hand.roller]
    dice = Tally.of(
        (_STRENGTH, villain.strength),
        (_INFLUENCE, villain.influence if world.published else 0),
        (_DANGER, DANGER_DICE * choices.points),
    )
    if bonus := dice_against(view, target := choices.against):
        dice = dice.plus(_grave_harm(view, target), bonus)
    if not (edges := roll_modifiers(view, hand, choices)):
        return Pool(dice, _PLAIN)
    blessed = tuple(m.when[0] for m in edges if m.when and blessing_id(m) in choices.extras)
    dice = dice.modified(edges, Stat.DICE, blessed)
    if total(edges, Lingering.UNCANNY):
        return Pool(dice, Raises(0, target=1))
    return _with_edges(Pool(dice, _PLAIN), edges, ())


def blessing_id(blessing: Modifier) -> str:
    """Return the id of the box that the GM ticks when a Villain uses a Blessed Skill."""
    return f"blessing:{blessing.when[0]}"
