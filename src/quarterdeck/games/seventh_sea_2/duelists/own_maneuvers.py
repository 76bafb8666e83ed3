"""The form in which a player, or the GM for a Villain, writes a Style's own Maneuver."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any, get_args

from quarterdeck.sdk import (
    Args,
    Choice,
    Field,
    Many,
    Move,
    Number,
    Option,
    Preview,
    Text,
    Toggle,
    Topic,
    cut,
    term,
)
from ..characters.advantages import Advantage
from ..words import N_, _, pgettext
from ..world import Play, Position, World, set_advantages
from .maneuvers import SPENDING, USUAL, Maneuver, Term
from .training import ranks_of

MOST_MANEUVERS = 8
_NONE = "none"
_AMOUNTS = {
    "deals": (N_("Deals Wounds"), N_("The Wounds that it deals, added up")),
    "stops": (N_("Stops Wounds, as an answer"), N_("The Wounds that it stops, added up")),
    "opens": (N_("Adds to their next injury"), N_("The Wounds that it adds, added up")),
    "weakens": (
        N_("Weakens their next attack"),
        N_("The Wounds that their attack loses, added up"),
    ),
}
_SWITCHES = {
    "hinders": N_("Their next action costs 1 more"),
    "unstoppable": N_("Nothing can stop it"),
    "acts_again": N_("You act again at once"),
}
_TERMS = {"Raises": N_("Raises spent"), "Stopped": N_("Wounds stopped")}


def maneuver_moves(view: Position) -> Iterator[Move[World]]:
    world = view.world
    for id in view.offering((*world.heroes, *world.villains)) if world.published else ():
        for style in (each for each in world.advantages_of(id) if each.kind == "style"):
            for number in range(min(len(style.maneuvers) + 1, MOST_MANEUVERS)):
                yield WriteManeuver(view, id, style, number)


@dataclass
class WriteManeuver(Move[World]):
    name = "style-maneuver"
    topic = Topic.SHEET
    tip = N_(
        "Every Duelist knows the six usual Maneuvers. Write only the one that this Style adds."
    )
    overwrites = True

    style: Advantage
    # The Maneuver's place in the Style. One past the end is a new Maneuver.
    number: int

    @property
    def piece(self) -> str:
        return f"{self.actor}:{self.style.id}:{self.number}"

    @property
    def old(self) -> Maneuver | None:
        return next(iter(self.style.maneuvers[self.number :]), None)

    @property
    def turn(self) -> str:
        return "" if self.old else "new"

    def label(self) -> str:
        return (
            _("Edit {maneuver}", maneuver=term(self.old.name))
            if self.old
            else _("Add a Maneuver to {style}", style=term(self.style.name))
        )

    def fields(self, args: Args) -> Iterator[Field]:
        style = cut(term(self.style.name), 24)
        name = cut(_("{style} Maneuver {number}", style=style, number=self.number + 1), 40)
        now = self.old or Maneuver(name=name, deals=("Weaponry",), once_a_round=True)
        yield Text("name", _("Name"), term(now.name), 40, required=True)
        effects = {id: words[0] for id, words in _AMOUNTS.items()} | _SWITCHES
        options = tuple(Option(*each) for each in effects.items())
        yield Many("does", _("What it does"), options, [id for id in effects if getattr(now, id)])
        for id in filter(_AMOUNTS.__contains__, args.many("does")):
            counts_stopped = id != "stops" and "stops" in args.many("does")
            terms = [each for each in get_args(Term) if each != "Stopped" or counts_stopped]
            options = tuple(Option(each, term(_TERMS.get(each, each))) for each in terms)
            ticked = [each for each in terms if each in getattr(now, id)] or ["Weaponry"]
            yield Many(id, _AMOUNTS[id][1], options, ticked, least=1, most=6)
        yield Toggle("once_a_round", _("Once a Round"), now.once_a_round)
        spends = tuple(Option(*each) for each in SPENDING.items())
        yield Choice("spends", _("It costs"), spends, now.spends, rare=now.spends == "one")
        usual = (
            Option(_NONE, pgettext("Maneuver", "None")),
            *(Option(each.name, term(each.name)) for each in USUAL),
        )
        yield Choice("replaces", _("It replaces"), usual, now.replaces, rare=not now.replaces)
        is_hero = self.actor in self.world.heroes
        label = _("Hero Points that it costs") if is_hero else _("Danger Points that it costs")
        yield Number("points", label, 0, 5, now.points, rare=not now.points)
        text = term(now.text)
        yield Text("text", _("Anything else that it does"), text, max(300, len(text)))
        if self.old:
            yield Toggle("drop", _("Take it out of the Style"), rare=True)

    def read(self, args: Args) -> Maneuver:
        facts: dict[str, Any] = {id: args.many(id) for id in _AMOUNTS}
        facts |= {id: id in args.many("does") for id in _SWITCHES}
        facts |= {id: args[id] for id in ("name", "text", "spends", "points", "once_a_round")}
        for id in ("name", "text") if self.old else ():
            # A pack's words that were left as they were shown stay in the pack's own language.
            if facts[id] == term(written := getattr(self.old, id)):
                facts[id] = written
        return Maneuver(**facts, replaces="" if args["replaces"] == _NONE else args["replaces"])

    def preview(self, args: Args) -> Preview:
        if args.toggle("drop"):
            return Preview(
                _("Take it out"), _("{style} loses this Maneuver.", style=term(self.style.name))
            )
        new = self.read(args)
        is_taken = any(e.id == new.id for e in self.style.maneuvers if e is not self.old)
        result = new.worked_out(ranks_of(self.view, self.actor), raises=1, coming=99)
        example = _("With this sheet's ranks and one Raise: {rule}", rule=new.in_words(result))
        return Preview(
            _("Save"),
            f"{new.rule}\n{example}" if any(result) else "",
            _("{style} already has a Maneuver of that name.", style=term(self.style.name))
            if is_taken
            else "",
        )

    def apply(self, play: Play, args: Args) -> None:
        new, known = self.read(args), list(self.style.maneuvers)
        known[self.number : self.number + 1] = [] if args.toggle("drop") else [new]
        style, held = (
            replace(self.style, maneuvers=tuple(known)),
            play.world.advantages_of(self.actor),
        )
        set_advantages(play, self.actor, (style if e.id == style.id else e for e in held))
        if args.toggle("drop"):
            told = N_("{who} gives up the Maneuver {maneuver}.")
        elif self.old:
            told = N_("{who} rewrites the Maneuver {maneuver}.")
        else:
            told = N_("{who} learns the Maneuver {maneuver}.")
        only = () if self.actor in play.world.villains else None
        play.log(_(told, who=play.name_of(self.actor), maneuver=term(new.name)), only=only)
