"""The saved state of Heroes, Villains and Brute Squads."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import ClassVar

from quarterdeck.sdk import Content, Side, as_id, term
from ..magic.power import Power
from ..ships.ship import Ship
from ..words import N_, _
from .advantages import Advantage
from .belongings import Section
from .sheet import Sheet, ready_styles
from .story import Count, Story

MOST_POINTS = 99
MOST_STRENGTH = 20
# A saved key in `used`, which is never shown. Its spaces set it apart from any entry's id.
TAUGHT = "a lent rank"
_HEADINGS = {"quality": N_("Monstrous Qualities"), "style": N_("Duelling Styles")}


def _all_counters(powers: tuple[Power, ...], values: Mapping[str, int]) -> dict[str, int]:
    """Return every counter that a power names, even at 0, and any other that isn't empty."""
    return {each.counter: 0 for each in powers if each.counter} | dict(values)


def section_key(section: Section) -> str:
    return f"section:{as_id(section.title)}"


@dataclass(frozen=True, kw_only=True)
class Hero:
    playable: ClassVar[bool] = True

    sheet: Sheet
    # The name that stood in until a player chose one, if they were built at the table.
    placeholder: str = ""
    # The name that is used while another Hero at the table has the same short name.
    alias: str = ""
    hero_points: Count = 0
    wounds: Count = 0
    dramatic_wounds: Count = 0
    dead: bool = False
    # Whether the Hero fights against the rest of the party.
    turncoat: bool = False
    # The Raises that the Hero still needs to reload their weapon.
    reload: Count = 0
    stories: tuple[Story, ...] = ()
    # The Skills already rolled this scene, and whether a Fate Witch keeps a Blessing or a Curse.
    skills_used: tuple[str, ...] = ()
    weaving: str = ""
    # The ids of the once-a-session benefits that the Hero has used in this game session.
    used: tuple[str, ...] = ()
    # The counters that the Hero's powers keep, such as Lashes, by name.
    counters: Mapping[str, Count] = field(default_factory=dict)

    @property
    def powers(self) -> tuple[Power, ...]:
        return self.sheet.powers

    @property
    def all_counters(self) -> dict[str, int]:
        return _all_counters(self.powers, self.counters)

    @cached_property
    def in_public(self) -> "Hero":
        """This Hero as the other players may see them, without their secrets."""
        known = tuple(story for story in self.stories if not story.secret)
        public = replace(self, stories=known, sheet=self.sheet.in_public)
        return self if public == self else public

    @property
    def id(self) -> str:
        return self.sheet.id

    @property
    def name(self) -> str:
        return self.alias or self.sheet.short_name


@dataclass(frozen=True, kw_only=True)
class _NonPlayer:
    playable: ClassVar[bool] = False

    # Whether they fight for the party.
    ally: bool = False

    @property
    def side(self) -> Side:
        return "ours" if self.ally else "theirs"


@dataclass(frozen=True, kw_only=True)
class Villain(_NonPlayer):
    id: str
    name: str
    strength: Count
    influence: Count = 0
    fear: Count = 0
    duelist: bool = True
    # The id of the duelling Style that the Villain knows, if any.
    style: str = ""
    # Their own Advantages, Styles and monstrous Qualities.
    advantages: tuple[Advantage, ...] = ()
    powers: tuple[Power, ...] = ()
    sections: tuple[Section, ...] = ()
    monster: bool = False
    # The ids of the once-a-session benefits that they have used in this game session.
    used: tuple[str, ...] = ()
    # The rank used for Traits and Weaponry in a Maneuver. If it is 0, half of Strength is used.
    trait: Count = 0
    wounds: Count = 0
    dramatic_wounds: Count = 0
    reload: Count = 0
    hidden: bool = False
    # Whether the Villain has been lured out of this scene.
    lured: bool = False
    # The Villain flees or yields on taking more Dramatic Wounds than this. With None, never.
    nerve: Count | None = None
    # The name of the pack entry that the Villain came from, which renaming doesn't change.
    written_as: str = ""
    # The counters that their powers keep, by name.
    counters: Mapping[str, Count] = field(default_factory=dict)
    # The ids of the Advantages, and the keys of the powers and sections, that players may see.
    revealed: tuple[str, ...] = ()

    @cached_property
    def in_public(self) -> "Villain":
        """This Villain as players may see them. That they are a Duelist is no secret."""
        advantages = tuple(each for each in self.advantages if each.id in self.revealed)
        powers = tuple(each for each in self.powers if each.key in self.revealed)
        counters = {each.counter for each in powers}
        public = replace(
            self,
            duelist=self.is_trained,
            advantages=advantages,
            powers=powers,
            sections=tuple(each for each in self.sections if section_key(each) in self.revealed),
            counters={name: value for name, value in self.counters.items() if name in counters},
            used=tuple(each for each in self.used if each in (*self.revealed, TAUGHT)),
            revealed=(),
        )
        return self if public == self else public

    @property
    def is_trained(self) -> bool:
        """Whether they are marked as a Duelist, or have a Style or an Advantage that trains one."""
        return self.duelist or any(each.trains for each in self.advantages)

    @property
    def role(self) -> str:
        if self.monster:
            return _("Allied monster") if self.ally else _("Monster")
        return _("Ally") if self.ally else _("Villain")

    @property
    def entries_by_heading(self) -> dict[str, list[Advantage]]:
        found: dict[str, list[Advantage]] = {}
        for each in self.advantages:
            found.setdefault(str(_HEADINGS.get(each.kind, N_("Advantages"))), []).append(each)
        return found

    @property
    def entry_names(self) -> list[str]:
        names = [each.name for each in self.advantages] + [each.name for each in self.powers]
        return [*map(term, names), *(term(each.title) for each in self.sections)]

    @property
    def all_counters(self) -> dict[str, int]:
        return _all_counters(self.powers, self.counters)

    @property
    def gives_up(self) -> bool:
        return self.nerve is not None and self.dramatic_wounds > self.nerve

    def style_name(self, content: Content) -> str:
        style = ready_styles(content).get(self.style)
        return term(style.name) if style else _("one that this table's packs don't have")

    @property
    def half_strength(self) -> int:
        return (self.strength + 1) // 2

    @property
    def rank(self) -> int:
        """Their rank in any Trait or Skill, where a rule needs one."""
        return self.trait or self.half_strength


@dataclass(frozen=True, kw_only=True)
class Squad(_NonPlayer):
    id: str
    name: str
    strength: Count
    size: Count
    # In the published game, a Squad can be Guards, Assassins, Duelists, Pirates or Thieves.
    type: str = ""
    # The id of the ship whose crew they are, if any.
    ship: str = ""
    hidden: bool = False
    written_as: str = ""


Character = Hero | Villain | Squad | Ship
