"""The GM's question when a card names a table that no pack has, with our house results for it."""

from dataclasses import replace

from quarterdeck.sdk import joined, term
from ..effects.clauses import Branch, Check, Choose, ask_gm
from ..effects.cues import Cue
from ..effects.effect import FlipOn, Story, Wound
from ..options import DEGREES, TEST_NAMES
from ..words import N_, _
from ..world import Position
from .events import HouseResults


def ask_what_happens(view: Position, flip: FlipOn, cue: Cue) -> Choose:
    table, is_dead = term(flip.table), view.world.party[cue.who].dead
    by_name = {each.name.casefold(): each for each in view.content.all(HouseResults).values()}
    house = by_name.get(flip.table.casefold())
    results = (house.for_the_dead if is_dead else house.results) if house else ()
    own = Branch(
        N_("I'll say what happens"),
        (Story(text=_("{table}: what happens?", table=table), ask=True),),
    )
    harm = () if is_dead else (*_plain_tests(view, table), Branch(N_("A wound"), (Wound(),)))
    folded = (replace(each, rare=bool(results)) for each in harm)
    branches = (*results, Branch(N_("Nothing comes of it")), own, *folded)
    hint = (
        _("This comes from {cause}.", cause=cue.cause),
        term(house.purpose) if house else "",
        _("No pack here has that table, so you decide."),
        _("A result that is marked † is Quarterdeck's own.") if results else "",
    )
    return ask_gm(
        _("{table}: what does {name} face?", table=table, name=view.name_of(cue.who)),
        *(each if flip.defmod else _without_defmod(each) for each in branches),
        hint=joined(hint),
    )


def _plain_tests(view: Position, table: str) -> list[Branch]:
    text = _("{table}: the GM says what you face.", table=table)
    return [
        Branch(
            TEST_NAMES[degree],
            (Check(degree=degree, text=text, failure=(Wound(),)),),
            _(
                "Difficulty {difficulty}. Failure is a vicious wound.",
                difficulty=view.world.options.difficulty(degree),
            ),
        )
        for degree in DEGREES[:3]
    ]


def _without_defmod(branch: Branch) -> Branch:
    then = (replace(e, defmod=False) if isinstance(e, Check) else e for e in branch.then)
    return replace(branch, then=tuple(then))
