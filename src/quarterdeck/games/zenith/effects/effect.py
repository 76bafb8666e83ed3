"""The Effect pack entry, and the Attributes, Skills and Impairments that effects refer to."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated, Literal, get_args

import pydantic

from quarterdeck.sdk import PackEntry, labelled, listed, quoted, suggestion, term, usually
from ..words import N_, _, counted

Attribute = Literal["Steel", "Veils", "Heart"]
ATTRIBUTES: tuple[Attribute, ...] = get_args(Attribute)
SKILLS: Mapping[str, Attribute] = {
    **dict.fromkeys(("Thresh", "Stomach", "Authority", "Protein"), "Steel"),
    **dict.fromkeys(("Breach", "Circus", "Trickery", "Merchant"), "Veils"),
    **dict.fromkeys(("Shivers", "Nature", "Empathy", "Drama"), "Heart"),
}
# Packs and sheets keep these names in English, and `term` finds their translations.
SHOWN_NAMES = (
    *(N_("Steel"), N_("Thresh"), N_("Stomach"), N_("Authority"), N_("Protein")),
    *(N_("Veils"), N_("Breach"), N_("Circus"), N_("Trickery"), N_("Merchant")),
    *(N_("Heart"), N_("Shivers"), N_("Nature"), N_("Empathy"), N_("Drama")),
    *(N_("Grappled"), N_("Swallowed"), N_("Blinded"), N_("Suffocating"), N_("Stunned")),
    *(N_("Emetic poison"), N_("Deadly poison"), N_("Sleeping poison")),
    *(N_("Off balance"), N_("Groggy")),
)
Skill = Annotated[str, usually(SKILLS)]
Count = Annotated[int, pydantic.Field(ge=0)]


class Impairment(StrEnum):
    GRAPPLED = "Grappled"
    SWALLOWED = "Swallowed"
    BLINDED = "Blinded"
    EMETIC = "Emetic poison"
    DEADLY = "Deadly poison"
    ASLEEP = "Sleeping poison"
    SUFFOCATING = "Suffocating"
    STUNNED = "Stunned"
    OFF_BALANCE = "Off balance"
    GROGGY = "Groggy"

    @property
    def label(self) -> str:
        return term(self.value)

    @property
    def meaning(self) -> str:
        return _(MEANINGS[self])


POISONS = (Impairment.EMETIC, Impairment.DEADLY, Impairment.ASLEEP)
HOLDS = (Impairment.GRAPPLED, Impairment.SWALLOWED)
FIGHT_IMPAIRMENTS = (*HOLDS, Impairment.STUNNED, Impairment.OFF_BALANCE, Impairment.SUFFOCATING)
MEANINGS = {
    Impairment.GRAPPLED: N_("Can only try to break free, and takes maximum damage."),
    Impairment.SWALLOWED: N_("As Grappled, with a Wound each round."),
    Impairment.BLINDED: N_("No ranged attacks, ineffective melee, and CR +2 where sight matters."),
    Impairment.EMETIC: N_("Can't act until healed."),
    Impairment.DEADLY: N_("Every action costs a Wound."),
    Impairment.ASLEEP: N_("Can't act until woken, and wakes Stressed Out."),
    Impairment.SUFFOCATING: N_("Every action costs 1d6 Stamina, and 0 is a knock-out."),
    Impairment.STUNNED: N_("Loses the next turn, and takes maximum damage until then."),
    Impairment.OFF_BALANCE: N_("The next attack is ineffective."),
    Impairment.GROGGY: N_("Stressed Out until healed."),
}

EffectKind = Literal[
    "damage",
    "drain",
    "choke",
    "wound",
    "stress",
    "impair",
    "free",
    "heal",
    "recover",
    "mend",
    "repair",
    "revive",
    "steal",
    "destroy",
    "awaken",
    "forget",
    "age",
    "mark",
    "nothing",
]
_MOST_MENACES = 200
_DESCRIPTIONS: Mapping[str, str] = {
    "damage": N_("{amount} damage"),
    "drain": N_("lose {amount} Stamina"),
    "choke": N_("lose {amount} Stamina"),
    "wound": N_("{amount} Wounds"),
    "stress": N_("{amount} Stress"),
    "heal": N_("heal {amount}, less Menaces"),
    "recover": N_("recover {amount} Stamina"),
    "mend": N_("recover a Wound"),
    "repair": N_("Armor is restored"),
    "revive": N_("return to life"),
    "steal": N_("something is stolen from the backpack"),
    "destroy": N_("a piece of equipment is destroyed"),
    "awaken": N_("a piece of equipment becomes sentient"),
    "forget": N_("lose a Quality, or else an experience point"),
    "age": N_("age {amount} years"),
}
_IN_A_FORM = {
    "damage": N_("Damage: N damage"),
    "drain": N_("Drain: lose N Stamina"),
    "choke": N_("Choke: lose N Stamina"),
    "wound": N_("Wound: N Wound"),
    "stress": N_("Stress: N Stress"),
    "impair": N_("Impair: an Impairment"),
    "heal": N_("Heal: heal N, less Menaces"),
    "recover": N_("Recover: recover N Stamina"),
    "mend": N_("Mend: recover a Wound"),
    "repair": N_("Repair: Armor is restored"),
    "revive": N_("Revive: return to life"),
    "steal": N_("Steal: something is stolen from the backpack"),
    "destroy": N_("Destroy: a piece of equipment is destroyed"),
    "awaken": N_("Awaken: a piece of equipment becomes sentient"),
    "forget": N_("Forget: lose a Quality, or else an experience point"),
    "age": N_("Age: age N years"),
    "mark": N_("Mark: a bonus or a penalty"),
}


def expect_skills(names: Iterable[str]) -> None:
    """Refuse a pack entry that names a Skill which the game doesn't have."""
    for stray in (name for name in names if name not in SKILLS):
        raise ValueError(_("{name} is no Skill", name=quoted(stray)) + suggestion(stray, SKILLS))


@dataclass(frozen=True, kw_only=True)
class Effect(PackEntry):
    """Something done to a character. `dice` replace `amount`; `then` follows an undodged blow."""

    do: Annotated[EffectKind, labelled(_IN_A_FORM)]
    amount: Count = 1
    # Dice to roll in place of the amount, such as 1d6.
    dice: str = ""
    impairment: Impairment | None = None
    # The Skill that an adventurer may test to avoid the effect.
    resist: Skill = ""
    # An effect that rides on an attack happens only if a damage die shows one of these faces.
    faces: tuple[Annotated[int, pydantic.Field(ge=1, le=6)], ...] = ()
    # Only a mark uses these: its name, the stat that it changes, and the event that ends it.
    name: str = ""
    stat: Annotated[str, usually(ATTRIBUTES)] = ""
    until: Annotated[str, usually(("scene", "session", "day"))] = "scene"
    # A magic effect can't be dodged or taken on a shield.
    magic: bool = False
    # Further effects, which follow unless the blow is dodged.
    then: tuple["Effect", ...] = ()

    def __post_init__(self) -> None:
        expect_skills(filter(None, [self.resist]))
        if (self.do == "impair") != bool(self.impairment):
            raise ValueError(_("impair, and only impair, takes an impairment"))
        if self.do == "mark" and not self.name:
            raise ValueError(_("a mark needs a name"))
        if self.do in ("wound", "stress") and self.amount > _MOST_MENACES:
            raise ValueError(
                _("{number} is the most that one effect can deal", number=_MOST_MENACES)
            )
        if self.dice and not re.fullmatch(r"[1-9]d6(\+[0-9]{1,2})?", self.dice):
            raise ValueError(_("dice are written as 2d6 or 1d6+6"))

    def __str__(self) -> str:
        text = self._in_words()
        if self.faces:
            text = _(
                "on a {faces}, {effect}", faces=listed(map(str, self.faces), "or"), effect=text
            )
        if self.resist:
            text = _("{effect} (test {skill})", effect=text, skill=term(self.resist))
        return listed(filter(None, (text, *map(str, self.then))))

    def _in_words(self) -> str:
        if self.impairment:
            return term(str(self.impairment))
        if self.do == "mark":
            return term(self.name)
        if self.do == "wound" and not self.dice:
            return counted(self.amount, "Wound")
        words = _DESCRIPTIONS.get(self.do, "")
        return words and _(words, amount=self.dice or self.amount)
