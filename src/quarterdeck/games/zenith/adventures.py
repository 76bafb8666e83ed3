"""Adventures for Brave Zenith: setups for fights, tests, effects and loot, and taking the lead."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Annotated

import pydantic

from quarterdeck.sdk import (
    GM,
    SCENE,
    Adventure,
    Args,
    Move,
    RunningAdventure,
    Setup,
    Topic,
    anything_running,
    party_leader,
    roll_with,
    tell,
    term,
)
from .combat.fight import begin_fight, cannot_start_fight
from .combat.opponents import Monster, Opponent
from .combat.reforming import still_reforming
from .effects.consequences import Task
from .effects.effect import Count, Effect, Skill, expect_skills
from .effects.effect_runner import EffectRunner, run_effects
from .gear.inventory import cannot_carry
from .gear.items import Item, Treasure, inventory
from .gm.foes import add_monsters, add_opponent, names_of, remove_opponents
from .rolls.free_rolls import begin_test
from .rolls.skill_tests import SkillTest
from .words import _
from .world import Play, Position, World, give


@dataclass(frozen=True, kw_only=True)
class AdventureSetup(Setup):
    """A prepared event. It applies to the adventurer who chose it, or else to the leader."""

    test: tuple[Skill, ...] = ()
    # The words that follow the Skill in the log, as in "tests Circus to climb the wall".
    what: str = ""
    cr: Count = 10
    effects: tuple[Effect, ...] = ()
    # Whether the effects, the meal and the cost apply to the whole party.
    everyone: bool = False
    # Whether the effects also apply to this setup's opponents.
    hits_opponents: bool = False
    # The id of another setup that shares the very same opponents.
    same_as: str = ""
    # Whether the opponents of earlier setups leave the table, as they do when a room is left.
    clears: bool = False
    # Whether this setup counts as the day's meal.
    meal: bool = False
    gives: tuple[Item, ...] = ()
    number: Annotated[str, pydantic.Field(pattern=r"^(1|[12]d6)$")] = "1"
    treasure: bool = False
    # The price in silver. An adventurer who has less pays all that they have.
    costs: Count = 0
    # A price in silver that the party pays between them. They can't choose it if they have less.
    shared_cost: Count = 0

    def __post_init__(self) -> None:
        expect_skills(self.test)

    def withheld(self, view: Position, opponents: Sequence[Monster]) -> str:
        deed = self.test or opponents or not self.everyone
        if deed and all(each.inert for each in view.world.living):
            return _("No adventurer is fit to try it.")
        if (purse := sum(each.silver for each in view.world.living)) < self.shared_cost:
            return _(
                "That costs {price} SP, and the party has only {silver} SP.",
                price=self.shared_cost,
                silver=purse,
            )
        if self.test and view.world.fight:
            return _("The fight has to end first. In it, a test is an adventurer's action.")
        for each in still_reforming(view):
            if each.monster in opponents:
                return _("{name} has yet to re-form.", name=each.name)
        return cannot_start_fight(view) if opponents else ""

    def won(self, play: Play) -> None:
        """Unlink the beaten opponents from this setup, so that a rerun brings new ones."""
        key = self._key(play)
        for each in (each for each in play.world.opponents.values() if each.setup == key):
            if not each.will_reform:
                play.amend_character(each.id, setup="")
        play.amend(left_behind=tuple(e for e in play.world.left_behind if e.setup != key))

    def _key(self, view: Position) -> str:
        """Return the key that tags this setup's opponents. It differs for each room on a map."""
        story = view.running(RunningAdventure)[0]
        room = scene.id + "/" if (scene := story.scene(view)) and scene.room else ""
        return f"{story.id}/{room}{self.same_as or self.id}"

    def begin(self, play: Play, opponents: Sequence[Monster], chooser: str) -> bool:
        if self.clears:
            _clear_the_room(play)
        living = [each.id for each in play.world.living]
        if not (first := chooser if chooser in living else leader(play)):
            return not (self.test or opponents or self.effects)
        self._pay_together(play, first)
        self._hand_over(play, first)
        self._run_effects(play, living if self.everyone else [first])
        able = [id for id in (first, leader(play)) if not play.world.party[id].inert]
        if (self.test or opponents) and not able:
            return False
        if self.test:
            action = not play.world.is_fighting(able[0])
            check = SkillTest(
                who=able[0], what=term(self.what), skills=self.test, cr=self.cr, action=action
            )
            begin_test(play, replace(check, for_anyone=True))
        if opponents:
            story = next(f"{each.id}/" for each in play.running(RunningAdventure))
            current = (each for each in play.world.left_behind if each.setup.startswith(story))
            play.amend(left_behind=tuple(current))
            _fight(play, opponents, self._key(play))
        if self.hits_opponents:
            foes = (e for e in play.world.opponents.values() if e.setup == self._key(play))
            hit = [each.id for each in foes if not each.down]
            run_effects(play, None, [Task(effect, id) for id in hit for effect in self.effects])
        return True

    def _pay_together(self, play: Play, id: str) -> None:
        """Take the shared cost from whoever chose, and what they lack from their friends."""
        owed = self.shared_cost
        for each in sorted(play.world.living, key=lambda each: each.id != id):
            if paid := min(owed, each.silver):
                owed -= paid
                play.amend_character(each.id, silver=each.silver - paid)
                tell(play, _("{who} pays **{silver} SP.**", who=each.name, silver=paid))

    def _hand_over(self, play: Play, id: str) -> None:
        """Give the setup's items to the finder, or else to a friend who can carry them."""
        finds = self.gives * roll_with(play.chance(), self.number).total
        if self.treasure:
            finds += (play.one_of(list(play.content.all(Treasure).values())),)
        party = sorted(play.world.living, key=lambda each: each.id != id)
        carrier = next((each for each in party if not cannot_carry(each, finds)), None)
        if carrier is None:
            spilt = inventory(each for each in finds if each.needs_vessel)
            tell(
                play,
                _("Nobody has wine or a ceramic vessel, so this stays: **{items}.**", items=spilt),
            )
            carrier, finds = party[0], tuple(each for each in finds if not each.needs_vessel)
        for item in finds:
            give(play, carrier.id, item)
        if finds:
            tell(play, _("{who} gets **{items}.**", who=carrier.name, items=inventory(finds)))

    def _run_effects(self, play: Play, ids: list[str]) -> None:
        tasks = []
        for each in map(play.world.party.__getitem__, ids):
            paid = min(self.costs, each.silver)
            play.amend_character(each.id, silver=each.silver - paid, fed=each.fed or self.meal)
            if paid:
                tell(play, _("{who} pays **{silver} SP.**", who=each.name, silver=paid))
            if self.meal and each.zenith and each.zenith.tasteless:
                tell(play, _("{who} tastes only ash.", who=each.name))
            else:
                tasks += [Task(effect, each.id) for effect in self.effects]
        run_effects(play, None, tasks)


def _fight(play: Play, monsters: Sequence[Monster], setup: str) -> None:
    """Start the setup's fight, or add its opponents to the fight that is already running.

    If the party left this fight without winning, the same opponents return as they were left.
    """
    world = play.world
    known = [e for e in (*world.opponents.values(), *world.left_behind) if e.setup == setup]
    if known and all(each.down for each in known):
        tell(play, _("They are beaten already: **{names}.**", names=names_of(known)))
        return
    if not anything_running(play):
        _leave_behind(play, [*known, *still_reforming(play)])
    if not world.fight:
        play.amend(recent=())
    play.amend(left_behind=tuple(each for each in play.world.left_behind if each.setup != setup))
    before = set(play.world.opponents) - {each.id for each in known}
    for each in known:
        add_opponent(play, each)
    if known:
        tell(play, _("As you left them: **{names}.**", names=names_of(known)))
    for monster in () if known else monsters:
        add_monsters(play, monster, setup=setup)
    if not world.fight:
        foes = [
            id for id, each in play.world.opponents.items() if id not in before and not each.down
        ]
        begin_fight(play, [*(each.id for each in world.living), *foes])


def _clear_the_room(play: Play) -> None:
    """Take the fallen and the room's own opponents off the table, unless they will re-form."""
    if not anything_running(play):
        following = (e for e in play.world.opponents.values() if not (e.setup or e.down))
        _leave_behind(play, [*following, *still_reforming(play)])


def _leave_behind(play: Play, staying: Sequence[Opponent]) -> None:
    remove_opponents(play, [each for each in play.world.opponents.values() if each not in staying])


@dataclass(frozen=True, kw_only=True)
class ZenithAdventure(Adventure):
    setups: tuple[AdventureSetup, ...] = ()
    opponents: tuple[Monster, ...] = ()
    # Whether adventurers must eat each day during this adventure.
    hunger: bool = True

    def leave_room(self, play: Play) -> None:
        _clear_the_room(play)


def under_way(view: Position) -> list[RunningAdventure[World]]:
    return [
        story for story in view.running(RunningAdventure) if not (story.shelved or story.ending)
    ]


def nobody_hungers(view: Position) -> bool:
    books = (story.book(view) for story in under_way(view))
    return any(isinstance(book, ZenithAdventure) and not book.hunger for book in books)


def leader(view: Position) -> str:
    """Return the id of the adventurer who leads the party, or "" if there is nobody to lead."""
    return "" if (id := party_leader(view)) == GM else id


class TakeTheLead(Move[World]):
    name = "take-lead"
    topic = Topic.PLAY

    @property
    def piece(self) -> str:
        return next((check.id for check in self.waiting()), SCENE)

    def is_open(self) -> bool:
        view = self.view
        idle = view.world.fight or view.world.party[self.actor].inert
        return bool(under_way(view)) and not idle and leader(view) != self.actor

    def waiting(self) -> list[SkillTest]:
        """Return the unrolled tests that a new leader takes over, which excludes resisting."""
        checks = (each for each in self.view.running(SkillTest) if not each.throw)
        return [each for each in checks if each.for_anyone or not each.parent]

    def label(self) -> str:
        if checks := self.waiting():
            return _("Make the test in {name}'s place", name=self.view.name_of(checks[0].who))
        return _("Take the lead from {name}", name=self.view.name_of(leader(self.view)))

    def apply(self, play: Play, args: Args) -> None:
        for check in self.waiting():
            play.put(replace(check, who=self.actor))
            if isinstance(around := play.state.procedures.get(check.parent), EffectRunner):
                play.put(replace(around, heading=_("{name}'s test", name=play.name_of(self.actor))))
        play.amend(lead=self.actor)
        tell(
            play,
            _(
                "{who} takes the lead, and is first to any test or find.",
                who=play.name_of(self.actor),
            ),
        )
