"""Performing the clauses that put effects off, set them a condition or look for a volunteer."""

from quarterdeck.engine.narration import tell
from quarterdeck.games.cutlass.clauses import Branch, Choose, Effects, For, If, Later, Volunteer
from quarterdeck.games.cutlass.cues import Cue, holds
from quarterdeck.games.cutlass.effects import Mark, in_words
from quarterdeck.games.cutlass.lingering import add_note
from quarterdeck.games.cutlass.outlook import explained
from quarterdeck.games.cutlass.unfolding import Sequel, perform
from quarterdeck.games.cutlass.world import Turn, able
from quarterdeck.words import sentence


@perform.register
def postpone(effect: Later, play: Turn, cue: Cue) -> None:
    add_note(play, cue, sentence(str(effect)), effect)
    tell(play, f"{play.name_of(cue.who)}:", f"{effect}.")


@perform.register
def branch(effect: If, play: Turn, cue: Cue) -> Sequel:
    return effect.then if holds(effect, play, cue) else None


@perform.register
def ask_around(effect: Volunteer, play: Turn, cue: Cue) -> Sequel:
    nobody: Effects = (For(who=cue.who, then=effect.otherwise),)
    name = play.name_of(cue.who)
    question, hint = f"Will you stand with {name}?", f"{name} has drawn {cue.cause}."
    if card := play.world.face_up(cue.source):
        hint = f"{name} has drawn {cue.cause}: “{card.text}”"
    lasting = (line for e in effect.otherwise if isinstance(e, Mark) for line in explained(e))
    refusal = " ".join((f"If nobody does, for {name}: {in_words(effect.otherwise)}.", *lasting))
    for id in reversed([id for id in able(play) if id != cue.who]):
        branches = (
            Branch("Not I", nobody, refusal),
            Branch("I volunteer", effect.then, f"For you: {in_words(effect.then)}."),
        )
        nobody = (For(who=id, then=(Choose(question=question, hint=hint, branches=branches),)),)
    return nobody
