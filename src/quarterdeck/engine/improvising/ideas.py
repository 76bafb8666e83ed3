"""“Something else…”: a player says what their character does, and the GM rules on it."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Literal

from quarterdeck.language import Typed
from quarterdeck.words import N_, _, listed, sentence
from ..characters.building import BuildStep
from ..core.fields import Args, Choice, Field, Number, Option, Text
from ..core.game import game_of
from ..core.moves import Decision, Move, OnActor, Place, Preview, Prompt, Step
from ..core.play import Play
from ..core.position import Position
from ..core.procedure import Procedure
from ..core.seats import GM
from ..core.state import W
from ..mechanics.question import Answer
from ..mechanics.roll import EnterFaces, EnterTotal, Roll
from ..table_moves.loose_dice import preview_roll

_LONGEST_IDEA = 300
_ACCEPT, _ROLL, _REFUSE, _AGREE = "accept", "roll", "refuse", "agree"


def idea_moves(view: Position[W], prompts: Iterable[Move[W]]) -> Iterator[Move[W]]:
    """Yield “Something else…” beside each of these prompts on which a character acts."""
    for move in prompts:
        if view.may_act_for(move.actor) and _is_action(view, move):
            yield BesidePrompt(view, move.actor, move)


def free_idea_moves(view: Position[W]) -> Iterator[Move[W]]:
    """Yield it for each of a player's characters too, since an idea needn't wait for a prompt."""
    ids = view.finished_among(view.held_by(view.seat))
    yield from (SomethingElse(view, id) for id in ids if not _is_dead(view, id))


def _is_action(view: Position[W], prompt: Move[W]) -> bool:
    character = view.world.character_at(prompt.actor)
    return (
        character in view.world.characters()
        and not isinstance(prompt, Answer | EnterFaces | EnterTotal | BuildStep | AgreeToPrice)
        and bool(view.finished_among([character]))
        and game_of(view).improvising.is_action(prompt)
    )


def _is_dead(view: Position[Any], id: str) -> bool:
    return bool(getattr(view.world.characters()[id], "dead", False))


def _costs(view: Position[Any], actor: str) -> list[Number]:
    return [each for each in game_of(view).improvising.costs(view, actor) if each.high]


def _in_words(view: Position[Any], actor: str, spent: Mapping[str, int]) -> str:
    rules = game_of(view).improvising
    costs = (each for each in rules.costs(view, actor) if each.name in spent)
    return listed(rules.spent_in_words(view, actor, each, spent[each.name]) for each in costs)


@dataclass(frozen=True, kw_only=True)
class Idea(Procedure[W]):
    """It waits for the GM's ruling, for the player if the price has risen, and for any roll."""

    kind = "idea"
    aside = True
    title = N_("idea")

    actor: str
    text: str
    spent: Mapping[str, int] = field(default_factory=dict)
    stage: Literal["proposed", "priced", "agreed", "rolling"] = "proposed"
    # The GM's answers for the roll, if there is one, and the procedures that the roll began.
    roll: Mapping[str, Any] | None = None
    begun: tuple[str, ...] = ()
    # The price in words once it is agreed, since the roll may use up what it was to be paid from.
    agreed_price: str = ""

    def price(self, view: Position[W]) -> str:
        return self.agreed_price or _in_words(view, self.actor, self.spent)

    def moves(self, view: Position[W]) -> Iterator[Move[W]]:
        if self.stage == "proposed":
            yield RuleOnIdea(view, GM, self)
            yield Withdraw(view, self.actor, self)
        elif self.stage == "priced":
            yield AgreeToPrice(view, self.actor, self)

    def advance(self, play: Play[W]) -> None:
        if play.world.character_at(self.actor) not in play.world.characters():
            play.cancel(self)
        elif self.stage == "agreed":
            self._begin(play)
        elif self.stage == "rolling" and play.state.procedures.keys().isdisjoint(self.begun):
            self._pay(play)

    def resume(self, play: Play[W], child: Procedure[W]) -> None:
        if isinstance(child, Roll):
            who, only = play.name_of(self.actor), () if self.secret else None
            told = _(
                "{who} rolls {dice}: **{total}.**", who=who, dice=child.expr, total=child.total
            )
            play.log(told, kind="roll", only=only)

    def _begin(self, play: Play[W]) -> None:
        who, only = play.name_of(self.actor), () if self.secret else None
        if short := _cannot_afford(play, self.actor, self.spent):
            play.log(
                _(
                    "{who} can no longer spend {price}, so the idea is dropped.",
                    who=who,
                    price=short,
                ),
                only=only,
            )
            play.finish(self)
            return
        if self.roll is None:
            told = _("{who} does something else: **{idea}**", who=who, idea=sentence(self.text))
        else:
            told = _("{who} tries something else: **{idea}**", who=who, idea=sentence(self.text))
        play.log(told, only=only)
        play.mark(face=who)
        price = self.price(play)
        before, rules = set(play.state.procedures), game_of(play).improvising
        if self.roll is not None and "expr" in self.roll:
            play.start(Roll[W](roller=self.actor, expr=self.roll["expr"], label=self.text), self)
        elif self.roll is not None:
            rules.call_for_roll(play, self.actor, Args(self.roll))
        begun = tuple(id for id in play.state.procedures if id not in before)
        play.put(replace(self, stage="rolling", begun=begun, agreed_price=price))

    def _pay(self, play: Play[W]) -> None:
        """A roll may have used some of what was promised, and then only the rest is taken."""
        most = {each.name: each.high for each in _costs(play, self.actor)}
        spent = {name: min(n, most[name]) for name, n in self.spent.items() if name in most}
        play.finish(self)
        if spent:
            who, price = play.name_of(self.actor), _in_words(play, self.actor, spent)
            told = _("{who} spends {price} on it.", who=who, price=price)
            play.log(told, only=() if self.secret else None)
            game_of(play).improvising.pay(play, self.actor, spent)


def _cannot_afford(view: Position[Any], actor: str, spent: Mapping[str, int]) -> str:
    most = {each.name: each.high for each in _costs(view, actor)}
    short = {name: amount for name, amount in spent.items() if amount > most.get(name, 0)}
    return (_in_words(view, actor, short) or _("what was offered")) if short else ""


def _spent(view: Position[Any], actor: str, args: Args) -> dict[str, int]:
    return {each.name: args[each.name] for each in _costs(view, actor) if args.get(each.name)}


def _roll_fields(view: Position[W], actor: str, args: Args) -> Iterator[Field]:
    asked = False
    for each in game_of(view).improvising.roll_fields(view, actor, args):
        asked = True
        yield each
    if not asked:
        yield Text("expr", _("Dice"), game_of(view).usual_rolls[0], 100, required=True)


class SomethingElse(OnActor[W]):
    name = "something-else"
    tip = N_("No button for your idea? Describe it here, and the GM decides what it takes.")
    title = N_("Something else…")

    @property
    def place(self) -> Place:
        return Place.PIECE

    def hint(self) -> str:
        return (
            "" if self.view.is_gm else _("The GM can accept it, name a price, or call for a roll.")
        )

    def withheld(self) -> str:
        is_waiting = any(each.actor == self.actor for each in self.view.running(Idea))
        return _("One idea is being ruled on already.") if is_waiting else ""

    def fields(self, args: Args) -> Iterator[Field]:
        hint = _("Kicks over the lamp, and runs in the dark")
        yield Text("text", _("What do you do?"), "", _LONGEST_IDEA, multiline=True, hint=hint)
        yield from _costs(self.view, self.actor)

    def preview(self, args: Args) -> Preview:
        price = _in_words(self.view, self.actor, _spent(self.view, self.actor, args))
        return Preview(_("Put it to the GM"), _("You offer {price}.", price=price) if price else "")

    def apply(self, play: Play[W], args: Args) -> None:
        character = play.world.character_at(self.actor)
        is_hidden = character not in play.world.seen_by(frozenset()).characters()
        text, spent = Typed(" ".join(args["text"].split())), _spent(play, self.actor, args)
        idea = Idea[W](
            actor=self.actor,
            text=text or _("What they told the table"),
            spent=spent,
            secret=is_hidden,
        )
        play.start(idea)
        play.log(
            _("{who} has an idea.", who=play.name_of(self.actor)),
            kind="table",
            only=() if is_hidden else None,
        )


@dataclass
class BesidePrompt(SomethingElse[W]):
    prompt: Move[W]

    @property
    def id(self) -> str:
        return f"{self.name}.{self.prompt.id}"

    @property
    def piece(self) -> str:
        return self.prompt.piece


class RuleOnIdea(Prompt[W, Idea[W]]):
    name = "rule-on-idea"

    def label(self) -> str:
        return _(
            "{name}: “{idea}”",
            name=self.view.name_of(self.procedure.actor),
            idea=self.procedure.text,
        )

    def hint(self) -> str:
        price = self.procedure.price(self.view)
        return _("They offer {price}.", price=price) if price else _("They offer nothing.")

    def fields(self, args: Args) -> Iterator[Field]:
        idea = self.procedure
        rulings = (
            Option(_ACCEPT, _("It happens")),
            Option(_ROLL, _("Roll for it")),
            Option(_REFUSE, _("No")),
        )
        yield Choice("ruling", _("Your answer"), rulings)
        if args["ruling"] != _REFUSE:
            for each in _costs(self.view, idea.actor):
                yield replace(each, default=idea.spent.get(each.name, 0))
        if args["ruling"] == _ROLL:
            yield from _roll_fields(self.view, idea.actor, args)
        yield Text("reply", _("What you say"), limit=_LONGEST_IDEA, hint=_("Optional"))

    def _has_risen(self, args: Args) -> bool:
        """A player is asked again if the price has risen. The GM's own characters never are."""
        idea, spent = self.procedure, _spent(self.view, self.procedure.actor, args)
        is_more = any(amount > idea.spent.get(name, 0) for name, amount in spent.items())
        return is_more and self.view.seat_of(idea.actor) != GM

    def preview(self, args: Args) -> Preview:
        if args["ruling"] == _REFUSE:
            return Preview(_("Say no"), _("Nothing is spent."))
        against = preview_roll(args["expr"]).against if "expr" in args else ""
        if self._has_risen(args):
            return Preview(
                _("Name the price"), _("They can agree to it, or drop the idea."), against
            )
        return Preview(
            _("Call for the roll") if args["ruling"] == _ROLL else _("Accept it"), against=against
        )

    def apply(self, play: Play[W], args: Args) -> None:
        idea, only = self.procedure, () if self.procedure.secret else None
        name, reply = play.name_of(idea.actor), args["reply"]
        if args["ruling"] == _REFUSE:
            play.log(
                _("The GM says no to {name}'s idea: {idea}", name=name, idea=sentence(idea.text)),
                upshot=reply,
                only=only,
            )
            play.finish(idea)
            return
        if reply:
            told = _(
                "{who} rules on {name}'s idea: **{reply}**", who=play.mover, name=name, reply=reply
            )
            play.log(told, only=only)
        roll = None
        if args["ruling"] == _ROLL:
            roll = {
                each.name: args[each.name] for each in _roll_fields(self.view, idea.actor, args)
            }
        idea = replace(idea, spent=_spent(play, idea.actor, args), roll=roll, stage="agreed")
        if self._has_risen(args):
            play.log(
                _("The GM asks {price} for {name}'s idea.", price=idea.price(play), name=name),
                only=only,
            )
            idea = replace(idea, stage="priced")
        play.put(idea)


class AgreeToPrice(Decision[W, Idea[W]]):
    name = "agree-to-price"

    def label(self) -> str:
        price = self.procedure.price(self.view)
        if self.procedure.roll is None:
            return _("It will take {price}", price=price)
        return _("It will take {price}, and a roll", price=price)

    def hint(self) -> str:
        return self.procedure.text

    def options(self) -> Iterable[Option]:
        return Option(_AGREE, _("Do it")), Option(_REFUSE, _("Drop the idea"))

    def if_skipped(self) -> Mapping[str, Any]:
        return {"choice": _REFUSE}

    def decide(self, play: Play[W], choice: str) -> None:
        if choice == _AGREE:
            play.put(replace(self.procedure, stage="agreed"))
        else:
            Withdraw(play, self.actor, self.procedure).apply(play, Args())


class Withdraw(Step[W, Idea[W]]):
    name = "withdraw-idea"
    title = N_("Drop the idea")

    def apply(self, play: Play[W], args: Args) -> None:
        only = () if self.procedure.secret else None
        play.log(_("{who} drops the idea.", who=play.name_of(self.actor)), only=only)
        play.finish(self.procedure)
