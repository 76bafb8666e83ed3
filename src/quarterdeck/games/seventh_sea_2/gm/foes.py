"""Adding, editing and revealing Villains and Brute Squads, who can be hidden until they enter."""

from collections.abc import Iterator
from itertools import count

from quarterdeck.sdk import (
    GM,
    Args,
    Choice,
    Edit,
    Field,
    Move,
    Number,
    Option,
    Preview,
    Text,
    Toggle,
    Topic,
    joined,
    term,
    without,
)
from ..characters.character import MOST_STRENGTH, Squad, Villain
from ..characters.sheet import ready_styles
from ..combat.brutes import SQUAD_TYPES
from ..combat.wound_moves import OnCharacter
from ..rolls import points
from ..rolls.throw import enter
from ..words import N_, _, pgettext
from ..world import Play, Position, World, set_strength
from .villain_sheet import villain_sheet_moves

_PLAIN, _NO_STYLE = "plain", "none"
_NAME_LIMIT = 40
_MOST_FEAR = 5
MOST_NEW_SQUADS = 6


def foe_moves(view: Position) -> Iterator[Move[World]]:
    yield AddVillain(view, GM)
    yield AddSquad(view, GM)
    for id in (*view.world.villains, *view.world.squads):
        if view.world.is_hidden(id):
            yield Enter(view, GM, id)
        if id in view.world.villains:
            yield EditVillain(view, GM, id)
            yield SpecialAbility(view, GM, id)
            yield from villain_sheet_moves(view, view.world.villains[id])
        else:
            yield EditSquad(view, GM, id)


def unused_name(view: Position, name: str) -> str:
    """Number a name to make it unique. Hidden foes are ignored, so that no gap reveals one."""
    world = view.world
    taken = {each.name for id, each in world.characters().items() if not world.is_hidden(id)}
    return next(
        n for n in (joined((name, i)) if i > 1 else name for i in count(1)) if n not in taken
    )


def villain_fields(
    view: Position, villain: Villain | None = None, *, is_duelist: bool = False
) -> Iterator[Field]:
    name, is_duelist = unused_name(view, _("Villain")), is_duelist or not view.world.published
    now = villain or Villain(id="", name=name, strength=6, duelist=is_duelist)
    yield Text("name", _("Name"), now.name, max(_NAME_LIMIT, len(now.name)), required=True)
    yield Number("strength", _("Strength"), 1, MOST_STRENGTH, now.strength)
    yield Number(
        "influence", _("Influence"), 0, MOST_STRENGTH, now.influence, rare=not view.world.published
    )
    yield Toggle("duelist", _("A trained Duelist"), now.duelist)
    styles = (Option(id, term(each.name)) for id, each in ready_styles(view.content).items())
    options = (Option(_NO_STYLE, pgettext("Style", "None")), *styles)
    yield Choice("style", _("Duelling Style"), options, now.style, rare=not now.style)
    if view.world.published or now.monster:
        yield Toggle("monster", _("A monster"), now.monster, rare=not now.monster)
    if view.world.published and view.world.options.fear:
        most = max(_MOST_FEAR, now.fear)
        yield Number(
            "fear", _("Fear"), 0, most, now.fear, hint=_("for a monster"), rare=not now.monster
        )
    limit, hint = 0 if now.nerve is None else now.nerve + 1, _("0 fights to the end")
    yield Number(
        "gives_up",
        _("Gives up at Dramatic Wound"),
        0,
        MOST_STRENGTH,
        limit,
        hint=hint,
        rare=not limit,
    )


def _nerve(args: Args) -> int | None:
    return args.number("gives_up") - 1 if args.number("gives_up") else None


def _style(args: Args) -> str:
    return "" if args.text("style") == _NO_STYLE else args.text("style")


def villain_from(id: str, args: Args) -> Villain:
    facts = {name: args[name] for name in ("name", "strength", "influence", "duelist")}
    facts |= {"fear": args.number("fear"), "hidden": args.toggle("hidden"), "nerve": _nerve(args)}
    facts |= {"monster": args.toggle("monster")}
    return Villain(id=id, style=_style(args), ally=args.toggle("ally"), **facts)


def new_villain(play: Play, args: Args) -> str:
    play.put_character(villain := villain_from(play.new_id("villain"), args))
    return villain.id


def squad_fields(view: Position, squad: Squad | None = None, strength: int = 6) -> Iterator[Field]:
    yield Number(
        "strength",
        _("Strength"),
        0 if squad else 1,
        MOST_STRENGTH,
        squad.strength if squad else strength,
    )
    yield Text("name", _("Name"), squad.name if squad else _("Brutes"), _NAME_LIMIT, required=True)
    if view.world.published:
        types = (
            Option(_PLAIN, pgettext("Squad", "Plain")),
            *(Option(name, term(name)) for name in SQUAD_TYPES),
        )
        yield Choice("type", _("Type"), types, squad.type if squad else "")


def add_squads(play: Play, args: Args, number: int) -> list[str]:
    ids, strength = [play.new_id("squad") for __ in range(number)], args.number("strength")
    for nth, id in enumerate(ids, start=1):
        hidden, name = args.toggle("hidden"), args.text("name")
        name = joined((name, nth)) if hidden and nth > 1 else unused_name(play, name)
        play.put_character(
            Squad(
                id=id,
                name=name,
                strength=strength,
                size=strength,
                type=squad_type(args),
                hidden=hidden,
                ally=args.toggle("ally"),
            ),
        )
    return ids


def squad_type(args: Args) -> str:
    return "" if args.text("type") == _PLAIN else args.text("type")


class _Add(Move[World]):
    piece = "foes"

    def preview(self, args: Args) -> Preview:
        return Preview(_("Add, and keep hidden") if args.toggle("hidden") else _("Bring on"))

    def announce(self, play: Play, id: str) -> None:
        if play.world.is_hidden(id):
            play.log(_("The GM adds {name}, hidden for now.", name=play.name_of(id)), only=())
        else:
            enter(play, id)


_HIDDEN = Toggle("hidden", N_("Hidden"), hint=N_("out of sight until you bring them on"))
_ALLY = Toggle("ally", N_("Fights for the party"), rare=True)


class AddVillain(_Add):
    name = "add-villain"
    topic = Topic.ADD
    title = N_("Add a Villain")
    tip = N_(
        "Each point of Strength adds a die to a Villain's rolls, as does Influence in the "
        "published game. A stronger Villain also takes longer to beat."
    )

    def fields(self, args: Args) -> Iterator[Field]:
        yield from villain_fields(self.view)
        yield from (_HIDDEN, _ALLY)

    def apply(self, play: Play, args: Args) -> None:
        self.announce(play, new_villain(play, args))


class AddSquad(_Add):
    name = "add-squad"
    topic = Topic.ADD
    title = N_("Add Brutes")
    tip = N_(
        "A Squad's Strength is its number of Brutes. Each Raise fells one, and those "
        "who are left deal a Wound each."
    )

    def fields(self, args: Args) -> Iterator[Field]:
        yield Number("squads", _("Squads"), 1, MOST_NEW_SQUADS)
        yield from squad_fields(self.view)
        yield from (_HIDDEN, _ALLY)

    def apply(self, play: Play, args: Args) -> None:
        for id in add_squads(play, args, args.number("squads")):
            self.announce(play, id)


class Enter(OnCharacter):
    name = "enter"

    def label(self) -> str:
        return _("Bring on {name}", name=self.whom)

    def apply(self, play: Play, args: Args) -> None:
        enter(play, self.target)


class EditCharacter(OnCharacter, Edit[World]):
    name = "edit"

    def label(self) -> str:
        return _("Edit {name}", name=self.whom)

    def subject(self) -> str:
        return self.whom

    def hidden(self) -> bool:
        return self.world.is_hidden(self.target)


class EditVillain(EditCharacter):
    def fields(self, args: Args) -> Iterator[Field]:
        world, villain = self.world, self.world.villains[self.target]
        yield from villain_fields(self.view, villain)
        yield Number(
            "wounds", _("Wounds"), 0, max(args.number("strength"), villain.wounds), villain.wounds
        )
        yield Number(
            "dramatic_wounds", _("Dramatic Wounds"), 0, MOST_STRENGTH, villain.dramatic_wounds
        )
        if villain.lured:
            yield Toggle("lured", _("Out of the scene"), True, hint=_("Turn it off for a rescue."))
        label = (
            _("Weaponry and Traits, for Maneuvers") if world.published else _("Traits in a duel")
        )
        yield Number(
            "trait", label, 0, MOST_STRENGTH, villain.trait, hint=_("0 is half Strength"), rare=True
        )

    def write(self, play: Play, args: Args) -> None:
        facts = without(args, "gives_up") | {"style": _style(args), "nerve": _nerve(args)}
        play.amend_character(self.target, **facts)


class EditSquad(EditCharacter):
    def fields(self, args: Args) -> Iterator[Field]:
        return squad_fields(self.view, self.world.squads[self.target])

    def write(self, play: Play, args: Args) -> None:
        strength = args.number("strength")
        size = max(strength, play.world.squads[self.target].size)
        set_strength(play, self.target, strength)
        play.amend_character(self.target, name=args["name"], size=size, type=squad_type(args))


class SpecialAbility(OnCharacter):
    name = "special"
    button = N_("Spend a Danger Point")

    def label(self) -> str:
        return _("Danger Point: {name}'s special ability", name=self.whom)

    def withheld(self) -> str:
        view = self.view
        return points.cannot_act(view, self.target) or points.cannot_pay(view, self.target)

    def fields(self, args: Args) -> Iterator[Field]:
        last = self.world.abilities.get(self.target, "")
        yield Text("ability", _("What they do"), last, hint=_("Vanishes in smoke"))

    def apply(self, play: Play, args: Args) -> None:
        ability = args.text("ability")
        points.pay(play, self.target)
        play.amend(abilities={**play.world.abilities, self.target: ability})
        play.log(
            _("{who} uses a special ability, for a Danger Point.", who=self.whom), upshot=ability
        )
