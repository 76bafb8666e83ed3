"""Traits and Skills in each edition, and the Trait that goes with each weapon."""

import re
from collections.abc import Iterable
from functools import lru_cache
from itertools import chain
from typing import Any

from quarterdeck.sdk import Position, own_skills, plain
from ..words import N_

TRAITS = ("Brawn", "Finesse", "Wits", "Resolve", "Panache")
HIGHEST_TRAIT = 6
HIGHEST_SKILL = 5
AIM, ATHLETICS, SORTE, WEAPONRY = "Aim", "Athletics", "Sorte", "Weaponry"

PROFESSION = "Profession"
# Know, Perform, Profession and Weapon come in kinds, which a sheet puts in brackets.
FAMILIES = ("Know", "Perform", "Profession", "Weapon")
_QUICKSTART = (
    *("Ambush", "Athletics", "Brawl", "Deception", "Diplomacy", "Empathy", "Healing", "Hide"),
    *("Intimidation", "Know", "Perform", "Profession", "Ride", "Sailing", "Tempt", "Theft"),
    *("Warfare", "Weapon (Sword)", "Weapon (Heavy)", "Weapon (Firearms)"),
)
_CORE = (
    *("Aim", "Athletics", "Brawl", "Convince", "Empathy", "Hide", "Intimidate", "Notice"),
    *("Perform", "Ride", "Sailing", "Scholarship", "Tempt", "Theft", "Warfare", "Weaponry"),
)
ALL_SKILLS = tuple(dict.fromkeys((*_QUICKSTART, *_CORE)))
# Sheets keep these names in English, and `term` shows them. Some are only on ready-made sheets.
_NAMES = (
    *(N_("Brawn"), N_("Finesse"), N_("Wits"), N_("Resolve"), N_("Panache"), N_("Sorte")),
    *(N_("Weapon"), N_("Aim"), N_("Ambush"), N_("Athletics"), N_("Brawl"), N_("Convince")),
    *(N_("Deception"), N_("Diplomacy"), N_("Empathy"), N_("Healing"), N_("Hide"), N_("Intimidate")),
    *(N_("Intimidation"), N_("Know"), N_("Know (Fashion)"), N_("Know (Law)"), N_("Know (Occult)")),
    *(N_("Know (Poison)"), N_("Know (Sea)"), N_("Know (Tactics)"), N_("Notice"), N_("Perform")),
    *(N_("Perform (Dancing)"), N_("Profession"), N_("Profession (Sailor)"), N_("Ride")),
    *(N_("Sailing"), N_("Scholarship"), N_("Tempt"), N_("Theft"), N_("Warfare")),
    *(N_("Weapon (Dagger)"), N_("Weapon (Firearms)"), N_("Weapon (Heavy)"), N_("Weapon (Sword)")),
    *(N_("Weapon (Whip)"), N_("Weaponry")),
)
_RENAMED = {
    "Ambush": "Hide",
    "Deception": "Perform",
    "Diplomacy": "Convince",
    "Healing": "Scholarship",
    "Intimidation": "Intimidate",
    "Know": "Scholarship",
    "Perform": "Perform",
    "Profession (Sailor)": "Sailing",
    "Weapon": "Weaponry",
}
_WEAPONS = {
    "Wits": (
        *("firearm", "gun", "flintlock", "pistol", "musket", "bow", "archery"),
        *("cannon", "catapult", "siege"),
    ),
    "Brawn": ("heavy", "great", "two-hand", "axe", "mace", "hammer"),
    "Finesse": ("sword", "fencing", "rapier", "dagger", "knife", "whip"),
}
# The same kinds in Spanish, French and Portuguese, as whole words without accents.
_OTHER_WEAPONS = {
    "Wits": "fuego|feu|fogo|fusil|mosquete|mousquet|arco?|ballesta|arbalete|besta|canon|canhao",
    "Brawn": "pesada|lourde|manos|mains|maos|hach[ae]|machado|maza|masse|maca|martillo|marteau"
    "|martelo",
    "Finesse": "espada|epee|esgrima|escrime|ropera|rapieira|daga|dague|adaga|cuchillo|couteau|faca"
    "|latigo|fouet|chicote",
}
_PHYSICAL = ("Ambush", "Athletics", "Brawl", "Hide", "Ride", "Sailing", "Theft", "Weaponry")
_MENTAL = ("Aim", "Empathy", "Healing", "Know", "Notice", "Profession", "Scholarship", "Warfare")


def usual_traits(skill: str) -> tuple[str, ...]:
    """Return the Traits to suggest for a Skill. The rules let any Trait go with any Skill."""
    if family(skill) in _PHYSICAL:
        return ("Brawn", "Finesse")
    return ("Wits",) if family(skill) in _MENTAL else ("Panache", "Wits")


def is_for_fighting(skill: str) -> bool:
    return family(skill) in (AIM, "Brawl", "Weapon", WEAPONRY)


def printed_skills(*, core: bool) -> tuple[str, ...]:
    return _CORE if core else _QUICKSTART


def all_skills(view: Position[Any], known: Iterable[str] = ()) -> list[str]:
    """Return the Skills in `known`, then the rest of the edition's, and then the table's own."""
    printed = printed_skills(core=view.world.published)
    return list(dict.fromkeys((*known, *printed, *own_skills(view))))


@lru_cache(maxsize=200, typed=True)
def family(skill: str) -> str:
    return skill.partition(" (")[0]


@lru_cache(maxsize=200)
def weapon_trait(skill: str) -> str:
    """Return the Trait for a Quickstart Weapon Skill, or "" if it isn't a known kind of weapon."""
    if family(skill) != "Weapon":
        return ""
    kind = plain(skill.partition(" (")[2])
    english = (trait for trait, words in _WEAPONS.items() if any(w in kind for w in words))
    other = (
        trait for trait, words in _OTHER_WEAPONS.items() if re.search(rf"\b({words})s?\b", kind)
    )
    return next(chain(english, other), "")


def is_ranged(skill: str) -> bool:
    return weapon_trait(skill) == "Wits"


@lru_cache(maxsize=200)
def is_blade(skill: str) -> bool:
    """Return whether a duel can be fought with this Skill."""
    return family(skill) in ("Weapon", WEAPONRY) and not is_ranged(skill)


def in_core(skill: str) -> str:
    """Return the published game's name for a Quickstart Skill."""
    return AIM if is_ranged(skill) else _RENAMED.get(skill) or _RENAMED.get(family(skill), skill)
