"""Preview text that tells a player what a test or a choice would do to their character."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from quarterdeck.sdk import joined, listed, sentence, term
from ..cards.events import GAMBIT, OUTMATCHED
from ..characters.character import FLOOR, LADDER
from ..effects.clauses import Branch, Effects, For, If, Moment, walk
from ..effects.conditions import holds
from ..effects.cues import Cue
from ..effects.effect import Demote, Effect, Mark, Promote, Stat, Threat, Wound, in_words
from ..words import N_, _, listed_terms
from ..world import Position, marks

_MEANINGS: Mapping[Stat, str] = {
    Stat.DOUBLE_WOUNDS: N_("Each vicious wound counts as two."),
    Stat.WOUNDS_SLAY: N_("Any vicious wound kills, unless the ship gives up a Trait."),
    Stat.MAKE_ROLL: N_("It passes one test with no roll."),
}
_LASTS = {
    "test": N_("It lasts for one test."),
    "tactics": N_("It lasts until the battle ends or the deck is reshuffled."),
    "battle": N_("It lasts until the battle ends."),
    "adventure": N_("It lasts until the adventure ends."),
}


def answer_in_words(view: Position, cue: Cue, branch: Branch, *, terse: bool) -> str:
    """Describe what one answer to a card's question would do, with any warnings that apply."""
    plain = "" if terse or not branch.then else sentence(in_words(branch.then))
    direct = tuple(each for each in branch.then if not each.inner)
    dangers = warnings(view, replace(cue, friend=""), direct)
    said = (term(branch.hint) or plain, *describe_marks(branch.then), *dangers)
    return joined(said)


def describe_marks(effects: Effects) -> Iterator[str]:
    """Yield sentences that say what each mark among the effects does, and how long it lasts."""
    for mark in (each for each in effects if isinstance(each, Mark)):
        if mark.stat == Stat.PIPS:
            yield (
                _("It counts on everyone's rolls.")
                if mark.party
                else _("It counts on your own rolls.")
            )
        elif mark.stat in _MEANINGS:
            yield str(_MEANINGS[mark.stat])
        if mark.until in _LASTS:
            yield str(_LASTS[mark.until])


def is_futile(view: Position, cue: Cue, branch: Branch) -> bool:
    """Return whether the branch only lowers the Threat, and Temperance forbids that."""
    only_threat = {type(each) for each in branch.then} == {Threat}
    return only_threat and bool(marks(view, cue.who, Stat.NO_THREAT))


def describe(view: Position, cue: Cue, effects: Effects, moment: Moment | None = None) -> str:
    """Describe what the effects would do, and then any delayed effects that wait for `moment`."""
    waiting = (f"{in_words(fate)} ({term(source)})" for source, fate in _waiting(view, cue, moment))
    words = (word for effect in effects for word in _words(view, cue, effect))
    # Delayed effects come last, or their "when the battle ends" would seem to cover the rest.
    return listed(filter(None, (*words, *waiting)))


def _waiting(view: Position, cue: Cue, moment: Moment | None) -> Iterator[tuple[str, Effects]]:
    for note in view.world.notes if cue.table == OUTMATCHED else ():
        if note.who == cue.who and note.fate and note.fate.when == moment:
            yield note.source, note.fate.then


def _words(view: Position, cue: Cue, effect: Effect) -> Iterator[str]:
    standing = view.world.party[cue.who].standing
    if isinstance(effect, If) and _is_settled(effect):
        yield describe(view, cue, effect.then) if holds(effect, view, cue) else ""
    elif isinstance(effect, For) and effect.who == "friend":
        harm = describe(view, replace(cue, who=cue.friend or cue.who), effect.then)
        yield (
            _("for {name}, {effects}", name=view.name_of(cue.friend), effects=harm)
            if cue.friend
            else harm
        )
    elif isinstance(effect, Promote):
        gains = listed_terms(LADDER.get(standing + 1, ()), "or")
        if gains:
            yield _("Social Standing +1 (gain {resources})", resources=gains)
        else:
            yield _("Social Standing +1 (gain any resource)")
    elif effect == Demote() and standing in LADDER:
        costs = listed_terms(LADDER[standing], "or")
        yield _("Social Standing −1 (lose {resources})", resources=costs)
    else:
        yield str(effect)


def _is_settled(condition: If) -> bool:
    """Return whether the condition can be judged now. Holdings may change as a card plays out."""
    return not (condition.owns or condition.make_roll or condition.appointed or condition.marked)


def warnings(
    view: Position, cue: Cue, effects: Effects, moment: Moment | None = None
) -> Iterator[str]:
    """Yield a warning wherever a mark or the lowest Standing would change what the effects do."""
    who, every = cue.who, list(walk(effects))
    every += (each for __, fate in _waiting(view, cue, moment) for each in fate)
    is_reader = view.seat_of(who) == view.seat
    harmful = any(each.harmful for each in every)
    if harmful and cue.table == GAMBIT and marks(view, who, Stat.IMMUNE):
        if is_reader:
            yield _("Your immunity would turn this card's harm aside.")
        else:
            yield _("{name}'s immunity would turn this card's harm aside.", name=view.name_of(who))
    elif Demote() in every and view.world.party[who].standing <= FLOOR:
        yield _("At Standing {floor}, a fall is a vicious wound instead.", floor=FLOOR)
    if any(isinstance(e, Threat) and not e.rises for e in every) and marks(
        view, who, Stat.NO_THREAT
    ):
        yield _("But you are too cautious to lower the Threat.")
    if Wound() in every:
        victim = cue.friend or who
        yield from _wound_warning(view, victim, is_reader=victim == who and is_reader)


def _wound_warning(view: Position, victim: str, *, is_reader: bool) -> Iterator[str]:
    slays = marks(view, victim, Stat.WOUNDS_SLAY)
    if slays and view.world.ship.traits:
        yours = N_("A wound would slay you, unless the ship gives up a Trait.")
        theirs = N_("A wound would slay {name}, unless the ship gives up a Trait.")
    elif slays:
        yours, theirs = N_("A wound would slay you."), N_("A wound would slay {name}.")
    elif marks(view, victim, Stat.DOUBLE_WOUNDS):
        yours = N_("A wound counts as two for you.")
        theirs = N_("A wound counts as two for {name}.")
    else:
        return
    yield _(yours if is_reader else theirs, name=view.name_of(victim))
