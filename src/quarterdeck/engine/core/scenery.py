"""The stage, the way each character looks, and the group's own pictures."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from typing import Literal, Self

from quarterdeck.words import N_
from .audience import THE_GM, Audience

Time = Literal["dawn", "day", "dusk", "night"]
LONGEST_TITLE, LONGEST_TEXT = 80, 2_000
# The built-in backdrops. Each id has a drawing in views/templates/backdrops.
PLACES: Mapping[str, str] = {
    "quay": N_("The quay"),
    "deck": N_("On deck"),
    "sea": N_("The open sea"),
    "storm": N_("A storm"),
    "cove": N_("A hidden cove"),
    "street": N_("The old town"),
    "courtyard": N_("The courtyard"),
    "forest": N_("The forest road"),
    "ruins": N_("Sunken ruins"),
    "desert": N_("A desert palace"),
    "tavern": N_("The tavern"),
    "ballroom": N_("The ballroom"),
    "chamber": N_("A private study"),
    "kitchen": N_("The kitchen"),
    "baths": N_("The baths"),
    "cellar": N_("The cellar"),
    "crypt": N_("The crypt"),
}


@dataclass(frozen=True)
class Theme:
    """How a game looks, apart from its stylesheet: its kind of device, and its first backdrop."""

    devices: Literal["arms", "flag", "badge"] = "arms"
    backdrop: str = "quay"
    time: Time = "dusk"


@dataclass(frozen=True)
class Stage:
    """What the table is shown now. Until it is first set, the game's `Theme` fills in."""

    title: str = ""
    # A built-in place, or the id of one of the group's pictures.
    backdrop: str = ""
    time: Time = "day"
    text: str = ""
    # Every character whom a seat knows of is present, unless they are listed here.
    absent: tuple[str, ...] = ()
    # The names of people who are present, and have no sheet.
    extras: tuple[str, ...] = ()
    # The ids of the scene card that was played, if any, and of the cast members who are present.
    card: str = ""
    cast: tuple[str, ...] = ()
    # True if the GM gave no title, so that it only describes the backdrop.
    is_untitled: bool = False
    # While a recap is shown, the title that comes back when play begins.
    next_title: str | None = None


@dataclass(frozen=True)
class Look:
    """A character's face. With neither field, it is a device that is made from their name."""

    device: str = ""
    portrait: str = ""


@dataclass(frozen=True)
class Scenery:
    """The part of the state that is only there to be looked at. Pictures appear in it by id."""

    stage: Stage = Stage()
    looks: Mapping[str, Look] = field(default_factory=dict)
    # The foes whose numbers players aren't shown.
    veiled: tuple[str, ...] = ()

    def showing_only(self, characters: Collection[str]) -> Self:
        if not (self.looks or self.stage.absent or self.stage.card or self.veiled):
            return self
        absent = tuple(id for id in self.stage.absent if id in characters)
        looks = {id: look for id, look in self.looks.items() if id in characters}
        veiled = tuple(id for id in self.veiled if id in characters)
        stage = replace(self.stage, absent=absent, card="")
        return replace(self, stage=stage, looks=looks, veiled=veiled)


@dataclass(frozen=True)
class LoggedEffect:
    """What one line of the log did, so that the GM can correct it. See `Adjustment`."""

    kind: str
    target: str
    amount: int
    text: str
    # Anything else that the game needs in order to reverse it, such as what Armor stopped.
    details: Mapping[str, int] = field(default_factory=dict)


@dataclass(frozen=True)
class Backstage:
    """The GM's part of the state. It grows with the campaign, so no view sends it."""

    # The ids of the cards that have been played, and of the cast that players have met or unmasked.
    played: tuple[str, ...] = ()
    met: tuple[str, ...] = ()
    unmasked: tuple[str, ...] = ()
    # The ids of the ready actions that have been started.
    started: tuple[str, ...] = ()
    # The cast's characters who are offstage, as they were. Each is its roster's name and its JSON.
    offstage: Mapping[str, str] = field(default_factory=dict)
    # The latest effects that can be corrected, by the id of their line in the log.
    effects: Mapping[str, LoggedEffect] = field(default_factory=dict)


NO_SCENERY, NO_BACKSTAGE = Scenery(), Backstage()


@dataclass(frozen=True)
class Marker:
    """A named spot on a map, in thousandths of its width and its height."""

    id: str
    name: str
    x: int
    y: int


@dataclass(frozen=True)
class Picture:
    """What is known of one picture. Its file is stored by `hash`, and undo never affects it."""

    id: str
    hash: str
    width: int
    height: int
    # The seat that sent it.
    owner: str
    title: str = ""
    description: str = ""
    # Everyone who has ever been shown it, and so has it in their journal.
    audience: Audience = THE_GM
    # While it is being shown, the revision at which that began: to everyone, and to only some.
    shared_at: int = 0
    shown_at: int = 0
    shown_to: Audience = THE_GM
    is_map: bool = False
    markers: tuple[Marker, ...] = ()
    # Where someone last pointed.
    pointer: Marker | None = None

    def is_in_journal_of(self, seat: str) -> bool:
        return seat == self.owner or self.audience.includes(seat)

    def opened_for(self, seat: str) -> int:
        """Return the revision at which it opened on this seat's screen, or 0 if it isn't open."""
        return max(self.shared_at, self.shown_at if self.shown_to.includes(seat) else 0)

    @property
    def is_on_show(self) -> bool:
        return bool(self.shared_at or self.shown_at)

    def put_away(self) -> "Picture":
        return replace(self, shared_at=0, shown_at=0)

    def as_scenery(self) -> "Picture":
        """Return what may be known by a seat that sees this only as a backdrop or a portrait."""
        return Picture(self.id, self.hash, self.width, self.height, "", "", self.description)


@dataclass(frozen=True)
class PictureFile:
    """A picture as it is kept: upright, in WebP, and with no metadata."""

    data: bytes = field(repr=False)
    width: int
    height: int
