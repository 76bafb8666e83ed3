"""The GM's forms for who takes part and what is at stake, in a Risk or a Round."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from quarterdeck.sdk import (
    Args,
    Choice,
    Field,
    Many,
    Number,
    Option,
    Place,
    Preview,
    Step,
    Text,
    joined,
    listed,
    named,
    term,
)
from ..characters.skills import TRAITS, all_skills, family
from ..combat.wounds import MOST_WOUNDS
from ..rolls.hand import unavailable
from ..rolls.stakes import THE_HITS, THE_WOUNDS, RiskOrRound, Stakes, stake_in_words
from ..ships.sea_fights import ships_in
from ..words import _, counted
from ..world import Play, Position, World

_ANY = "any"
_MOST_LINES, _LONGEST_LIMIT = 8, 10


def cast_option(view: Position, id: str, withheld: str) -> Option:
    name = view.name_of(id)
    label = _("{name} (hidden)", name=name) if view.world.is_hidden(id) else name
    return Option(id, label, withheld=withheld)


def cast_field(
    view: Position, label: str, among: Iterable[str], chosen: Iterable[str], joining: str = ""
) -> Many:
    options = tuple(cast_option(view, id, unavailable(view, id, joining)) for id in among)
    wanted = set(chosen)
    free = [option.id for option in options if not option.withheld]
    return Many("cast", label, options, [id for id in free if id in wanted] or free[:1], least=1)


def stakes_fields(view: Position, stakes: Stakes, *, tucked: bool = False) -> Iterator[Field]:
    world = view.world
    yield Number("wounds", _("Wounds it costs"), 0, MOST_WOUNDS, stakes.wounds, rare=tucked)
    yield Text(
        "intent", _("Intent: what they want"), stakes.intent, 80, hint=_("Optional"), rare=tucked
    )
    yield _lines(
        "consequences",
        _("Other Consequences, one on each line"),
        stakes.consequences,
        _("The guards hear you"),
    )
    if world.published and world.options.opportunities:
        yield _lines(
            "opportunities",
            _("Opportunities, one on each line"),
            stakes.opportunities,
            _("Grab the letter"),
        )
    skills = dict.fromkeys(map(family, all_skills(view)))
    for name, label, names, called in (
        ("trait", _("Call for a Trait"), TRAITS, stakes.trait),
        ("skill", _("Call for a Skill"), skills, stakes.skill),
    ):
        options = (
            Option(_ANY, _("Their choice")),
            *(Option(n, term(n), rare=name == "skill") for n in names),
        )
        yield Choice(name, label, options, called, rare=True)


def hits_field(view: Position, args: Args, stakes: Stakes) -> Iterator[Field]:
    if any(ship.ally for ship in ships_in(view, args.many("cast"))):
        hint = _("They come each Round, as from a storm, a reef or a fort.")
        yield Number(
            "hits", _("Hits it costs the party's ship"), 0, MOST_WOUNDS, stakes.hits, hint=hint
        )


def limit_fields(view: Position, args: Args, stakes: Stakes) -> Iterator[Field]:
    """Ask for a time limit on each of the stakes that a Sequence's form holds so far."""
    for name, what in _limitable(args).items() if view.world.published else ():
        label = _("Time limit for {stake}", stake=stake_in_words(what))
        hint = _("It is settled once no Hero has this many Raises left. 0 is no limit.")
        limit = stakes.limit_of(what)
        yield Number(name, label, 0, _LONGEST_LIMIT, limit, hint=hint, rare=what == THE_WOUNDS)


def _limitable(args: Args) -> dict[str, str]:
    found = {"wounds_limit": THE_WOUNDS} if args.number("wounds") else {}
    if args.number("hits"):
        found["hits_limit"] = THE_HITS
    for kind in ("consequences", "opportunities"):
        lines = _read_lines(args, kind)[:_MOST_LINES]
        found |= {f"{kind}_limit_{number}": text for number, text in enumerate(lines, start=1)}
    return found


def _read_lines(args: Args, name: str) -> tuple[str, ...]:
    return tuple(filter(None, map(str.strip, args.text(name).splitlines())))


def _lines(name: str, label: str, lines: tuple[str, ...], hint: str) -> Text:
    text = "\n".join(lines)
    return Text(
        name,
        label,
        text,
        600,
        multiline=True,
        hint=hint,
        rare=not lines,
    )


def rivals_field(view: Position, args: Args, chosen: Iterable[str]) -> Iterator[Field]:
    world = view.world
    rollers = [id for id in args.many("cast") if id in world.heroes or id in world.villains]
    if len(rollers) > 1:
        options = named(view, rollers)
        rivals = [id for id in rollers if id in chosen]
        rivals = rivals if len(rivals) > 1 else []
        hint = _("Only the one who spends most on the Intent gets it.")
        yield Many("rivals", _("Contested between"), options, rivals, hint=hint, rare=not rivals)


def read_rivals(args: Args) -> tuple[str, ...]:
    return args.many("rivals") if len(args.many("rivals")) > 1 else ()


def read_stakes(args: Args) -> Stakes:
    consequences, opportunities = (_read_lines(args, n) for n in ("consequences", "opportunities"))
    limits = tuple((what, args[name]) for name, what in _limitable(args).items() if args.get(name))
    trait, skill = (
        "" if args.text(name) == _ANY else args.text(name) for name in ("trait", "skill")
    )
    wounds, intent = args.number("wounds"), args.text("intent")
    hits = args.number("hits")
    return Stakes(intent, wounds, consequences, opportunities, trait, skill, limits, hits)


def stakes_error(args: Args) -> str:
    stakes = read_stakes(args)
    if max(len(stakes.consequences), len(stakes.opportunities)) > _MOST_LINES:
        return _(
            "A Risk lists at most {number} Consequences, and as many Opportunities.",
            number=_MOST_LINES,
        )
    return _("A contest needs at least two rivals.") if len(args.many("rivals")) == 1 else ""


def tell_stakes(play: Play, scene: RiskOrRound) -> None:
    """Write the current stakes on each hand whose roller is still choosing dice."""
    for hand in scene.hands(play):
        if hand.stage != "choosing" or hand.thread:
            continue
        id, stakes = hand.roller, scene.stakes_for(play, hand.roller)
        question, lines, goal = hand.question, [], None
        if id in scene.rivals and hand.occasion != "defence":
            rivals = listed(play.name_of(each) for each in scene.rivals if each != id)
            lines.append(_("Outspend {names} to get your way.", names=rivals))
        elif hand.occasion == "risk":
            lines, goal = [_("1 Raise makes it.")], stakes.price + (not hand.fails) or None
        elif hand.occasion == "defence":
            coming = max(0, scene.threats.get(id, 0) + scene.corrected.get(id, 0))
            wounds, goal = counted(coming, "Wound"), coming
            lines = [_("The Brutes deal {wounds}. Each Raise avoids one.", wounds=wounds)]
        elif hand.occasion == "round" and id in play.world.heroes:
            lines = _describe_foes(play, scene, id)
        if stakes.price:
            lines.append(stakes.price_in_words)
        if hand.occasion == "risk":
            question = stakes.intent or _("How do you go about it?")
        told = replace(hand, question=question, stakes=joined(lines), goal=goal)
        play.put(replace(told, trait=stakes.trait, skill=stakes.skill))


def _describe_foes(view: Position, scene: RiskOrRound, hero: str) -> list[str]:
    world = view.world
    standing = [id for id in scene.cast if world.are_opposed(id, hero) and not world.is_down(id)]
    foes = [view.name_of(id) for id in standing if id not in world.squads]
    squads = [id for id in standing if id in world.squads]
    if any(map(view.has_hidden_numbers, squads)):
        foes.append(_("Brutes"))
    elif squads:
        foes.append(counted(sum(world.squads[id].strength for id in squads), "Brute"))
    lines = [_("You face {names}.", names=listed(foes))] if foes else []
    if squads:
        lines.append(_("Each Raise fells one Brute."))
    for ship in ships_in(view, scene.cast):
        if (hits := scene.cost_to(view, ship.id)) and not world.are_opposed(ship.id, hero):
            lines.append(
                _(
                    "{ship} takes {hits}. Each Raise avoids one.",
                    ship=ship.name,
                    hits=counted(hits, "Hit"),
                )
            )
            if limit := scene.stakes.limit_of(THE_HITS):
                lines.append(
                    _(
                        "The Sequence's Hits have a time limit of {raises}.",
                        raises=counted(limit, "Raise"),
                    )
                )
    return lines


class OwnStakes(Step[World, RiskOrRound]):
    name = "own-stakes"
    place = Place.MENU

    def label(self) -> str:
        return _("Set other stakes for one Hero's roll") + self.procedure.group_suffix(self.view)

    def _heroes(self) -> list[str]:
        hands = self.procedure.hands(self.view)
        return [h.roller for h in hands if h.roller in self.world.heroes and not h.closed]

    def withheld(self) -> str:
        return "" if self._heroes() else _("Every Hero in it has already spent Raises.")

    def fields(self, args: Args) -> Iterator[Field]:
        yield Choice("hero", _("Hero"), named(self.view, self._heroes()))
        yield from stakes_fields(self.view, self.procedure.stakes_for(self.view, args.text("hero")))

    def preview(self, args: Args) -> Preview:
        return Preview(
            _("Set {name}'s stakes", name=self.view.name_of(args.text("hero"))),
            against=stakes_error(args),
        )

    def apply(self, play: Play, args: Args) -> None:
        hero, stakes = args.text("hero"), read_stakes(args)
        own = {**self.procedure.own_stakes, hero: stakes}
        tell_stakes(play, play.put(replace(self.procedure, own_stakes=own)))
        if stakes.price:
            play.log(_("For {name}, it costs {stakes}.", name=play.name_of(hero), stakes=stakes))
        else:
            play.log(_("For {name}, it costs nothing.", name=play.name_of(hero)))
