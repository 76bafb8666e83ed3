"""Taking an action: spending a turn in a fight, and paying any toll from poison or weather."""

from quarterdeck.sdk import Idea, Move, Procedure, Question
from ..effects.consequences import Task, toll_of_acting
from ..effects.effect import HOLDS
from ..effects.effect_runner import run_effects
from ..words import _
from ..world import Play, Position, World, amend_fight

# The name of the cost by which an idea takes a character's action.
ACTION = "action"


def combat_of(view: Position) -> Procedure[World] | None:
    return next(iter(view.of_kind("combat")), None)


def is_busy(view: Position, id: str) -> bool:
    """Return whether the character's last action is still being resolved."""
    own = (each for each in view.state.procedures.values() if getattr(each, "actor", "") == id)
    return any(map(_occupies, own))


def _occupies(procedure: object) -> bool:
    """An idea leaves its character's turn open, until the test that will use it up begins."""
    if isinstance(procedure, Idea):
        return procedure.stage == "rolling" and ACTION in procedure.spent
    return not isinstance(procedure, Question)


def is_up(view: Position, id: str) -> bool:
    fight = view.world.fight
    return bool(fight and id in fight.acting and id not in fight.encore) and not is_busy(view, id)


def spend_action(play: Play, id: str) -> list[Task]:
    """Use up one of the character's actions, and return the tolls to apply after it."""
    if (fight := play.world.fight) and id in fight.acting:
        acting = list(fight.acting)
        acting.remove(id)
        amend_fight(play, acting=tuple(acting))
    count_action(play, id)
    play.amend(just_wounded="")
    return toll_of_acting(play.world, id)


def drop_turns(play: Play, id: str, *queues: str) -> None:
    """Take a character out of the fight's named queues: "acting", "next_side" or "encore"."""
    if fight := play.world.fight:
        left = {name: tuple(e for e in getattr(fight, name) if e != id) for name in queues}
        amend_fight(play, **left)


def count_action(play: Play, id: str) -> None:
    if fight := play.world.fight:
        amend_fight(play, taken={**fight.taken, id: fight.taken.get(id, 0) + 1})


# All of a character's actions ask these three, so each is remembered once for them all.


def _piece_of(view: Position, id: str) -> str:
    combat = combat_of(view) if is_up(view, id) else None
    return combat.id if combat else id


def _turn_of(view: Position, id: str) -> str:
    return str(fight.taken.get(id, 0)) if (fight := view.world.fight) else ""


def _must_wait(view: Position, id: str) -> bool:
    return view.world.is_fighting(id) and not is_up(view, id)


class Action(Move[World]):
    """Base class for moves that take an action. In turn they show by the prompt, else the sheet."""

    # Whether a grappled or swallowed character may still take this action.
    while_held = False
    usual_alternatives = ("cast", "hex", "run")

    @property
    def fighting(self) -> bool:
        return self.world.is_fighting(self.actor)

    @property
    def piece(self) -> str:
        return self.view.recall(_piece_of, self.view, self.actor)

    @property
    def turn(self) -> str:
        return self.view.recall(_turn_of, self.view, self.actor)

    def forbidden(self) -> str:
        """Return this particular action's reason for being unavailable, or "" if it has none."""
        return ""

    def withheld(self) -> str:
        figure = self.world.characters()[self.actor]
        if figure.inert:
            return figure.inert
        if self.view.recall(_must_wait, self.view, self.actor):
            return _("That takes an action, and it isn't your turn.")
        if figure.suffers(*HOLDS) and not self.while_held:
            return _("Whoever is held can only try to break free.")
        return self.forbidden()

    @property
    def parent(self) -> Procedure[World] | None:
        return combat_of(self.view) if self.fighting else None

    def act(self, play: Play, *tasks: Task) -> None:
        run_effects(
            play, self.parent, [*tasks, *spend_action(play, self.actor)], self.label(), self.actor
        )
