"""Roll and Keep: what is rolled, what is kept, the TN, and the chance of reaching it."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any

from quarterdeck.sdk import Modifier, Part, Tally, joined, odds, term
from ..characters.character import Person
from ..characters.names import knack_name
from ..characters.schools import degrees_of
from ..characters.sheet import BROTHERHOOD, Post
from ..ships.ship import POSTS, Ship
from ..words import N_, _
from ..world import Position, World
from .rulings import BONUS, KEPT, UNKEPT

RAISE = 5
MOST_RAISES = 12
MOST_ROLLED = 10
_NEGLIGIBLE = 1e-7
# The source given to a TN that was picked in a form.
TASK = N_("the task")
# The tags that a roll can carry.
ACTION, SHOT, DAMAGE, HULL_CHECK = "action", "shot", "damage", "timber"
FEAR = "Fear"
# The start of a Fear Modifier's `until` key. It is saved, and never shown.
_FACING = "facing "


def facing(source: str) -> str:
    """Return the `until` key of a Fear Modifier that lasts while this source is being faced.

    It stays a phrase, so that it still matches a foe's name after a change of language.
    """
    return joined((_FACING, source), "")


def is_fear(modifier: Modifier) -> bool:
    return modifier.until.startswith(_FACING)


def source_of(fear: Modifier) -> str:
    return fear.until.removeprefix(_FACING)


def worst_fear(modifiers: Iterable[Modifier]) -> Modifier | None:
    """Return the one Fear that counts. Lesser ones are kept, and count once it has passed."""
    return min(filter(is_fear, modifiers), key=lambda fear: fear.amount, default=None)


@dataclass(frozen=True, kw_only=True)
class Terms:
    """The dice, TN and tags of one roll, before its roller has called Raises or added dice."""

    roller: str
    # A phrase that says what the roll is for, such as "to defend". It fills any `{purpose}`.
    what: str
    rolled: Tally
    kept: int
    bonus: Tally = field(default_factory=Tally)
    # The TN is None for a roll that can't miss, such as damage.
    tn: Tally | None = None
    explodes: bool = True
    tags: tuple[str, ...] = (ACTION,)
    # What a Raise buys (empty if none can be called), the most allowed, and the step between them.
    raises: str = ""
    most: int = MOST_RAISES
    step: int = 1
    # The opponent's id. The Murder Die is ticked by default if this is its Villain.
    against: str = ""
    # A sentence that tells the roller what a miss would cost.
    peril: str = ""
    # For a wound check or a hull check, the further miss that makes each step of harm.
    peril_step: int = 0
    # If true, matching the rival's total is enough in a contest.
    wins_ties: bool = False
    knack: str = ""
    # True if the TN was picked in a form. Previews don't explain it unless something adds to it.
    is_tn_picked: bool = False

    def with_tn_picked(self) -> "Terms":
        return replace(self, is_tn_picked=True)

    def target(self, raises: int) -> int:
        return self.tn.total + RAISE * raises if self.tn else 0

    def harder(self, source: str, amount: int) -> "Terms":
        return replace(self, tn=(self.tn or Tally()).plus(source, amount))

    def helped(self, source: str, amount: int) -> "Terms":
        return replace(self, bonus=self.bonus.plus(source, amount))

    def with_dice(self, source: str, unkept: int) -> "Terms":
        return replace(self, rolled=self.rolled.plus(source, unkept))

    def with_kept_dice(self, source: str, dice: int) -> "Terms":
        return replace(self.with_dice(source, dice), kept=max(1, self.kept + dice))

    def expr(self, drama: int = 0, murder: bool = False) -> str:
        """Return the dice expression: the pool, Drama Dice, the Murder Die and any flat bonus."""
        rolled = max(1, self.rolled.total)
        pool = f"{rolled}k{max(1, min(self.kept, rolled))}{'' if self.explodes else 'n'}"
        drama_dice = f"+{drama}k{drama}" if drama else ""
        murder_die = "+1d10" if murder else ""
        bonus = f"{self.bonus.total:+}" if self.bonus.total else ""
        return pool + drama_dice + murder_die + bonus


def one(source: str, amount: int) -> Tally:
    """Return a Tally of one part, which is shown even when its amount is 0."""
    return Tally((Part(source, amount),))


def skilled(terms: Terms, knack: str, rank: int) -> Terms:
    """Add the Knack's dice to a roll. With no rank, no dice explode and the TN is 5 higher."""
    if rank:
        return replace(terms.with_dice(knack_name(knack), rank), knack=knack)
    return replace(terms.harder(_("being unskilled"), RAISE), explodes=False)


def trait_roll(person: Person, trait: str, knack: str = "", **rest: Any) -> Terms:
    rank = person.sheet.traits[trait]
    terms = Terms(roller=person.id, rolled=one(trait, rank), kept=rank, **rest)
    return skilled(terms, knack, person.sheet.rank(knack)) if knack else terms


def post_roll(world: World, ship: Ship, post: Post, trait: str, **rest: Any) -> Terms:
    """Return a roll of the ship's Trait, with the Knack of the post's holder or of the crew."""
    rank, knacks = ship.working(trait), POSTS[post].knacks
    terms = Terms(
        roller=ship.at(post),
        rolled=one(_("Ship's {trait}", trait=term(trait)), rank),
        kept=rank,
        **rest,
    )
    if officer := world.person_at(ship.at(post)):
        knack = officer.sheet.best_of(knacks)
        return skilled(terms, knack, officer.sheet.rank(knack))
    return skilled(terms, _("crew's {knack}", knack=term(knacks[0])), world.options.crew_knack)


def rulings_on(view: Position, terms: Terms) -> list[Modifier]:
    """Return the quick rulings that count on a roll. At a post, the ship's and her officer's do."""
    if not view.state.modifiers or DAMAGE in terms.tags:
        return []
    officer = None if HULL_CHECK in terms.tags else view.world.person_at(terms.roller)
    holders = terms.roller.partition(":")[0], officer and officer.id
    rulings = (each for each in view.state.modifiers if each.is_ruling and each.holder in holders)
    return [each for each in rulings if each.fits(each.stat, terms.tags)]


def with_modifiers(view: Position, terms: Terms) -> Terms:
    """Apply quick rulings, and then whatever helps or hinders the person who rolls."""
    for ruling in rulings_on(view, terms):
        change = {UNKEPT: terms.with_dice, KEPT: terms.with_kept_dice, BONUS: terms.helped}
        terms = change[ruling.stat](ruling.source, ruling.amount)
    person = view.world.person_at(terms.roller)
    if person is None or HULL_CHECK in terms.tags:
        return terms
    modifiers = [each for each in view.modifiers_on(person.id) if not each.is_ruling]
    helps = (each for each in modifiers if not is_fear(each))
    rolled = terms.rolled.modified(helps, UNKEPT, terms.tags)
    fear = -worst.amount if (worst := worst_fear(modifiers)) else 0
    fewest = 1 if view.world.options.fear_takes_kept else terms.kept
    rolled = rolled.plus(FEAR, -min(fear, max(0, rolled.total - fewest)))
    terms = replace(terms, rolled=rolled, explodes=terms.explodes and not person.crippled)
    if terms.knack and (school := person.sheet.school):
        raises = sum(terms.knack in each.free_raises for each in degrees_of(view, person))
        terms = terms.helped(school.name, RAISE * raises)
    brother = view.world.options.brotherhood and BROTHERHOOD in person.sheet.memberships
    if brother and person.aboard and ACTION in terms.tags:
        return terms.helped(_("Brotherhood"), RAISE)
    return terms


@lru_cache(maxsize=8192)
def chance(expr: str, target: int) -> float:
    return _odds(expr).at_least(target)


def chance_to_beat(ours: Terms, theirs: Terms) -> float:
    """Return the probability that our total is strictly higher than theirs."""
    rival = theirs.expr()
    return sum(
        likely * (1 - chance(rival, total))
        for total, likely in _odds(ours.expr()).distribution.items()
        if likely > _NEGLIGIBLE
    )


_odds = lru_cache(maxsize=256)(odds)
