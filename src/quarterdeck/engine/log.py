"""What happened, in words, and who may read it."""

from dataclasses import dataclass
from typing import Literal

PAGE = 50

Kind = Literal["play", "roll", "chat", "table"]


@dataclass(frozen=True)
class Entry:
    """`text` is the whole line. `who` and `upshot` are its start and end, to set in bold."""

    number: int
    revision: int
    at: float
    kind: Kind
    text: str
    who: str = ""
    upshot: str = ""
    # The seats that may read it, or None for everyone.
    audience: tuple[str, ...] | None = None
    # For a recap: what begins here, and the revision of the move that this takes back.
    begins: Literal["", "scene", "session"] = ""
    undoes: int = 0

    def reaches(self, seat: str) -> bool:
        return self.audience is None or seat in self.audience

    @property
    def middle(self) -> str:
        return self.text.removeprefix(self.who).removesuffix(self.upshot)


@dataclass(frozen=True)
class Fortune:
    """What one of a seat's rolls came to. Undo doesn't forget it, since the dice did fall."""

    revision: int
    seat: str
    expr: str
    total: int
    # It is for the GM and that seat alone.
    secret: bool = False
