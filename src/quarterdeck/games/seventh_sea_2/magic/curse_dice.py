"""When a Curse gives bonus dice to an opponent of the Cursed character, whoever rolls first."""

from dataclasses import replace

from quarterdeck.sdk import Modifier
from ..characters.skills import family, is_blade, is_for_fighting, usual_traits
from ..rolls.dice_pool import curses_for, opponents
from ..rolls.hand import Hand, engagement_of, hand_of
from ..rolls.stakes import RiskOrRound
from ..world import Play, Position


def curse_applies(view: Position, curse: Modifier, hand: Hand, skill: str) -> bool:
    """Return whether this roll opposes the Cursed Skill, as far as can be told so far."""
    (cursed,), holder = curse.when, curse.holder
    if holder not in opponents(view, hand.roller):
        return False
    if holder in view.world.heroes:
        theirs = hand_of(view, holder)
        if theirs and theirs.expr:
            return theirs.skill == cursed
        return hand.occasion == "duel" and is_blade(cursed)
    # A Villain's sheet has no Skills, so assume the Skill that the situation calls for.
    scene = engagement_of(view, holder)
    if not isinstance(scene, RiskOrRound):
        return is_blade(cursed)
    if scene.stakes.skill:
        return scene.stakes.skill in (cursed, family(cursed))
    if is_for_fighting(cursed):
        return hand.occasion != "risk" or is_for_fighting(skill)
    # Otherwise assume that the Villain uses a Skill like the roller's: physical, mental or social.
    alike = not is_for_fighting(skill) and usual_traits(skill) == usual_traits(cursed)
    return family(skill) == family(cursed) or (alike and hand.occasion == "risk")


def owe_curse_dice(play: Play, hand: Hand) -> None:
    """If this roll uses a Cursed Skill, mark its dice as owed to opponents who already rolled."""
    for other in opponents(play, hand.roller) if play.state.modifiers else ():
        for id, curse in curses_for(play, other).items():
            theirs, in_use = hand_of(play, other), (hand.roller, (hand.skill,))
            if (curse.holder, curse.when) != in_use or not theirs:
                continue
            if theirs.expr and id not in theirs.extras:
                owed = theirs.owed + curse.amount
                play.put(replace(theirs, owed=owed, extras=(*theirs.extras, id)))
