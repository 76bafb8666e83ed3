"""What is written on a Hero's sheet. Packs hold these, and a table's Heroes carry a copy."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated

from pydantic import AfterValidator, Field

from quarterdeck.engine.packs import Strict
from quarterdeck.words import listed

TRAITS = ("Brawn", "Finesse", "Wits", "Resolve", "Panache")
HIGHEST_TRAIT = 6
HIGHEST_SKILL = 5
# Know, Perform, Profession and Weapon come in kinds, which a sheet puts in brackets.
SKILLS = (
    *("Ambush", "Athletics", "Brawl", "Deception", "Diplomacy", "Empathy", "Healing", "Hide"),
    *("Intimidation", "Know", "Perform", "Profession", "Ride", "Sailing", "Tempt", "Theft"),
    *("Warfare", "Weapon"),
)


def _all_five(traits: Mapping[str, int]) -> Mapping[str, int]:
    if set(traits) != set(TRAITS):
        raise ValueError(f"a Hero has exactly {listed(TRAITS)}")
    return {trait: traits[trait] for trait in TRAITS}


@dataclass(frozen=True, kw_only=True)
class Sheet(Strict):
    id: str
    name: str
    # What the table calls them, if not by their first name.
    known_as: str = ""
    concept: str = ""
    nation: str = ""
    traits: Annotated[
        Mapping[str, Annotated[int, Field(ge=1, le=HIGHEST_TRAIT)]], AfterValidator(_all_five)
    ]
    skills: Mapping[str, Annotated[int, Field(ge=0, le=HIGHEST_SKILL)]]

    @property
    def short_name(self) -> str:
        return self.known_as or self.name.split()[0]
