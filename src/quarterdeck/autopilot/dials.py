"""Finds the numbers that make a prepared fight harder or easier, and the moves that set them."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from quarterdeck.dice.sources import SeededDice
from quarterdeck.engine.campaign.cast import EditMember
from quarterdeck.engine.campaign.ready_actions import PrepareAction, StartAction
from quarterdeck.engine.core.content import Content
from quarterdeck.engine.core.fields import Number
from quarterdeck.engine.core.game import Game
from quarterdeck.engine.core.moves import Move
from quarterdeck.engine.core.offers import checked, fill
from quarterdeck.engine.core.seats import ANYONE, GM
from quarterdeck.engine.core.snapshot import Snapshot
from quarterdeck.engine.core.tactics import Dial
from quarterdeck.engine.core.view import View
from quarterdeck.engine.runtime.menu import find_move
from .forecast import Scenario, scenario_of
from .rehearsal import Order, Rehearsal

_MOST_VALUES = 20


@dataclass(frozen=True)
class Setting:
    """One number of a prepared fight that a search can vary."""

    field: str
    label: str
    # The names of the foes whose number it is. It is empty for a number of the fight's own.
    whose: tuple[str, ...]
    # The values to try, from the easiest to the hardest.
    values: tuple[int, ...]
    # The offers that save the number. If there are none, it is an answer on the opening form.
    edits: tuple[str, ...]

    @property
    def id(self) -> str:
        return ":".join((*self.edits[:1], self.field))

    def moves(self, opener: Order, value: int) -> list[Order]:
        """Return the moves that set the number, and last of all the move that opens the fight."""
        answer = {self.field: value}
        if not self.edits:
            return [(opener[0], {**opener[1], **answer})]
        return [*((offer, answer) for offer in self.edits), opener]


class _Form(NamedTuple):
    move: Move[Any]
    whose: tuple[str, ...]
    # The form's numbers by name, each with its present value as its default.
    numbers: dict[str, Number]


def _form(move: Move[Any], answers: Mapping[str, Any], *whose: str) -> _Form:
    form = fill(move, answers)
    numbers = (each for each in form.fields if isinstance(each, Number))
    return _Form(move, whose, {e.name: replace(e, default=form.args[e.name]) for e in numbers})


def _values(dial: Dial, number: Number) -> tuple[int, ...]:
    values = tuple(range(max(dial.least, number.low), number.high + 1)[:_MOST_VALUES])
    return values if dial.higher_is_harder else values[::-1]


@dataclass(frozen=True)
class PreparedFight:
    """A fight that hasn't begun. Its `opener` is a ready action, or a form with its answers."""

    game: Game[Any]
    content: Content
    table: Snapshot[Any]
    opener: Order

    def settings(self, foes: Sequence[str]) -> list[Setting]:
        """Return the numbers that can be varied, with the most usual first."""
        view = self._view(self.table)
        forms = [self._opening_form(view), *self._forms_of(view, foes)]
        found: dict[object, Setting] = {}
        for dial in self.game.tactics.dials:
            for move, whose, numbers in forms:
                number = numbers.get(dial.field)
                # A number that is left at 0 isn't in use, so it counts only if nothing else does.
                if not number or (number.default < dial.least and found):
                    continue
                edits = () if move.id == self.opener[0] else (move.id,)
                setting = Setting(number.name, number.label, whose, _values(dial, number), edits)
                # Foes who are alike, such as three equal Squads, change together.
                kind = (type(move), dial, *numbers.values())
                if twin := found.get(kind):
                    setting = replace(twin, whose=twin.whose + whose, edits=twin.edits + edits)
                found[kind] = setting
        return list(found.values())

    def scenario_with(self, setting: Setting, value: int) -> Scenario:
        """Return the fight as it would be with this value. The real table doesn't change."""
        table, (*edits, opener) = self.table, setting.moves(self.opener, value)
        for offer, answers in edits:
            move = find_move(self._view(table), offer)
            play = Rehearsal(self.game, self.content, table, GM, 0.0, SeededDice(0))
            move.apply(play, checked(move, answers))
            table = replace(table, state=play.state, campaign=play.campaign)
        return scenario_of(self.game, self.content, table, opener)

    def _view(self, table: Snapshot[Any]) -> View[Any]:
        return View(self.game, self.content, table, GM, 0.0)

    def _opening_form(self, view: View[Any]) -> _Form:
        move = find_move(view, self.opener[0])
        if isinstance(move, StartAction):
            move = PrepareAction(view, move.actor, move.card, move.action)
        return _form(move, self.opener[1])

    def _forms_of(self, view: View[Any], foes: Sequence[str]) -> Iterator[_Form]:
        """Yield the forms that edit these foes: their sheets', or else their cast members'."""
        members, at_table = view.campaign.members_by_character, view.world.characters()
        edits = [move for move in self.game.moves(view) if move.overwrites and not move.withheld()]
        waiting = {
            members[id].id: members[id] for id in foes if id in members and id not in at_table
        }
        for member in waiting.values():
            yield _form(EditMember(view, ANYONE, member), {}, member.name)
        for id in foes:
            for edit in (move for move in edits if move.piece.partition(":")[0] == id):
                yield _form(edit, {}, view.name_of(id))
