"""Effects that are yet to be applied: their target and source, and the notes that hold them."""

from dataclasses import dataclass

from quarterdeck.sdk import mid_sentence, sentence, term
from .clauses import AnyEffect, Later

_BADGE_LETTERS = 28


@dataclass(frozen=True)
class Cue:
    """The context of an effect: the character it applies to, and the card or event behind it."""

    who: str
    source: str
    inverted: bool = False
    friend: str = ""
    table: str = ""
    # The id of the test whose success or failure brought the effect about, if one did.
    test: str = ""
    # The id of the `FaceUpCard` that it comes of, if there is one.
    card: str = ""

    @property
    def cause(self) -> str:
        """The source as it reads in a sentence."""
        return mid_sentence(term(self.source))


@dataclass(frozen=True)
class Task:
    effect: AnyEffect
    cue: Cue


def tasks_for(cue: Cue, *effects: AnyEffect) -> list[Task]:
    return [Task(effect, cue) for effect in effects]


@dataclass(frozen=True)
class Note:
    """A note on a character's sheet. If it has a `fate`, it holds effects that happen later."""

    id: str
    who: str
    source: str
    text: str
    fate: Later | None = None
    # The name of the card table that the note came from, and the id of its `FaceUpCard`.
    table: str = ""
    card: str = ""

    @property
    def reading(self) -> str:
        """The note's text in the table's language."""
        return sentence(str(self.fate)) if self.fate else term(self.text)

    @property
    def badge(self) -> str:
        """The note's short label: its text if that fits and has no `fate`, or else its source."""
        fits = not self.fate and len(self.text) <= _BADGE_LETTERS
        return self.reading.rstrip(".") if fits else term(self.source)
