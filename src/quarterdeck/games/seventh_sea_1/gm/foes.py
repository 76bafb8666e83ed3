"""The GM's moves for foes: adding them, revealing them, editing Brutes and starting a fight."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from quarterdeck.sdk import (
    GM,
    SCENE,
    Args,
    Choice,
    EditSheet,
    Field,
    Many,
    Move,
    Number,
    OnPiece,
    Option,
    Preview,
    Text,
    Toggle,
    Topic,
    fill,
    free_name,
    term,
    too_many,
    unique_name,
)
from ..characters.building import CharacterBuilder, blank_sheet
from ..characters.character import MOST_BRUTES, SIDES, Brutes, Person
from ..characters.names import spare_names
from ..characters.sheet import Foe
from ..combat.fight import Fight, begin_fight, fighting, is_at_sea, join_fight
from ..words import N_, _
from ..world import Play, Position, World
from .fleet import bring_in, busy_reason
from .hidden_foes import fighter_options, reveal_foes

_NONE, _BRUTES = "none", "brutes"
_ARMS = (N_("Fists and knives"), N_("Cutlasses"), N_("Boarding axes"), N_("Firearms"))


def fight_moves(view: Position) -> Iterator[Move[World]]:
    yield StartFight(view, GM)


class _FoeMove(Move[World]):
    def foe_fields(self, args: Args, label: str, first: Iterable[Option] = ()) -> Iterator[Field]:
        brutes = Option(_BRUTES, _("Brute Squad"))
        yield Choice("foe", label, (*first, brutes, *self.ready_foes(), *self.blanks()))
        if args.text("foe") == _BRUTES:
            yield from brute_fields(self.squad())

    def ready_foes(self) -> tuple[Option, ...]:
        foes = self.view.content.all(Foe).items()
        return tuple(Option(id, term(foe.name), term(foe.concept)) for id, foe in foes)

    def blanks(self) -> Iterable[Option]:
        return ()

    def squad(self) -> Brutes:
        return Brutes(
            id="",
            name=unique_name(self.view, _("Brute Squad")),
            standing=6,
            size=6,
            threat=2,
            arms=2,
        )

    def withheld(self) -> str:
        world = self.world
        return too_many(len(world.people) + len(world.brutes) - len(world.heroes), _("foes"))

    def add(self, play: Play, args: Args) -> str:
        """Add the chosen foe and return its id. A hidden foe skips the public guided build."""
        foe, hidden = args.text("foe"), args.toggle("hidden")
        if foe == _BRUTES:
            id = play.new_id("brutes")
            play.put_character(with_answers(replace(self.squad(), id=id, size=0), args))
        elif foe in ("villain", "henchman"):
            unnamed = _("A new Villain") if foe == "villain" else _("A new Henchman")
            name = free_name(play, spare_names(foe)) if hidden else unnamed
            id = bring_in(play, blank_sheet(play, args["foe"], name), "theirs")
            if not hidden:
                play.start(CharacterBuilder(character=id, fight=args.text("fight")))
        else:
            id = bring_in(play, play.content.all(Foe)[foe], "theirs")
        if hidden:
            play.amend_character(id, hidden=True)
            play.log(_("{who} waits, hidden from the players.", who=play.name_of(id)), only=())
        else:
            play.log(_("{who} enters the story.", who=play.name_of(id)))
        return id


def brute_fields(brutes: Brutes) -> Iterator[Field]:
    yield Number("standing", _("Brutes"), int(not brutes.id), MOST_BRUTES, brutes.standing)
    yield Number(
        "threat", _("Threat"), 1, 5, brutes.threat, hint=_("Dice kept, and actions a round")
    )
    arms = tuple(Option(str(size), name) for size, name in enumerate(_ARMS, 1))
    yield Choice("arms", _("Armed with"), arms, str(brutes.arms))
    yield Text("name", _("Name"), brutes.name, 40, required=True, rare=True)
    yield Choice("side", _("Side"), SIDES, brutes.side, rare=True)


def with_answers(brutes: Brutes, args: Args) -> Brutes:
    answers = {name: args[name] for name in ("standing", "threat", "name", "side")}
    return replace(
        brutes, size=max(brutes.size, args["standing"]), arms=int(args["arms"]), **answers
    )


class AddFoe(_FoeMove):
    name = "add-foe"
    topic = Topic.ADD
    piece = "foes"
    title = N_("Add a foe")

    def blanks(self) -> Iterable[Option]:
        villain = Option("villain", _("A Villain of my own"))
        return villain, Option("henchman", _("A Henchman of my own"))

    def fields(self, args: Args) -> Iterator[Field]:
        yield from self.foe_fields(args, _("Who"))
        yield Toggle("hidden", _("Keep hidden until they enter"))
        if not args.toggle("hidden"):
            yield from _which_fight(self.view)

    def preview(self, args: Args) -> Preview:
        return Preview(_("Add to the hidden roster") if args.toggle("hidden") else _("Bring on"))

    def apply(self, play: Play, args: Args) -> None:
        _join_chosen_fight(play, self.add(play, args), args)


class BringOn(OnPiece[World]):
    name = "bring-on"
    topic = Topic.ADD

    def label(self) -> str:
        return _("Bring on {whom}", whom=self.whom)

    def fields(self, args: Args) -> Iterator[Field]:
        return _which_fight(self.view)

    def apply(self, play: Play, args: Args) -> None:
        reveal_foes(play, [self.target])
        _join_chosen_fight(play, self.target, args)


def _which_fight(view: Position) -> Iterator[Field]:
    if fights := view.running(Fight):
        options = (
            Option(each.id, _("{name}'s fight", name=view.name_of(each.cast[0]))) for each in fights
        )
        yield Choice("fight", _("Joins"), (*options, Option(_NONE, _("No fight"))))


def _join_chosen_fight(play: Play, id: str, args: Args) -> None:
    for fight in play.running(Fight):
        if fight.id == args.text("fight") and play.finished_among([id]):
            join_fight(play, fight, id)


def _is_of_the_party(fighter: Person | Brutes) -> bool:
    return fighter.playable or (isinstance(fighter, Person) and fighter.side == "ours")


class StartFight(_FoeMove):
    name = "fight"
    tip = N_(
        "Everyone rolls action dice, and is prompted in the phases that those show. "
        "Brutes fall to one hit each, so they make an easy first fight."
    )
    piece = SCENE
    title = N_("Fight")
    button = N_("Begin")

    def able(self) -> list[Person | Brutes]:
        view, busy = self.view, fighting(self.view)
        everyone = map(
            view.world.fighter, view.finished_among((*view.world.people, *view.world.brutes))
        )
        return [e for e in everyone if not (e.down or e.id in busy or is_at_sea(view, e))]

    def withheld(self) -> str:
        if any(each.side == "ours" and not each.hidden for each in self.able()):
            return super().withheld()
        return busy_reason(self.view) or _("No Hero is standing.")

    def fields(self, args: Args) -> Iterator[Field]:
        able = self.able()
        # Of the fighters aboard a ship, tick only Heroes and their allies, if no Hero is ashore.
        landed = any(each.playable and not each.aboard for each in able)
        ready = (each for each in able if each.playable or not (each.hidden or each.surrendered))
        near = [
            each.id for each in ready if not each.aboard or (_is_of_the_party(each) and not landed)
        ]
        options = fighter_options(self.view, (each.id for each in able))
        ours = [each.id for each in able if each.side == "ours" and not each.hidden]
        yield Many("who", _("Who fights"), options, near or ours, least=1)
        sides = {self.world.fighter(id).side for id in args.many("who")}
        nobody = [Option(_NONE, _("Nobody else"))] if len(sides) > 1 else []
        yield from self.foe_fields(args, _("And a new foe"), nobody)
        people = (id for id in args.many("who") if id in self.world.people)
        hint = _("They have only bare hands until they spend an action")
        options = fighter_options(self.view, people)
        yield Many("sheathed", _("Who has yet to draw"), options, hint=hint, rare=True)

    def shortcuts(self) -> Choice | None:
        if fill(self, {}).args["foe"] == _NONE or not (ready := self.ready_foes()):
            return None
        return Choice("foe", _("Or begin at once against"), ready)

    def apply(self, play: Play, args: Args) -> None:
        newcomers = [] if args.text("foe") == _NONE else [self.add(play, args)]
        reveal_foes(play, args.many("who"))
        play.amend(recent=())
        for id in args.many("sheathed"):
            play.amend_character(id, sheathed=True)
            play.log(_("{who} has yet to draw.", who=play.name_of(id)))
        begin_fight(play, (*args.many("who"), *newcomers))


class EditBrutes(EditSheet[World]):
    name, part = "edit", N_("numbers")

    def fields(self, args: Args) -> Iterator[Field]:
        return brute_fields(self.world.brutes[self.actor])

    def hidden(self) -> bool:
        return self.world.is_hidden(self.actor)

    def write(self, play: Play, args: Args) -> None:
        play.put_character(with_answers(play.world.brutes[self.actor], args))
