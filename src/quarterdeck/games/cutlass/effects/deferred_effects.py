"""Applying the `later`, `if` and `volunteer` effects."""

from quarterdeck.sdk import joined, sentence, tell, term
from ..rolls.previews import describe_marks
from ..words import N_, _
from ..world import Play, able
from .clauses import Branch, Choose, Effects, For, If, Later, Volunteer
from .conditions import holds
from .cues import Cue
from .effect import in_words
from .effect_runner import FollowUp, perform
from .marks_and_notes import add_note


@perform.register
def postpone(effect: Later, play: Play, cue: Cue) -> None:
    add_note(play, cue, sentence(str(effect)), effect)
    tell(play, sentence(_("{name}: {effects}", name=play.name_of(cue.who), effects=effect)))


@perform.register
def apply_if(effect: If, play: Play, cue: Cue) -> FollowUp:
    return effect.then if holds(effect, play, cue) else None


@perform.register
def ask_for_volunteer(effect: Volunteer, play: Play, cue: Cue) -> FollowUp:
    nobody: Effects = (For(who=cue.who, then=effect.otherwise),)
    name = play.name_of(cue.who)
    question, hint = (
        _("Will you stand with {name}?", name=name),
        _("{name} has drawn {cause}.", name=name, cause=cue.cause),
    )
    if card := play.world.face_up(cue.card):
        hint = _(
            "{name} has drawn {cause}: “{text}”", name=name, cause=cue.cause, text=term(card.text)
        )
    lasting = describe_marks(effect.otherwise)
    refusal = joined(
        (
            _(
                "If nobody does, for {name}: {effects}.",
                name=name,
                effects=in_words(effect.otherwise),
            ),
            *lasting,
        )
    )
    for id in reversed([id for id in able(play) if id != cue.who]):
        branches = (
            Branch(N_("Not I"), nobody, refusal),
            Branch(
                N_("I volunteer"),
                effect.then,
                _("For you: {effects}.", effects=in_words(effect.then)),
            ),
        )
        nobody = (For(who=id, then=(Choose(question=question, hint=hint, branches=branches),)),)
    return nobody
