"""Which Maneuvers a Duelist knows, and the ranks that those Maneuvers count."""

from quarterdeck.sdk import total
from ..characters.advantages import Stat
from ..characters.skills import TRAITS, WEAPONRY
from ..combat.rounds import Round
from ..rolls import points
from ..rolls.dice_pool import Choices, is_trained, rank_in, roll_modifiers, styles_of
from ..rolls.hand import Hand, hand_of
from ..world import Position
from .maneuvers import Maneuver, with_usual


def has_maneuvers(view: Position, round: Round, id: str) -> bool:
    """Return whether a character can use Maneuvers here. A Dramatic Sequence has none."""
    world = view.world
    is_person = id in world.heroes or id in world.villains
    return world.published and is_person and not round.dramatic and is_trained(view, id)


def style_in_use(view: Position, round: Round, id: str) -> str:
    hand = hand_of(view, id)
    return hand.style if hand else round.stance(id).style


def maneuvers_of(view: Position, round: Round, id: str) -> tuple[Maneuver, ...]:
    if not has_maneuvers(view, round, id):
        return ()
    chosen = (each for each in styles_of(view, id) if each.id == style_in_use(view, round, id))
    return with_usual(maneuver for style in chosen for maneuver in style.maneuvers)


def ranks_of(view: Position, id: str) -> dict[str, int]:
    """Return a Duelist's Weaponry and Traits. A Villain has one rank for them all."""
    if hero := view.world.heroes.get(id):
        return {**hero.sheet.traits, WEAPONRY: rank_in(view, hero, WEAPONRY)}
    villain = view.world.villains[id]
    return {**dict.fromkeys(TRAITS, villain.rank), WEAPONRY: rank_in(view, villain, WEAPONRY)}


def ranks_as_known(view: Position, id: str) -> dict[str, int]:
    """Return the ranks that a hint may count on. It takes hidden ones to be middling."""
    is_hidden = view.has_hidden_numbers(id) and not view.is_gm
    return dict.fromkeys((*TRAITS, WEAPONRY), 3) if is_hidden else ranks_of(view, id)


def why_not(view: Position, round: Round, id: str, maneuver: Maneuver) -> str:
    """Return the rule that forbids a Maneuver just now, or "" if it is allowed."""
    return round.stance(id).rule_against(maneuver) or points.cannot_pay(view, id, maneuver.points)


def stat_bonus(view: Position, hand: Hand, stat: Stat) -> int:
    choices = Choices(hand.trait, hand.skill, hand.style)
    modifiers = roll_modifiers(view, hand, choices)
    return total(modifiers, stat, choices.tags) if modifiers else 0
