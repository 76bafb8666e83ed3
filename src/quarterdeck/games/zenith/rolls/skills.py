"""The Skills at a table, which include its own, and the fields for choosing a Skill and a CR."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import cast

from quarterdeck.sdk import Choice, Number, Option, Part, Tally, own_skills, term
from ..characters.character import BASELINE_CR, Adventurer
from ..effects.effect import ATTRIBUTES, SKILLS, Attribute
from ..words import N_, _
from ..world import Position

DIFFICULTIES = {8: N_("Easy"), 10: N_("Baseline"), 12: N_("Hard"), 14: N_("Extreme")}
ANY_SKILL = "any"
# The names that a table's own Skill can't have.
TAKEN_NAMES = (*SKILLS, *ATTRIBUTES, ANY_SKILL)


def skills_at(view: Position) -> Mapping[str, Attribute]:
    """Return each Skill's Attribute. A table's own Skill that names none goes with the first."""
    own = {
        name: next((each for each in ATTRIBUTES if each == skill.trait.title()), ATTRIBUTES[0])
        for name, skill in own_skills(view).items()
        if name not in TAKEN_NAMES
    }
    return {**SKILLS, **own} if own else SKILLS


def bonus_for(view: Position, adventurer: Adventurer, skill: str) -> Tally:
    """Return the bonus for a test of `skill`, which may also name a bare Attribute."""
    attribute = SKILLS.get(skill) or skills_at(view).get(skill) or cast(Attribute, skill)
    tally = Tally((Part(attribute, adventurer.attribute(attribute)),))
    return tally.plus(skill, adventurer.skills.get(skill, 0))


def skill_field(view: Position, adventurer: Adventurer, among: Iterable[str] = ()) -> Choice:
    """Return a choice `among` these Skills, leaving out any that the table has since removed."""
    every = [*skills_at(view), *ATTRIBUTES]
    asked = [name for name in among if name in every]
    names = asked or every
    totals = {name: bonus_for(view, adventurer, name).total for name in names}
    trained = asked or [name for name in names if adventurer.skills.get(name)]
    options = (Option(n, f"{term(n)} {totals[n]:+}", rare=n not in trained) for n in names)
    return Choice(
        "skill", _("Skill"), tuple(options), max(trained or names, key=totals.__getitem__)
    )


def called_skill_field(view: Position) -> Choice:
    """Return the GM's choice of the Skill to call for, which can be left to the player."""
    named = [Option(name, term(name)) for name in (*skills_at(view), *ATTRIBUTES)]
    options = (replace(each, rare=each.id in ATTRIBUTES) for each in named)
    return Choice("skill", _("Skill"), (Option(ANY_SKILL, _("Their choice")), *options), ANY_SKILL)


def cr_field(usual: int = BASELINE_CR) -> Choice:
    ratings = sorted({*range(4, 21), usual})
    options = (
        Option(str(cr), f"{cr} {DIFFICULTIES.get(cr, '')}".strip(), rare=cr not in DIFFICULTIES)
        for cr in ratings
    )
    return Choice("cr", _("Challenge Rating"), tuple(options), str(usual))


def calling_cr_field() -> Choice:
    """Return the CRs as buttons, each of which makes the call."""
    field, cr = cr_field(), _("CR")
    options = tuple(replace(each, label=f"{cr} {each.label}") for each in field.options)
    return replace(field, options=options, decisive=True)


def cr_shift_field() -> Number:
    """Return the field that eases or hardens a test whose CR the rules have set."""
    return Number("shift", _("The GM's change to the CR"), -6, 6, rare=True)
