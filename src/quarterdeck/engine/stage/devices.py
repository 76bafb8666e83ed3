"""Devices: the coat of arms, flag or badge that stands for a character who has no portrait."""

import hashlib
from functools import lru_cache
from typing import NamedTuple

from quarterdeck.errors import BadInput
from quarterdeck.words import N_, _, plain, quoted
from ..core.phrases import as_id

# views/templates/parts/device.svg draws each of these.
_CHARGES = {
    "sword": N_("Sword", "emblem"),
    "star": N_("Star", "emblem"),
    "moon": N_("Moon", "emblem"),
    "anchor": N_("Anchor", "emblem"),
    "crown": N_("Crown", "emblem"),
    "tower": N_("Tower", "emblem"),
    "ship": N_("Ship", "emblem"),
    "sun": N_("Sun", "emblem"),
    "key": N_("Key", "emblem"),
    "skull": N_("Skull", "emblem"),
    "lily": N_("Lily", "emblem"),
    "heart": N_("Heart", "emblem"),
    "fish": N_("Fish", "emblem"),
    "lightning": N_("Lightning", "emblem"),
    "bird": N_("Bird", "emblem"),
    "cup": N_("Cup", "emblem"),
    "flower": N_("Flower", "emblem"),
    "cat": N_("Cat", "emblem"),
}
_PATTERNS = {
    "plain": N_("Plain", "emblem"),
    "halves": N_("Halves", "emblem"),
    "chief": N_("Chief", "emblem"),
    "quarters": N_("Quarters", "emblem"),
    "bend": N_("Bend", "emblem"),
    "chevron": N_("Chevron", "emblem"),
    "waves": N_("Waves", "emblem"),
}
_COLOURS = {
    "red": N_("Red", "emblem"),
    "blue": N_("Blue", "emblem"),
    "green": N_("Green", "emblem"),
    "purple": N_("Purple", "emblem"),
    "black": N_("Black", "emblem"),
    "teal": N_("Teal", "emblem"),
    "orange": N_("Orange", "emblem"),
    "rose": N_("Rose", "emblem"),
}
CHARGES, PATTERNS, COLOURS = tuple(_CHARGES), tuple(_PATTERNS), tuple(_COLOURS)
PART_NAMES = _CHARGES | _PATTERNS | _COLOURS


class Device(NamedTuple):
    charge: str
    pattern: str
    colour: str
    second_colour: str

    def __str__(self) -> str:
        return "-".join(self)


CHOICES = (CHARGES, PATTERNS, COLOURS, COLOURS)


def device_from_name(name: str) -> Device:
    """Make a device with two different colours, which is the same for this name in any language."""
    return _device_from(as_id(name))


@lru_cache(maxsize=2_000)
def _device_from(name: str) -> Device:
    charge, pattern, first, step, *__ = hashlib.sha256(plain(name).encode()).digest()
    second = first + 1 + step % (len(COLOURS) - 1)
    colours = (COLOURS[each % len(COLOURS)] for each in (first, second))
    return Device(CHARGES[charge % len(CHARGES)], PATTERNS[pattern % len(PATTERNS)], *colours)


def read_device(text: str) -> Device:
    parts = text.split("-")
    if len(parts) != len(CHOICES) or any(a not in b for a, b in zip(parts, CHOICES, strict=True)):
        raise BadInput(
            _("{text} is no emblem. One is written like star-bend-red-blue.", text=quoted(text))
        )
    return Device(*parts)
