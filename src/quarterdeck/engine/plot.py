"""How far an adventure has come: what the GM knows of it, and what the players are shown."""

from dataclasses import dataclass
from typing import Literal

from quarterdeck.engine.adventure import (
    Beat,
)


@dataclass(frozen=True)
class Plot:
    """What only the GM knows."""

    scene: str
    flags: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()
    # Each choice made and row drawn, as SCENE/NUMBER and POOL#NUMBER.
    used: tuple[str, ...] = ()
    # The beat that is waiting, the procedures that decide it, and how the latest of them went.
    pending: Beat | None = None
    begun: tuple[str, ...] = ()
    verdict: Literal["", "won", "lost"] = ""
    # Whatever else the scene has begun. It decides nothing, but the story waits for it too.
    alongside: tuple[str, ...] = ()
    # The character whose player made the latest choice, if a player made it.
    chooser: str = ""
    # Where a countdown that has run out will lead, once nothing is running.
    overdue: str = ""

    @property
    def facts(self) -> list[str]:
        """The flags that the adventure has set, without the table's own."""
        return [flag for flag in self.flags if flag != "again" and not flag.startswith("seen:")]


@dataclass(frozen=True)
class Room:
    """One that has only been glimpsed has no name."""

    box: tuple[int, int, int, int]
    name: str = ""
    here: bool = False
    done: bool = False


@dataclass(frozen=True)
class Open:
    """A choice as the players are shown it."""

    id: str
    label: str
    tried: bool
    # It leads to a scene that they have been in.
    returns: bool

    @property
    def fresh(self) -> bool:
        return not (self.tried or self.returns)
