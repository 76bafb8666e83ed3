"""A `Hand` is one character's roll for Raises. An `Engagement` is a scene that calls for rolls."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import ClassVar, Literal

from quarterdeck.sdk import (
    HIGHEST_FACE,
    Grouping,
    Move,
    Procedure,
    Raises,
    cached_property,
    group,
    parse,
    raises_of,
    term,
)
from ..characters.skills import is_ranged
from ..magic.blessings_and_curses import Thread
from ..words import _
from ..world import Position, World

HARDER = 15

# "landed" lasts only within a move. "weighing" waits for the roller to keep or change the dice,
# and "selling" waits for the GM to decide whether to buy any.
Stage = Literal["choosing", "rolling", "landed", "weighing", "selling", "ready"]
Occasion = Literal["sheet", "risk", "round", "defence", "duel", "sorte"]


@dataclass(frozen=True, kw_only=True)
class Hand(Procedure[World]):
    # A side roll is made beside the hand that its roller is playing, and doesn't replace it.
    on_the_side: ClassVar[bool] = False

    roller: str
    occasion: Occasion = "sheet"
    stage: Stage = "choosing"

    # What the roller is told: the question, the stakes, and the Raises that would cover them.
    question: str = ""
    stakes: str = ""
    goal: int | None = None
    # Whether the Hero chose to fail, a Raise needs 15, and a friend has given a Hero Point.
    fails: bool = False
    harder: bool = False
    gift: bool = False
    # Dice that the GM has given or taken.
    granted: int = 0
    thread: Thread | None = None

    # The Trait and Skill are those that the GM calls for until the roll, and then those used.
    trait: str = ""
    skill: str = ""
    style: str = ""
    intent: str = ""
    extras: tuple[str, ...] = ()
    # The id of the Hero whom a Villain is rolling against.
    against: str = ""
    # Dice still to be added, from a Curse on an opponent who rolled later.
    owed: int = 0
    # Whether a Helpless Hero paid a Hero Point to make this roll.
    from_the_floor: bool = False
    pool: str = ""
    dice: int = 0
    expr: str = ""
    faces: tuple[int, ...] = ()
    # The number of Raises, if a player with real dice entered only that and not the faces.
    declared: int | None = None

    # The name of the source of each unused reroll, such as a Skill or an Advantage.
    rerolls: tuple[str, ...] = ()
    kept: bool = False
    lucky: bool = False
    # How many times the dice have been counted. Move ids include it, so a double tap acts once.
    throws: int = 0
    offered_to_gm: bool = False
    sold: bool = False
    # After Joie de Vivre, dice that show this number or less count as 10.
    lifted: int = 0
    bonus: int = 0
    spent: int = 0
    # A `closed` hand's dice can't change. A `done` hand has lost any Raises that it didn't spend.
    closed: bool = False
    done: bool = False
    # Whether the hand is done only because its roller fell, which a correction can reverse.
    felled: bool = False

    @property
    def counting(self) -> Raises:
        return _counting(self.expr, self.harder)

    @property
    def counted_faces(self) -> list[int]:
        return _lift(self.faces, self.lifted)

    @property
    def grouping(self) -> Grouping:
        if self.declared is not None:
            return Grouping(self.declared, (), ())
        return _grouped(self.counting, tuple(self.counted_faces))

    @property
    def raises(self) -> int:
        rolled = self.declared
        if rolled is None:
            rolled = _count(self.expr, self.harder, self.faces, self.lifted)
        return max(0, rolled + self.bonus)

    @cached_property
    def left(self) -> int:
        return 0 if self.done else max(0, self.raises - self.spent)

    @property
    def ready(self) -> bool:
        return self.stage == "ready"

    @property
    def open(self) -> bool:
        """Whether the dice have been rolled and can still be changed."""
        return self.stage in ("weighing", "ready") and not self.closed

    @property
    def trait_and_skill(self) -> str:
        return " + ".join(term(each) for each in (self.trait, self.skill) if each)

    @property
    def approach(self) -> str:
        return self.trait_and_skill if self.expr else ""


@lru_cache(maxsize=512)
def _counting(expr: str, harder: bool) -> Raises:
    rules = parse(expr).node if expr else Raises(0)
    assert isinstance(rules, Raises)
    # An Uncanny roll has a target of 1, so that every die is a Raise. It can't be made harder.
    return rules._replace(target=HARDER) if harder and rules.target > 1 else rules


def _lift(faces: tuple[int, ...], up_to: int) -> list[int]:
    return [HIGHEST_FACE if face <= up_to else face for face in faces]


@lru_cache(maxsize=512)
def _count(expr: str, harder: bool, faces: tuple[int, ...], lifted: int) -> int:
    return raises_of(_counting(expr, harder), _lift(faces, lifted) if lifted else faces)


@lru_cache(maxsize=512)
def _grouped(rules: Raises, faces: tuple[int, ...]) -> Grouping:
    return group(map(rules.worth, faces), rules.target, rules.double)


def hand_of(view: Position, roller: str) -> Hand | None:
    return view.recall(_hand_of, view, roller)


def _hand_of(view: Position, roller: str) -> Hand | None:
    for hand in view.state.procedures.values():
        if isinstance(hand, Hand) and hand.roller == roller and not hand.on_the_side:
            return hand
    return None


def side_rolls(view: Position, scene: str) -> dict[str, Hand]:
    """Return a scene's side rolls by roller. Each must be settled before its roller acts again."""
    return {hand.roller: hand for hand in view.of_kind("side-roll") if hand.parent == scene}


@dataclass(frozen=True, kw_only=True)
class Engagement(Procedure[World]):
    """Base class for a Risk, fight, duel, ritual or build. A character is in one at a time."""

    cast: tuple[str, ...]

    @property
    def contenders(self) -> tuple[str, ...]:
        """The ids of the characters who oppose each other, even if they are on the same side."""
        return ()

    @property
    def is_dramatic(self) -> bool:
        """Whether this is a Dramatic Sequence, in which nobody is expected to attack."""
        return False

    def moves(self, view: Position) -> Iterable[Move[World]]:
        waiting, steps = side_rolls(view, self.id), self.steps_now(view)
        return (move for move in steps if move.actor not in waiting) if waiting else steps

    def steps_now(self, view: Position) -> Iterable[Move[World]]:
        """Return every actor's moves, as `moves` would if nobody were making a side roll."""
        return ()

    def goes_by_beats(self, view: Position) -> bool:
        """Return whether the characters take turns to spend Raises, instead of all at once."""
        return False

    def hands(self, view: Position) -> list[Hand]:
        return [
            hand
            for hand in view.state.procedures.values()
            if hand.parent == self.id and isinstance(hand, Hand) and not hand.on_the_side
        ]

    def side_rolls(self, view: Position) -> dict[str, Hand]:
        return side_rolls(view, self.id)

    def all_ready(self, view: Position) -> bool:
        return all(hand.ready for hand in self.hands(view))

    def party_is_split(self, view: Position) -> bool:
        """Return whether the party is split, with more than one Engagement running."""
        return sum(not each.builds for each in view.running(Engagement)) > 1

    def group_name(self, view: Position) -> str:
        """Return a name for this group if the party is split, or else ""."""
        heroes = [view.name_of(id) for id in self.cast if id in view.world.heroes]
        if not heroes or not self.party_is_split(view):
            return ""
        return _("{name}'s group", name=heroes[0]) if heroes[1:] else heroes[0]

    def group_suffix(self, view: Position) -> str:
        """Return a label's ending that names this group, such as " (Ennio)", in a split party."""
        group = self.group_name(view)
        return group and f" ({group})"


def engagement_of(view: Position, id: str) -> Engagement | None:
    for each in view.running(Engagement):
        if id in each.cast:
            return each
    return None


def shoots_by_beats(view: Position, hand: Hand, skill: str) -> bool:
    """Return whether a ranged weapon is emptied by each attack, instead of by the roll itself."""
    scene = engagement_of(view, hand.roller) if is_ranged(skill) else None
    return scene is not None and scene.goes_by_beats(view)


def unavailable(view: Position, id: str, joining: str = "") -> str:
    """Return why a character can't join a new Engagement, or "" if they can."""
    world, name = view.world, view.name_of(id)
    if world.heroes[id].dead if id in world.heroes else world.is_down(id):
        return _("{name} is out of the fight.", name=name)
    busy = engagement_of(view, id)
    if busy and busy.id != joining:
        return _("The {procedure} has {name} busy.", procedure=busy.title, name=name)
    return ""
