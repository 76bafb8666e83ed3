"""Wounds, and the Dramatic Wounds that they turn into."""

from dataclasses import dataclass
from typing import Literal

SEEING_RED = 5
TIERS = 4

Box = Literal["wound", "red", "dramatic"]


@dataclass(frozen=True)
class DeathSpiral:
    """A tier holds `room` Wounds, and the next is its Dramatic Wound.

    `wounds` counts only those in the present tier.
    """

    room: int
    wounds: int = 0
    dramatic: int = 0

    @property
    def helpless(self) -> bool:
        return self.dramatic >= TIERS

    @property
    def seeing_red(self) -> bool:
        return self.wounds >= SEEING_RED

    def wounded(self, number: int) -> "DeathSpiral":
        """Wounds left over spill into the next tier."""
        tiers, wounds = divmod(self.wounds + number, self.room + 1)
        dramatic = min(self.dramatic + tiers, TIERS)
        return DeathSpiral(self.room, wounds if dramatic < TIERS else 0, dramatic)

    @property
    def boxes(self) -> list[tuple[Box, bool]]:
        """Each box from the rim inward, and whether it is filled."""
        tier: list[Box] = ["red" if n >= SEEING_RED else "wound" for n in range(1, self.room + 1)]
        tier.append("dramatic")
        filled = self.dramatic * len(tier) + self.wounds
        return [(box, index < filled) for index, box in enumerate(tier * TIERS)]
