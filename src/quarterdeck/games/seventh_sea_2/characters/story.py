"""The saved state of a Story, which is a Hero's or the GM's."""

from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

Count = Annotated[int, Field(ge=0)]


@dataclass(frozen=True)
class Story:
    id: str
    title: str
    steps: tuple[str, ...]
    reward: str
    done: Count = 0
    # Only the GM and the Hero's player can see a secret Story.
    secret: bool = False
    # The words for what the Hero gained. It is empty until the reward has been taken.
    received: str = ""
    # Whether this is a Hero's share in a finished Story of the GM's.
    from_gm: bool = False
    # What the Story is about, and how it should end.
    text: str = ""
