"""Ready actions: the game's own scene-starting moves, filled in beforehand and kept on a card.

The form is filled in at an imaginary table, which has only the card's cast and a stand-in for the
party. When the action is started, its answers are checked again at the real one.
"""

from collections.abc import Iterator, Mapping
from copy import copy
from dataclasses import dataclass, replace
from typing import Any

from quarterdeck.dice.sources import SeededDice
from quarterdeck.errors import QuarterdeckError, Refused
from quarterdeck.words import N_, _, quoted
from ..core.casting import member_of
from ..core.fields import Args, Choice, Field, Many, Option, Text, Toggle, translated
from ..core.game import game_of
from ..core.moves import Move, Preview, Topic, derived
from ..core.offers import as_answer, checked, fill, prefilled
from ..core.play import Play
from ..core.position import Position
from ..core.records import MOST_ACTIONS, CastMember, ReadyAction, SceneCard
from ..core.seats import GM
from ..core.snapshot import Snapshot
from ..core.state import State, W
from . import offstage
from .cards import OnCard, cast_of
from .saving import save_record


def _imagine(view: Position[W], state: State[W], card: SceneCard) -> Play[W]:
    """Return a table in this state with all of a card's numbers on it. It is never saved."""
    # The revision is far from the real one, so that the ids made here belong to nobody.
    table = Snapshot("", state, view.seats, view.holders, revision=2**30, campaign=view.campaign)
    play = Play(view.game, view.content, table, GM, 0.0, SeededDice(0))
    for member in cast_of(view, card):
        offstage.put_on_table(play, member, offstage.characters_of(view, member))
    return play


def _starters(table: Play[W]) -> dict[str, Move[W]]:
    """Return the moves that can be ready actions, by name. They see the table as it is now."""
    game = game_of(table)
    moves = {move.name: move for move in game.moves(copy(table)) if move.actor == GM}
    return {name: moves[name] for name in game.casting.ready_actions if name in moves}


def _named_in(answers: Mapping[str, Any]) -> set[str]:
    picked = (each if isinstance(each, list) else [each] for each in answers.values())
    return {id for ids in picked for id in ids if isinstance(id, str)}


def _characters_on(view: Position[Any], card: SceneCard) -> set[str]:
    return {id for member in cast_of(view, card) for id in member.characters}


@dataclass
class PrepareAction(OnCard[W]):
    """Adds a ready action to a card or, given one as `action`, edits or removes it."""

    name = "prepare-action"
    tip = N_("Fill in a roll or a fight now. It becomes one button when this card is on stage.")

    action: ReadyAction | None = None

    @property
    def turn(self) -> str:
        return self.action.id if self.action else ""

    def label(self) -> str:
        return (
            _("Edit {action}", action=quoted(self.action.label))
            if self.action
            else _("Add a ready action")
        )

    def hint(self) -> str:
        return _("The party is whoever is free when you start it. Foes come from the card's cast.")

    def withheld(self) -> str:
        is_full = not self.action and len(self.card.actions) >= MOST_ACTIONS
        return _("A card holds {number} ready actions.", number=MOST_ACTIONS) if is_full else ""

    @derived
    def table(self) -> Play[W]:
        game = game_of(self.view)
        empty = State(game.world(options=self.world.options), backstage=self.view.state.backstage)
        play = _imagine(self.view, empty, self.card)
        play.holders = {}
        pick = next(move for move in game.moves(copy(play)) if move.name == "pick")
        pick.apply(play, fill(pick, game.casting.stand_in).args)
        play.settle()
        return play

    @derived
    def starters(self) -> dict[str, Move[W]]:
        return _starters(self.table)

    def fields(self, args: Args) -> Iterator[Field]:
        needs = _("First give this card someone with numbers.")
        kinds = (
            Option(n, m.label(), withheld=m.withheld() and needs) for n, m in self.starters.items()
        )
        yield Choice(
            "starts", _("What starts"), tuple(kinds), self.action.move if self.action else ""
        )
        old = self.action if self.action and self.action.move == args["starts"] else None
        for field in self._inner_fields(args, Args(), old.answers if old else {}):
            yield replace(field, follows=field.follows or "starts")
        hint = self.starters[args["starts"]].label()
        yield Text("button_says", _("Its button says"), old.label if old else "", 60, hint=hint)
        if self.action:
            yield Toggle("remove", _("Remove this action"), rare=True)

    def _inner_fields(self, args: Args, inner: Args, earlier: Mapping[str, Any]) -> Iterator[Field]:
        """Yield the move's own fields without the stand-in, and put their answers in `inner`."""
        stand_ins = self.table.world.characters().keys() - _characters_on(self.view, self.card)
        for field in map(translated, self.starters[args["starts"]].fields(inner)):
            inner[field.name] = field.default
            if shown := _without(field, stand_ins):
                shown = _undecided(shown)
                yield self._for_the_gm(prefilled(shown, self._with_newcomers(shown, earlier)))
                party = (
                    [id for id in field.default if id in stand_ins]
                    if isinstance(field, Many)
                    else []
                )
                inner[field.name] = [*party, *args[field.name]] if party else args[field.name]

    def _with_newcomers(self, field: Field, earlier: Mapping[str, Any]) -> Mapping[str, Any]:
        if not (self.action and isinstance(field, Many) and field.name in earlier):
            return earlier
        joining = _joining(self.view, self.card, self.action, field)
        return {field.name: [*_still_cast(self.view, self.card, earlier[field.name]), *joining]}

    def _for_the_gm(self, field: Field) -> Field:
        """Name the cast as the GM does, and unfold the fields that are worth preparing."""
        members = self.view.campaign.members_by_character
        if not isinstance(field, Choice | Many):
            return replace(field, rare=False) if isinstance(field, Text) else field
        options = tuple(_as_cast(each, members.get(each.id)) for each in field.options)
        has_cast = any(each.id in members for each in options)
        return replace(field, options=options, rare=field.rare and not has_cast)

    def preview(self, args: Args) -> Preview:
        if args.toggle("remove"):
            return Preview(_("Remove"))
        list(self._inner_fields(args, inner := Args(), {}))
        return Preview(_("Save"), against=self.starters[args["starts"]].preview(inner).against)

    def apply(self, play: Play[W], args: Args) -> None:
        answers = {field.name: args[field.name] for field in self._inner_fields(args, Args(), {})}
        id, label = self.turn or play.new_id("ready"), self.starters[args["starts"]].label()
        left_out = tuple(sorted(_characters_on(self.view, self.card) - _named_in(answers)))
        actions = {each.id: each for each in self.card.actions}
        actions[id] = ReadyAction(
            id, args["button_says"] or str(label), args["starts"], answers, left_out
        )
        if args.toggle("remove"):
            del actions[id]
        save_record(play, replace(self.card, actions=tuple(actions.values())))


def _undecided(field: Field) -> Field:
    """Return a field that shows its prepared answer, and doesn't make the move when tapped."""
    return replace(field, decisive=False) if isinstance(field, Choice) else field


def _as_cast(option: Option, member: CastMember | None) -> Option:
    if not member:
        return option
    name = str(option.label).replace(member.alias or member.name, member.name)
    return replace(
        option, label=_("{name} (hidden until then)", name=name) if member.hidden else name
    )


def _joining(view: Position[Any], card: SceneCard, action: ReadyAction, field: Many) -> list[str]:
    """Return whoever the move would take anyway, but for those whom the GM has kept out."""
    named = _named_in(action.answers)
    unseen = (
        each
        for each in cast_of(view, card)
        if each.hidden
        and not offstage.is_on_stage(view, each)
        and named.isdisjoint(each.characters)
    )
    out = {*action.left_out, *(id for member in unseen for id in member.characters)}
    ours = _characters_on(view, card)
    return [
        id
        for id in field.default
        if id not in out and (id in ours or id in view.world.characters())
    ]


def _still_cast(view: Position[Any], card: SceneCard, ids: list[Any]) -> list[Any]:
    """Drop the ids that a member of the card's cast has lost, by being made a smaller band."""
    members = {member.id: member for member in cast_of(view, card)}
    return [
        id
        for id in ids
        if not (member := members.get(member_of(str(id)))) or id in member.characters
    ]


def _has_gone(field: Field, answer: Any) -> bool:
    """Return whether an answer names an option that the field no longer has."""
    if not isinstance(field, Choice | Many):
        return False
    ids = [each.id for each in field.options]
    return any(each not in ids for each in (answer if isinstance(answer, list) else [answer]))


def _without(field: Field, stand_ins: set[str]) -> Field | None:
    """Return a field without the stand-ins among its options, or None if it only picks them."""
    if not isinstance(field, Choice | Many) or stand_ins.isdisjoint(e.id for e in field.options):
        return field
    options = tuple(each for each in field.options if each.id not in stand_ins)
    if isinstance(field, Choice):
        return None if field.default in stand_ins else replace(field, options=options)
    default = [id for id in field.default if id not in stand_ins]
    return replace(field, options=options, default=default, least=0) if options else None


@dataclass
class StartAction(OnCard[W]):
    """Starts a ready action in one tap, unless one of its answers is no longer allowed."""

    name = "start-action"
    topic = Topic.START

    action: ReadyAction

    @property
    def turn(self) -> str:
        return self.action.id

    def label(self) -> str:
        return self.action.label

    @derived
    def table(self) -> Play[W]:
        return _imagine(self.view, self.view.whole_state, self.card)

    @derived
    def starter(self) -> Move[W] | None:
        return _starters(self.table).get(self.action.move)

    def why_not_now(self) -> str:
        return (
            self.starter.withheld() if self.starter else _("This table's options don't allow it.")
        )

    def withheld(self) -> str:
        if reason := self.why_not_now():
            return reason
        try:
            self.answers(Args())
        except QuarterdeckError as problem:
            advice = _("Adjust it first.")
            return f"{problem} {advice}"
        return ""

    def wanted(self, field: Field) -> Any:
        """Return the prepared answer. A choice of characters also takes whoever else is there."""
        prepared = as_answer(field, self.action.answers.get(field.name, field.default))
        if not (isinstance(field, Many) and isinstance(prepared, list)):
            return prepared
        joining = _joining(self.view, self.card, self.action, field)
        return list(dict.fromkeys((*joining, *_still_cast(self.view, self.card, prepared))))

    def answers(self, args: Args) -> Args:
        assert self.starter
        answers = Args()
        for field in map(translated, self.starter.fields(answers)):
            wanted = self.wanted(field)
            if field.name in self.action.answers and _has_gone(field, wanted):
                raise Refused(_("Someone or something that this action needs is out of play."))
            answers[field.name] = field.check(wanted)
        return checked(self.starter, answers)

    def apply(self, play: Play[W], args: Args) -> None:
        answers = self.answers(args)
        for member in cast_of(play, self.card):
            if not _named_in(answers).isdisjoint(member.characters):
                offstage.bring_on(play, member, numbers=True)
        if self.action.id not in (started := play.state.backstage.started):
            play.amend_backstage(started=(*started, self.action.id))
        starter = _starters(play)[self.action.move]
        play.actor = starter.actor
        starter.apply(play, answers)


class AdjustAction(StartAction[W]):
    """Starts a ready action after showing its form, with the prepared answers filled in."""

    name = "adjust-action"

    def label(self) -> str:
        return _("Adjust {action}", action=quoted(self.action.label))

    def withheld(self) -> str:
        return self.why_not_now()

    def fields(self, args: Args) -> Iterator[Field]:
        for field in self.starter.fields(args) if self.starter else ():
            yield prefilled(_undecided(field), {field.name: self.wanted(field)})

    def answers(self, args: Args) -> Args:
        return args

    def preview(self, args: Args) -> Preview:
        assert self.starter
        preview = self.starter.preview(args)
        return replace(preview, button=preview.button or self.starter.label())
