"""The forms that add, edit and remove a character's powers, and set the counters of those."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from quarterdeck.sdk import (
    Args,
    Choice,
    Edit,
    Field,
    Many,
    Move,
    Number,
    Option,
    Preview,
    Text,
    Topic,
    nothing_to_add,
    term,
)
from ..characters.character import MOST_POINTS, Hero, Villain
from ..characters.skills import TRAITS, all_skills, in_core
from ..characters.wording import as_saved, saved_text
from ..rolls import points
from ..words import N_, _
from ..world import Play, Position, World
from .counters import set_counters, set_powers
from .power import DOES, LASTS, LIMITS, MOST, ON_DICE, ON_RAISES, PLUS, TARGETS, Does, Power

MOST_POWERS = 60
_OWN, _TEXT, _EVERY = "own", "text", "every"
_NEW = Power(id="", name="", points=1)


def writing_moves(view: Position, id: str) -> Iterator[Move[World]]:
    holder = view.world.roller(id)
    if view.world.published or holder.powers or view.content.all(Power):
        yield AddPower(view, id)
    yield from (EditPower(view, id, power) for power in holder.powers)
    if holder.powers:
        yield DropPower(view, id)
    if holder.all_counters:
        yield SetCounters(view, id)


def _options(labels: Mapping[str, str]) -> tuple[Option, ...]:
    return tuple(Option(str(id), label) for id, label in labels.items())


class _OnPowers(Move[World]):
    topic = Topic.SHEET

    @property
    def piece(self) -> str:
        return f"{self.actor}:powers"

    @property
    def holder(self) -> Hero | Villain:
        return self.world.roller(self.actor)

    @property
    def point(self) -> str:
        return points.point_name(self.view, self.actor)

    def tell(self, play: Play, text: str, upshot: str = "") -> None:
        """Log a change to the sheet. Players don't read about a Villain's."""
        only = None if self.actor in play.world.heroes else (self.actor,)
        play.log(text, upshot=upshot, only=only)


class _PowerForm(_OnPowers):
    def power_fields(self, args: Args, now: Power) -> Iterator[Field]:
        yield saved_text("name", _("Name"), now.name, 60, required=bool(now.name))
        yield saved_text("sorcery", _("Sorcery"), now.sorcery, 40, hint=_("Porté, Sorte, Glamour…"))
        yield saved_text("text", _("What it says"), now.text, 2000, multiline=True)
        yield from self._cost_fields(args, now)
        does = _options({_TEXT: _("Text only"), **DOES})
        yield Choice("effect", _("What it does"), does, str(now.effect or _TEXT))
        if args.text("effect") != _TEXT:
            yield from self._effect_fields(args, now)
        if args.text("plus") != "rank":
            yield Number("rank", _("Its rank"), 0, MOST, now.rank, rare=not now.rank)
        yield Choice("limit", _("How often"), _options(LIMITS), now.limit, rare=now.limit == "any")
        switches = {"repeats": _("It can be paid for several times at once")}
        if args.text("effect") == Does.WOUNDS:
            switches["unstoppable"] = _("Nothing can stop its Wounds")
        ticked = [name for name in switches if getattr(now, name)]
        yield Many("also", _("Also"), _options(switches), ticked, rare=not ticked)

    def _cost_fields(self, args: Args, now: Power) -> Iterator[Field]:
        numbers = {
            "points": points.label(self.view, self.actor),
            "raises": _("Raises"),
            "wounds": _("Wounds"),
        }
        costs = numbers | {"dramatic_wound": _("A Dramatic Wound"), "counter": _("A counter")}
        ticked = [name for name in costs if getattr(now, name)]
        yield Many("costs", _("What it costs"), _options(costs), ticked)
        for name, label in numbers.items():
            if name in args.many("costs"):
                yield Number(name, _("{things} to pay", things=label), 1, MOST, getattr(now, name))
        if "counter" in args.many("costs"):
            usual = now.counter or next(iter(self.holder.all_counters), "")
            hint, longest = _("Lashes, Doses or Marks"), max(40, len(usual))
            yield Text("counter", _("The counter's name"), usual, longest, hint=hint)
            yield Number("gains", _("Each use adds"), 0, MOST, now.gains)
            yield Number("spends", _("Each use takes"), 0, MOST, now.spends)
            label, dice = _("Dice that each point of it costs you"), now.counter_dice
            yield Number("counter_dice", label, 0, MOST, dice, rare=not dice)

    def _effect_fields(self, args: Args, now: Power) -> Iterator[Field]:
        sizes = {id: label for id, label in PLUS.items() if id != "counter" or "counter" in args}
        yield Choice("plus", _("How many"), _options(sizes), now.plus)
        if args.text("plus") == "rank":
            rank = now.rank if now.plus == "rank" else now.rank or 1
            yield Number("rank", _("Its rank"), 0, MOST, rank, follows="plus")
        fixed = args.text("plus") == "nothing"
        amount = now.amount if args.text("plus") == now.plus else int(fixed)
        label = _("Amount") if fixed else _("Added to that")
        yield Number("amount", label, 0, MOST, amount, follows="plus")
        yield Choice("target", _("Whom it affects"), _options(TARGETS), now.target)
        if args.text("effect") in (*ON_DICE, *ON_RAISES):
            yield Choice("lasts", _("It lasts for"), _options(LASTS), now.lasts)
        if args.text("effect") in ON_DICE and args.text("lasts") == "scene":
            tags = (*TRAITS, *all_skills(self.view, []), now.when)
            rolls = _options({_EVERY: _("Anything")} | {tag: term(tag) for tag in tags if tag})
            yield Choice("when", _("On rolls with"), rolls, now.when, rare=not now.when)

    def read(self, args: Args, now: Power) -> Power:
        numbers = ("rank", "points", "raises", "wounds", "gains", "spends", "counter_dice")
        as_asked = ("limit", "amount", "plus", "target", "lasts")
        sorceries = (each.sorcery for each in self.holder.powers)
        return Power(
            id=now.id,
            name=as_saved(args.text("name"), now.name),
            sorcery=as_saved(args.text("sorcery"), *sorceries),
            text=as_saved(args.text("text"), now.text),
            counter=self.as_known(args.text("counter")),
            dramatic_wound="dramatic_wound" in args.many("costs"),
            effect=None if args.text("effect") == _TEXT else Does(args.text("effect")),
            when="" if args.text("when") == _EVERY else args.text("when"),
            repeats="repeats" in args.many("also"),
            unstoppable="unstoppable" in args.many("also"),
            **{name: args[name] for name in (*numbers, *as_asked) if name in args},
        )

    def as_known(self, counter: str) -> str:
        """Return the sheet's own spelling of a counter's name, so that powers share the counter."""
        known = (name for name in self.holder.all_counters if name.casefold() == counter.casefold())
        return next(known, counter)

    def previewed(self, button: str, power: Power, args: Args) -> Preview:
        unnamed = "counter" in args and not power.counter
        return Preview(button, power.rule(self.point), _("Name the counter.") if unnamed else "")


class AddPower(_PowerForm):
    name = "add-power"
    title = N_("Add a power")
    tip = N_(
        "A power is one thing that a sorcery does. Copy its cost and effect from your "
        "book, or leave it as text for the GM to rule on."
    )

    def withheld(self) -> str:
        full = len(self.holder.powers) >= MOST_POWERS
        return _("A sheet holds at most {number} powers.", number=MOST_POWERS) if full else ""

    def _ready_made(self) -> dict[str, Power]:
        held = {each.id for each in self.holder.powers}
        return {id: each for id, each in self.view.content.all(Power).items() if id not in held}

    def _sorcery(self) -> str:
        return self.holder.powers[-1].sorcery if self.holder.powers else ""

    def fields(self, args: Args) -> Iterator[Field]:
        if ready := self._ready_made():
            others = (
                Option(f"ready:{id}", term(each.name), term(each.sorcery), rare=len(ready) > 6)
                for id, each in ready.items()
            )
            yield Choice(
                "source", _("Write your own, or pick one"), (Option(_OWN, _("My own")), *others)
            )
        if args.text("source") in ("", _OWN):
            yield from self.power_fields(args, replace(_NEW, sorcery=self._sorcery()))

    def _new(self, args: Args, id: str) -> Power:
        if args.text("source") in ("", _OWN):
            return self.read(args, replace(_NEW, id=id))
        ready = self._ready_made()[args.text("source").removeprefix("ready:")]
        when = in_core(ready.when) if ready.when and self.world.published else ready.when
        return replace(ready, counter=self.as_known(ready.counter), when=when)

    def preview(self, args: Args) -> Preview:
        new = self._new(args, "")
        if new.name:
            return self.previewed(_("Add {name}", name=term(new.name)), new, args)
        begun = new != replace(_NEW, sorcery=self._sorcery())
        return nothing_to_add(_("Give it a name.") if begun else "")

    def apply(self, play: Play, args: Args) -> None:
        if (new := self._new(args, play.new_id("power"))).name:
            set_powers(play, self.actor, (*self.holder.powers, new))
            self.tell(
                play,
                _("{who} gains the power {power}.", who=self.holder.name, power=term(new.name)),
                new.rule(self.point),
            )


@dataclass
class EditPower(_PowerForm):
    name = "edit-power"
    overwrites = True

    power: Power

    @property
    def piece(self) -> str:
        return f"{self.actor}:{self.power.key}"

    def label(self) -> str:
        return _("Edit {name}", name=term(self.power.name))

    def fields(self, args: Args) -> Iterator[Field]:
        return self.power_fields(args, self.power)

    def preview(self, args: Args) -> Preview:
        return self.previewed(_("Save"), self.read(args, self.power), args)

    def apply(self, play: Play, args: Args) -> None:
        new = self.read(args, self.power)
        set_powers(play, self.actor, (new if p.id == new.id else p for p in self.holder.powers))
        self.tell(
            play,
            _("{who} rewrites the power {power}.", who=self.holder.name, power=term(new.name)),
            new.rule(self.point),
        )


class DropPower(_OnPowers):
    name = "drop-power"
    title = N_("Remove a power")
    warns = True

    def _chosen(self, args: Args) -> Power:
        return next(each for each in self.holder.powers if each.id == args.text("power"))

    def fields(self, args: Args) -> Iterator[Field]:
        yield Choice(
            "power", _("Remove"), _options({p.id: term(p.name) for p in self.holder.powers})
        )

    def preview(self, args: Args) -> Preview:
        name = term(self._chosen(args).name)
        return Preview(
            _("Remove {name}", name=name),
            _("This takes {name} off the sheet, with its text.", name=name),
        )

    def apply(self, play: Play, args: Args) -> None:
        gone = self._chosen(args)
        set_powers(play, self.actor, (each for each in self.holder.powers if each.id != gone.id))
        self.tell(
            play, _("{who} loses the power {power}.", who=self.holder.name, power=term(gone.name))
        )


class SetCounters(_OnPowers, Edit[World]):
    name = "power-counters"
    title = N_("Set the counters")

    @property
    def piece(self) -> str:
        return f"{self.actor}:power-counters"

    def subject(self) -> str:
        return _("{name}'s counters", name=self.holder.name)

    def hidden(self) -> bool:
        return self.actor in self.world.villains

    def fields(self, args: Args) -> Iterator[Field]:
        for number, (name, value) in enumerate(self.holder.all_counters.items()):
            yield Number(f"counter_{number}", name, 0, MOST_POINTS, value)

    def write(self, play: Play, args: Args) -> None:
        names = enumerate(self.holder.all_counters)
        set_counters(play, self.actor, {name: args.number(f"counter_{n}") for n, name in names})
