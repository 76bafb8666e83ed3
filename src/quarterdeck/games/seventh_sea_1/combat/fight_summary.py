"""The running total of harm taken in a fight, battle or chase, which is shown when it ends."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from quarterdeck.sdk import joined, listed
from ..characters.character import Brutes, Person
from ..words import _, counted
from ..world import Character, Position

# Counts of harm, keyed by the singular name of each kind, such as "Flesh Wound".
Harms = Mapping[str, int]


def harms_of(figure: Character) -> Harms:
    if isinstance(figure, Person):
        return {"Flesh Wound": figure.flesh_wounds, "Dramatic Wound": figure.dramatic_wounds}
    if isinstance(figure, Brutes):
        return {"Brute": figure.size - figure.standing}
    return {"superficial hit": figure.superficial, "critical hit": sum(figure.hits.values())}


def harm_in_words(kind: str, number: int) -> str:
    """Return an amount of one of the kinds in `Harms`, as in "3 Flesh Wounds"."""
    return {
        "Flesh Wound": counted(number, "Flesh Wound"),
        "Dramatic Wound": counted(number, "Dramatic Wound"),
        "Brute": counted(number, "Brute"),
        "superficial hit": counted(number, "superficial hit"),
        "critical hit": counted(number, "critical hit"),
    }[kind]


@dataclass(frozen=True)
class FightSummary:
    """The harm that each fighter has `taken`. It sums rises since last `seen`, ignoring healing."""

    seen: Mapping[str, Harms] = field(default_factory=dict)
    taken: Mapping[str, Harms] = field(default_factory=dict)

    def recounted(self, view: Position, ids: Iterable[str]) -> "FightSummary":
        now = {id: harms_of(view.world.characters()[id]) for id in ids}
        if now == self.seen:
            return self
        taken = dict(self.taken)
        for id, harms in now.items():
            if more := Counter(harms) - Counter(self.seen.get(id, harms)):
                taken[id] = dict(Counter(taken.get(id, {})) + more)
        return FightSummary(now, taken)

    def in_words(self, view: Position) -> str:
        lines = []
        for id, harms in self.taken.items():
            name, harm = view.name_of(id), listed(harm_in_words(*each) for each in harms.items())
            if id in view.world.brutes:
                lines.append(_("{name} lost {brutes}.", name=name, brutes=harm))
            else:
                lines.append(_("{name} took {harm}.", name=name, harm=harm))
        return joined(lines) or _("No harm was done.")
