"""How a game gives numbers to members of the cast, and takes them on and off the table."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, ClassVar, Generic

from quarterdeck.words import joined
from .fields import Args, Field, Option
from .play import Play
from .position import Position
from .state import W


class Casting(Generic[W]):
    """Subclass this, and give it to `Game`. Without it, nobody in the cast has numbers."""

    # The names of the GM's moves that a scene card can hold as ready actions.
    ready_actions: ClassVar[tuple[str, ...]] = ()
    # The names of any moves that the Prepare screen also offers, such as a generator's.
    prep_moves: ClassVar[tuple[str, ...]] = ()
    # The answers to `pick` that add a character, who stands in for the party during prep.
    stand_in: ClassVar[Mapping[str, Any]] = {}

    def kinds(self, view: Position[W]) -> Iterable[Option]:
        """List the kinds of numbers that a member can have, such as a Villain's or a monster's."""
        return ()

    def fields(self, view: Position[W], kind: str) -> Iterable[Field]:
        return ()

    def characters(self, view: Position[W], id: str, name: str, numbers: Args) -> list[Any]:
        """Make a member's characters, afresh. `numbers` also has their `kind` and `friendly`."""
        return []

    def summary(self, view: Position[W], character: Any) -> str:
        """Describe a character's numbers in a line, for the GM."""
        return ""

    def can_be_cast(self, character: Any) -> bool:
        """Return whether a character at the table could be kept as a member of the cast."""
        return False

    def why_must_stay(self, view: Position[W], id: str) -> str:
        """Return why a character can't go offstage now, or "" if they can."""
        return ""

    def rename(self, play: Play[W], id: str, name: str) -> None:
        play.amend_character(id, name=name)

    def on_side(self, character: Any, *, friendly: bool) -> Any:
        """Return a character as the party's ally or foe."""
        return character

    def put_aside(self, character: Any) -> Any:
        """Return a character without whatever belongs only to the scene that they are leaving."""
        return character

    def enter(self, play: Play[W], character: Any) -> None:
        play.put_character(character)

    def leave(self, play: Play[W], id: str) -> None:
        roster = play.world.rosters[type(play.world.characters()[id])]
        others = {key: each for key, each in getattr(play.world, roster).items() if key != id}
        play.amend(**{roster: others})


def numbered(id: str, name: str, count: int) -> Iterator[tuple[str, str]]:
    """Yield an id and a name for each of a member's `count` characters."""
    for number in range(1, count + 1):
        yield f"{id}-n{number}", name if number == 1 else joined((name, number))


def member_of(character: str) -> str:
    """Return the id of the member whom `numbered` made this character's id from, if it did."""
    return character.rpartition("-n")[0]
