"""The Death Spiral: the track on which Wounds build up into Dramatic Wounds."""

from typing import Literal, NamedTuple

SEEING_RED = 5
TIERS = 4
# In the published game every fifth box is a Dramatic Wound.
CORE_ROOM = 4

# The number of Dramatic Wounds at which each effect begins for a Hero.
BONUS_DIE, VILLAINS_GAIN_DICE, BETTER_DICE = 1, 2, 3

Box = Literal["wound", "red", "dramatic"]


class DeathSpiral(NamedTuple):
    """A character's Wound track. Each tier holds `room` Wounds, and the next one is Dramatic.

    `wounds` counts only the Wounds in the current tier.
    """

    room: int
    tiers: int
    wounds: int
    dramatic: int
    can_see_red: bool = False

    @property
    def full(self) -> bool:
        return self.dramatic >= self.tiers

    @property
    def seeing_red(self) -> bool:
        return self.can_see_red and self.wounds >= SEEING_RED and not self.full

    @property
    def filled(self) -> int:
        return self.dramatic * (self.room + 1) + self.wounds

    @property
    def empty(self) -> int:
        return max(0, self.tiers * (self.room + 1) - self.filled)

    def unwounded(self, boxes: int) -> "DeathSpiral":
        """Return the track with this many of its last boxes rubbed out."""
        dramatic, wounds = divmod(max(0, self.filled - boxes), self.room + 1)
        return self._replace(wounds=wounds, dramatic=dramatic)

    def wounded(self, wounds: int, dramatic: int = 0) -> "DeathSpiral":
        """Return the track after taking this harm. Excess Wounds carry into the next tier."""
        tiers, left = divmod(self.wounds + wounds, self.room + 1)
        dramatic = min(self.dramatic + dramatic + tiers, self.tiers)
        left = left if dramatic < self.tiers else 0
        return DeathSpiral(self.room, self.tiers, left, dramatic, self.can_see_red)

    @property
    def boxes(self) -> list[tuple[Box, bool]]:
        """The kind of each box, and whether it is filled, from the first Wound to the last."""
        red_from = SEEING_RED if self.can_see_red else self.room + 1
        tier: list[Box] = ["red" if n >= red_from else "wound" for n in range(1, self.room + 1)]
        tier.append("dramatic")
        return [(box, index < self.filled) for index, box in enumerate(tier * self.tiers)]
