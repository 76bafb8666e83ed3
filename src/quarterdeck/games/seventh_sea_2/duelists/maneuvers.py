"""A Maneuver as data: the vocabulary that Styles are written in, and the six that all can use."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Annotated, Literal, NamedTuple

from pydantic import Field

from quarterdeck.sdk import Mistakes, PackEntry, as_id, labelled, listed, sentence, term
from ..words import N_, _, counted

# An amount is the sum of its terms. "Raises" are those spent, and "Stopped" the Wounds stopped.
Term = Literal[
    "1", "2", "3", "Weaponry", "Brawn", "Finesse", "Wits", "Resolve", "Panache", "Raises", "Stopped"
]
Amount = Annotated[tuple[Term, ...], Field(max_length=6)]
SPENDING = {
    "one": N_("One Raise"),
    "any": N_("Any number of Raises"),
    "all": N_("Every Raise that is left"),
}
_SPENDING_RULES = {
    "any": N_("It takes any number of Raises."),
    "all": N_("It takes every Raise that is left."),
}
PARRY = "Parry"


_STOPS = N_("stops {wounds}", "what a Maneuver does")
_OPENS = N_("adds {wounds} to their next injury", "what a Maneuver does")
_WEAKENS = N_("takes {wounds} from their next attack", "what a Maneuver does")
_HINDERS = N_("makes their next action cost one more Raise", "what a Maneuver does")
_ACTS_AGAIN = N_("lets you act again at once", "what a Maneuver does")


class Result(NamedTuple):
    """A Maneuver's amounts, worked out for one Duelist."""

    deals: int
    stops: int
    opens: int
    weakens: int


@dataclass(frozen=True, kw_only=True)
class Maneuver(PackEntry):
    name: Annotated[str, Field(pattern=r"\S", max_length=40)]
    # Anything else that it does, which is shown and left to the table.
    text: str = ""
    # The Wounds that it deals.
    deals: Amount = ()
    # The Wounds that it stops. A Maneuver that stops any is made only as an answer to an attack.
    stops: Amount = ()
    # The Wounds that it adds to the target's next injury this Round.
    opens: Amount = ()
    # The Wounds that it takes from the target's next attack this Round.
    weakens: Amount = ()
    # Whether the target's next action this Round costs one more Raise.
    hinders: bool = False
    # Whether its Wounds land at once, so that nothing can stop or avoid them.
    unstoppable: bool = False
    # Whether the Duelist acts again at once, ahead of the usual order.
    acts_again: bool = False
    # The Raises that it costs.
    spends: Annotated[Literal["one", "any", "all"], labelled(SPENDING)] = "one"
    # The Hero Points that it costs, or a Villain's Danger Points.
    points: Annotated[int, Field(ge=0, le=5)] = 0
    once_a_round: bool = False
    # The usual Maneuver that the Style gives up for this one, if any.
    replaces: Literal["", "Slash", "Parry", "Feint", "Bash", "Lunge", "Riposte"] = ""

    def problems(self) -> Mistakes:
        if "Stopped" in self.stops:
            yield (
                ("stops",),
                _("it can't stop as many Wounds as it stops; name a Trait or a number"),
            )

    @property
    def id(self) -> str:
        return as_id(self.name).casefold()

    def worked_out(self, ranks: Mapping[str, int], raises: int, coming: int = 0) -> Result:
        """Return the amounts for a Duelist with these ranks, who faces this many Wounds."""

        def total(amount: Amount, stopped: int) -> int:
            known = {**ranks, "Raises": raises, "Stopped": stopped}
            return sum(int(each) if each.isdigit() else known[each] for each in amount)

        stops = min(coming, total(self.stops, 0))
        deals, opens, weakens = (total(e, stops) for e in (self.deals, self.opens, self.weakens))
        return Result(deals, stops, opens, weakens)

    @property
    def rule(self) -> str:
        """The whole rule in words, for a sheet."""
        amounts = (self.deals, self.stops, self.opens, self.weakens)
        costs = (
            str(_SPENDING_RULES.get(self.spends, "")),
            _("It costs {points}.", points=counted(self.points, "point")) if self.points else "",
            _("Once a Round.") if self.once_a_round else "",
            self.replaces and _("It replaces {maneuver}.", maneuver=term(self.replaces)),
        )
        return " ".join(filter(None, (self._told(*map(_sum_in_words, amounts)), *costs)))

    def in_words(self, result: Result) -> str:
        """Say what it does, with a Duelist's own numbers."""
        return self._told(*(counted(each, "Wound") if each else "" for each in result))

    def _told(self, deals: str, stops: str, opens: str, weakens: str) -> str:
        if self.unstoppable:
            dealing = N_("deals {wounds} that nothing can stop", "what a Maneuver does")
        else:
            dealing = N_("deals {wounds}", "what a Maneuver does")
        parts = (
            stops and _(_STOPS, wounds=stops),
            deals and _(dealing, wounds=deals),
            opens and _(_OPENS, wounds=opens),
            weakens and _(_WEAKENS, wounds=weakens),
            _HINDERS if self.hinders else "",
            _ACTS_AGAIN if self.acts_again else "",
        )
        effects = listed(filter(None, parts))
        return " ".join(filter(None, (effects and sentence(effects), term(self.text))))


def priced(name: str, raises: int) -> str:
    """Return the words on the button that makes a Maneuver."""
    return _("{maneuver}: {raises}", maneuver=term(name), raises=counted(raises, "Raise"))


def _sum_in_words(amount: Amount) -> str:
    if len(amount) == 1 and amount[0].isdigit():
        return counted(int(amount[0]), "Wound")
    names = {"Raises": _("the Raises spent"), "Stopped": _("the Wounds stopped")}
    terms = " + ".join(names.get(each) or term(each) for each in amount)
    return terms and _("Wounds equal to {sum}", sum=terms)


USUAL = (
    Maneuver(name="Slash", deals=("Weaponry",)),
    Maneuver(name="Feint", deals=("1",), opens=("1",)),
    Maneuver(name="Bash", deals=("1",), weakens=("Weaponry",)),
    Maneuver(name="Lunge", deals=("Weaponry", "Raises"), unstoppable=True, spends="all"),
    Maneuver(name=PARRY, stops=("Weaponry",)),
    Maneuver(name="Riposte", deals=("Weaponry",), stops=("Weaponry",), once_a_round=True),
)


def with_usual(own: Iterable[Maneuver]) -> tuple[Maneuver, ...]:
    """Return a Style's Maneuvers, after those of the usual ones that it doesn't replace."""
    by_id = {each.id: each for each in own}
    replaced = {each.replaces.casefold() for each in by_id.values()} | set(by_id)
    return (*(each for each in USUAL if each.id not in replaced), *by_id.values())


@dataclass(frozen=True)
class Stance:
    """What Maneuvers have done to one character so far in a Round."""

    # The Maneuver that they have just made, and those made that are once a Round.
    last: str = ""
    used: tuple[str, ...] = ()
    # The Wounds to add to their next injury, and to take from their next attack.
    opened: int = 0
    weakened: int = 0
    hindered: bool = False
    # The Style that they rolled with, which is kept here once they hold Raises back.
    style: str = ""
    # The Skill of their Approach, which is kept likewise.
    skill: str = ""

    def rule_against(self, maneuver: Maneuver) -> str:
        if maneuver.id in self.used:
            return _("{maneuver} can be used only once a Round.", maneuver=term(maneuver.name))
        return (
            _("{maneuver} can't be used twice running.", maneuver=term(maneuver.name))
            if maneuver.id == self.last
            else ""
        )

    def after(self, maneuver: Maneuver) -> "Stance":
        used = (*self.used, maneuver.id) if maneuver.once_a_round else self.used
        return replace(self, last=maneuver.id, used=used)

    @property
    def notes(self) -> list[str]:
        notes = (
            _("next injury +{number}", number=self.opened) if self.opened else "",
            _("next attack −{number}", number=self.weakened) if self.weakened else "",
            _("next action costs 1 more") if self.hindered else "",
        )
        return list(filter(None, notes))
