"""Performing the clauses that put effects off, set them a condition or look for a volunteer."""

from quarterdeck.engine.narration import tell
from quarterdeck.games.cutlass.clauses import Branch, Choose, Effects, For, If, Later, Volunteer
from quarterdeck.games.cutlass.effects import in_words
from quarterdeck.games.cutlass.holdings import make_rolls
from quarterdeck.games.cutlass.unfolding import Cue, Sequel, add_note, perform
from quarterdeck.games.cutlass.world import Sight, Turn, can_act, has, marks
from quarterdeck.words import sentence


@perform.register
def postpone(effect: Later, play: Turn, cue: Cue) -> None:
    add_note(play, cue, sentence(str(effect)), effect)
    tell(play, f"{play.name_of(cue.who)}:", f"{effect}.")


def holds(effect: If, view: Sight, cue: Cue) -> bool:
    world, character = view.world, view.world.party[cue.who]
    battle = world.battle
    conditions = (
        effect.inverted in (None, cue.inverted),
        not effect.has or has(view, cue.who, effect.has),
        not effect.owns or effect.owns in character.resources,
        not effect.make_roll or make_rolls(view, cue.who),
        not effect.required or (world.mission and effect.required in world.mission.required),
        effect.below_level is None or character.level < effect.below_level,
        effect.clock is None or (battle and battle.clock == effect.clock and not battle.outcome),
        not effect.appointed or character.offices,
        not effect.marked or marks(view, cue.who, effect.marked),
    )
    return all(conditions)


@perform.register
def branch(effect: If, play: Turn, cue: Cue) -> Sequel:
    return effect.then if holds(effect, play, cue) else None


@perform.register
def ask_around(effect: Volunteer, play: Turn, cue: Cue) -> Sequel:
    nobody: Effects = (For(who=cue.who, then=effect.otherwise),)
    name = play.name_of(cue.who)
    question = f"Will you stand with {name}?"
    for id in reversed([id for id in play.world.party if id != cue.who and can_act(play, id)]):
        branches = (
            Branch("Not I", nobody, f"If nobody does, for {name}: {in_words(effect.otherwise)}."),
            Branch("I volunteer", effect.then, f"For you: {in_words(effect.then)}."),
        )
        nobody = (For(who=id, then=(Choose(question=question, branches=branches),)),)
    return nobody
