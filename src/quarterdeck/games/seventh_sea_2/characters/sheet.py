"""A Hero's sheet. Packs list ready-made sheets, and each Hero at a table has their own copy."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Annotated

from pydantic import AfterValidator, Field

from quarterdeck.sdk import (
    Content,
    Modifier,
    PackEntry,
    is_unnamed,
    listed,
    quoted,
    suggestion,
    term,
    usually,
)
from ..combat.death_spiral import TIERS
from ..magic.power import Power
from ..words import N_, _
from .advantages import Action, Advantage, Effect, Stat, Style
from .belongings import Gear, Section, Society
from .skills import ALL_SKILLS, HIGHEST_SKILL, HIGHEST_TRAIT, TRAITS, in_core

Rank = Annotated[int, Field(ge=0, le=HIGHEST_SKILL)]
MOST_ADVANTAGES = 60
# The ready-made Heroes' Reputations, and Nations that sheets often have, for `term` to show.
_NAMES = (*(N_("Principled"), N_("Resourceful"), N_("Avalon"), N_("Castille")),)
_TITLES = (
    *("admiral", "baron", "baroness", "brother", "captain", "count", "countess", "dame", "doctor"),
    *("don", "doña", "dr", "duchess", "duke", "el", "father", "la", "lady", "le", "lord", "madame"),
    *("mother", "prince", "princess", "sir", "sister", "the"),
)


def _check_traits(traits: Mapping[str, int]) -> Mapping[str, int]:
    if stray := next((each for each in traits if each not in TRAITS), None):
        wrong = _("a Hero has exactly {keys}, not {key}", keys=listed(TRAITS), key=quoted(stray))
        raise ValueError(wrong + suggestion(stray, TRAITS))
    if set(traits) != set(TRAITS):
        raise ValueError(_("a Hero has exactly {keys}", keys=listed(TRAITS)))
    return {trait: traits[trait] for trait in TRAITS}


@dataclass(frozen=True, kw_only=True)
class Sheet(PackEntry):
    id: str
    name: Annotated[str, Field(pattern=r"\S")]
    # The name that the table uses for the Hero, if it isn't their first name.
    known_as: str = ""
    concept: str = ""
    history: str = ""
    nation: str = ""
    faith: str = ""
    traits: Annotated[
        Mapping[Annotated[str, usually(TRAITS)], Annotated[int, Field(ge=1, le=HIGHEST_TRAIT)]],
        AfterValidator(_check_traits),
    ]
    skills: Mapping[Annotated[str, usually(ALL_SKILLS)], Rank] = field(default_factory=dict)
    sorte: Rank = 0
    advantages: tuple[Advantage, ...] = ()
    reputation: Mapping[str, Rank] = field(default_factory=dict)
    wealth: int = 0
    corruption: int = 0
    # Whether Corruption has made a Villain of this Hero.
    fallen: bool = False
    powers: tuple[Power, ...] = ()
    gear: tuple[Gear, ...] = ()
    languages: tuple[str, ...] = ()
    societies: tuple[Society, ...] = ()
    sections: tuple[Section, ...] = ()

    @property
    def in_public(self) -> "Sheet":
        """The sheet as the other players may see it."""
        return replace(self, societies=())

    @cached_property
    def short_name(self) -> str:
        words = self.name.split()
        titled = words[0].casefold().rstrip(".") in _TITLES
        short = " ".join(words[: 2 if titled else 1])
        is_whole = short == self.name or is_unnamed(self.name)
        return self.known_as or (self.name if is_whole else short)

    @cached_property
    def always(self) -> Counter[str]:
        """The total for each stat of the effects that have no conditions."""
        found: Counter[str] = Counter()
        for effect in (effect for each in self.advantages for effect in each.effects):
            if not (effect.asks or effect.when):
                found[effect.stat] += effect.amount
        return found

    @cached_property
    def tiers(self) -> int:
        """How many Dramatic Wounds make this Hero Helpless."""
        return TIERS + min(self.always[Stat.TIER], TIERS)

    @cached_property
    def is_trained(self) -> bool:
        return any(each.trains for each in self.advantages)

    @cached_property
    def actions(self) -> frozenset[Action | None]:
        return frozenset(each.action for each in self.advantages)

    @property
    def unasked_modifiers(self) -> list[tuple[Advantage, list[Modifier]]]:
        """Each edge that has effects, with the modifiers that it gives when it isn't ticked."""
        return [*self._advantages_unasked, *((each, []) for each in self._renown())]

    @cached_property
    def _advantages_unasked(self) -> list[tuple[Advantage, list[Modifier]]]:
        return [(each, each.modifiers(ticked=False)) for each in self.advantages if each.effects]

    @property
    def edges(self) -> list[Advantage]:
        """The sheet's Advantages, plus an equivalent Advantage for each Reputation."""
        return [*self.advantages, *self._renown()]

    def _renown(self) -> list[Advantage]:
        """These are in the table's language, which can change, so they are never cached."""
        return [
            Advantage(
                id=f"reputation-{name}",
                name=_("Reputation ({reputation})", reputation=term(name)),
                text=_("In a Social Risk where it helps."),
                effects=(
                    Effect(Stat.DICE, rank, asks=_("known as {reputation}", reputation=term(name))),
                ),
                once_a_session=True,
            )
            for name, rank in self.reputation.items()
        ]

    def of_kind(self, kind: str) -> list[Advantage]:
        return [each for each in self.advantages if each.kind == kind]


def ready_advantages(content: Content) -> dict[str, Advantage]:
    """Return the packs' Advantages by id. One listed alone overrides one on a ready-made sheet."""
    on_sheets = (each for sheet in content.all(Sheet).values() for each in sheet.advantages)
    return {each.id: each for each in on_sheets} | _listed(content)


def ready_styles(content: Content) -> dict[str, Advantage]:
    return {id: each for id, each in ready_advantages(content).items() if each.kind == "style"}


def ready_sheet(content: Content, id: str) -> Sheet:
    sheet, newer = content.all(Sheet)[id], _listed(content)
    return replace(sheet, advantages=tuple(newer.get(each.id, each) for each in sheet.advantages))


def _listed(content: Content) -> dict[str, Advantage]:
    styles = {id: Advantage(**vars(style)) for id, style in content.all(Style).items()}
    return {**content.all(Advantage), **styles}


def sheet_in_core(sheet: Sheet) -> Sheet:
    """Convert a sheet to the published game's Skills. Where two merge, the higher rank is kept."""
    skills: dict[str, int] = {}
    for skill, rank in sheet.skills.items():
        skills[in_core(skill)] = max(rank, skills.get(in_core(skill), 0))
    advantages = tuple(map(advantage_in_core, sheet.advantages))
    return replace(sheet, skills=dict(sorted(skills.items())), advantages=advantages)


def advantage_in_core(advantage: Advantage) -> Advantage:
    effects = (replace(each, when=tuple(map(in_core, each.when))) for each in advantage.effects)
    skills = tuple(dict.fromkeys(map(in_core, advantage.skills)))
    return replace(advantage, effects=tuple(effects), skills=skills)
