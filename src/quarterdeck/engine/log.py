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

    def reaches(self, seat: str) -> bool:
        return self.audience is None or seat in self.audience

    @property
    def middle(self) -> str:
        return self.text.removeprefix(self.who).removesuffix(self.upshot)
