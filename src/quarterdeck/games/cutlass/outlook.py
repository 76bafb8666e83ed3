"""What a test would bring this character, in words, before it is taken."""

from collections.abc import Iterator
from dataclasses import replace

from quarterdeck.games.cutlass.characters import FLOOR, LADDER
from quarterdeck.games.cutlass.clauses import Effects, For, If, Moment, walk
from quarterdeck.games.cutlass.effects import Demote, Effect, Promote, Stat, Threat, Wound, in_words
from quarterdeck.games.cutlass.events import GAMBIT, OUTMATCHED
from quarterdeck.games.cutlass.steering import holds
from quarterdeck.games.cutlass.unfolding import Cue
from quarterdeck.games.cutlass.world import Sight, marks
from quarterdeck.words import listed


def foretold(view: Sight, cue: Cue, effects: Effects, moment: Moment | None = None) -> str:
    """With whatever earlier cards have left waiting for this `moment`.

    That comes last, or its "when the battle ends" would seem to govern the rest.
    """
    waiting = (f"{in_words(fate)} ({source})" for source, fate in _waiting(view, cue, moment))
    words = (word for effect in effects for word in _words(view, cue, effect))
    return listed(filter(None, (*words, *waiting)))


def _waiting(view: Sight, cue: Cue, moment: Moment | None) -> Iterator[tuple[str, Effects]]:
    for note in view.world.notes if cue.table == OUTMATCHED else ():
        if note.who == cue.who and note.fate and note.fate.when == moment:
            yield note.source, note.fate.then


def _words(view: Sight, cue: Cue, effect: Effect) -> Iterator[str]:
    standing = view.world.party[cue.who].standing
    if isinstance(effect, If) and _is_settled(effect):
        yield foretold(view, cue, effect.then) * holds(effect, view, cue)
    elif isinstance(effect, For) and effect.who == "friend":
        harm = foretold(view, replace(cue, who=cue.friend or cue.who), effect.then)
        yield f"for {view.name_of(cue.friend)}, {harm}" if cue.friend else harm
    elif isinstance(effect, Promote):
        yield f"{effect} (gain {listed(LADDER.get(standing + 1, ()), 'or') or 'any resource'})"
    elif effect == Demote() and standing in LADDER:
        yield f"{effect} (lose {listed(LADDER[standing], 'or')})"
    else:
        yield str(effect)


def _is_settled(condition: If) -> bool:
    """What a character holds can change while the card plays out."""
    return not (condition.owns or condition.make_roll or condition.appointed or condition.marked)


def warnings(view: Sight, cue: Cue, effects: Effects) -> Iterator[str]:
    """Where an outcome won't fall on this character as the card has it."""
    who, every = cue.who, list(walk(effects))
    every += (each for _, fate in _waiting(view, cue, "next-success") for each in fate)
    harmful = any(each.harmful for each in every)
    if harmful and cue.table == GAMBIT and marks(view, who, Stat.IMMUNE):
        yield "Your immunity would turn this card's harm aside."
    elif Demote() in every and view.world.party[who].standing <= FLOOR:
        yield f"At Standing {FLOOR}, a fall is a vicious wound instead."
    if any(isinstance(each, Threat) for each in every) and marks(view, who, Stat.NO_THREAT):
        yield "But you are too cautious to lower the Threat."
    if Wound() in every:
        victim = cue.friend or who
        whom = "you" if victim == who else view.name_of(victim)
        if marks(view, victim, Stat.WOUNDS_SLAY):
            soak = ", unless the ship gives up a Trait" * bool(view.world.ship.traits)
            yield f"A wound would slay {whom}{soak}."
        elif marks(view, victim, Stat.DOUBLE_WOUNDS):
            yield f"A wound counts as two for {whom}."
