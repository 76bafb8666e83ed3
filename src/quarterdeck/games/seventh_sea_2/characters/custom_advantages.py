"""Adding, editing and removing the Advantages of a Hero, or for the GM, those of a Villain."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import count
from typing import cast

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
    nothing_to_add,
    term,
)
from ..words import N_, _, counted
from ..world import Play, Position, World, set_advantages
from . import advantage_fields as ask
from .advantages import ACTIONS, KIND_NAMES, VILLAINS_ACTIONS, Action, Advantage, Kind
from .backgrounds import BOUGHT, changes_in_words, given, renaming_gift, with_advantages
from .budget import BACKGROUND_SKILLS
from .sheet import MOST_ADVANTAGES, Sheet, advantage_in_core, ready_advantages
from .wording import as_saved, is_called, saved_text

_HERO_KINDS = ("advantage", "background", "hubris", "virtue", "style")
_VILLAIN_KINDS = ("advantage", "style", "quality")
_USUAL = {"background": Action.HERO_POINT, "hubris": Action.HERO_POINT, "virtue": Action.STORY}
_BUTTON = "button"


def _full() -> str:
    return _("A sheet holds at most {number}.", number=MOST_ADVANTAGES)


def advantage_moves(view: Position) -> Iterator[Move[World]]:
    yield from view.moves_of_each(_advantage_moves_of, (*view.world.heroes, *view.world.villains))


def _advantage_moves_of(view: Position, id: str) -> Iterator[Move[World]]:
    yield AddAdvantage(view, id)
    if view.world.advantages_of(id):
        yield EditAdvantage(view, id)
        yield DropAdvantage(view, id)


@dataclass
class OnAdvantages(Move[World]):
    """Base class for a move that changes a Hero's or a Villain's Advantages."""

    @property
    def piece(self) -> str:
        return f"{self.actor}:advantages"

    @property
    def owner(self) -> str:
        return self.view.name_of(self.actor)

    @property
    def held(self) -> tuple[Advantage, ...]:
        return self.world.advantages_of(self.actor)

    @property
    def is_villain(self) -> bool:
        return self.actor in self.world.villains

    @property
    def sheet(self) -> Sheet:
        return self.world.heroes[self.actor].sheet

    @property
    def skills(self) -> Mapping[str, int]:
        return {} if self.is_villain else self.sheet.skills

    @property
    def has_gifts(self) -> bool:
        """Whether this character's Backgrounds bring ranks and Advantages with them."""
        return self.world.published and not self.is_villain

    def entry(self, id: str) -> Advantage:
        return next(each for each in self.held if each.id == id)

    def _settled(self, entries: Iterable[Advantage], new_id: Callable[[], str]) -> Sheet:
        return with_advantages(self.sheet, entries, self.view.content, new_id)

    def foresee(self, entries: Iterable[Advantage], about: Advantage) -> Preview:
        """Preview what else would change along with a Background."""
        if not self.has_gifts or about.kind != "background":
            return Preview()
        after = self._settled(entries, map("new-{}".format, count()).__next__)
        is_over = len(after.advantages) > max(MOST_ADVANTAGES, len(self.held))
        return Preview(
            "", changes_in_words(self.sheet, after, about.id), _full() if is_over else ""
        )

    def write(self, play: Play, entries: Iterable[Advantage], about: Advantage, text: str) -> None:
        """Give the character these entries, and log the change that was made to `about`."""
        changes = ""
        if self.has_gifts and about.kind == "background":
            after = self._settled(entries, lambda: play.new_id("own"))
            changes = changes_in_words(self.sheet, after, about.id)
            play.amend_character(self.actor, sheet=after)
        else:
            set_advantages(play, self.actor, entries)
        # The changes follow the sentence in plain type, so its subject is set apart by hand.
        rest = f"{text.removeprefix(self.owner)} {changes}".strip()
        play.log(rest, who=self.owner, only=() if self.is_villain else None)

    def with_answers(self, advantage: Advantage, args: Args) -> Advantage:
        """Apply the price and a Background's gifts, where the form asked for them."""
        if "skills" in args:
            entries = (*self.held, *ready_advantages(self.view.content).values())
            gives = ask.read_gifts(args, [*advantage.gives, *(each.name for each in entries)])
            advantage = replace(advantage, skills=args.many("skills"), gives=gives)
        return replace(advantage, price=args.get("price", advantage.price))


class AddAdvantage(OnAdvantages):
    name = "add-advantage"
    topic = Topic.SHEET
    tip = N_(
        "Copy it from your book. If nothing under “What it does” fits, leave it as "
        "text. Any Style makes its owner a Duelist."
    )

    def label(self) -> str:
        return _("Add an Advantage, Style or Quality") if self.is_villain else _("Add an Advantage")

    def withheld(self) -> str:
        return _full() if len(self.held) >= MOST_ADVANTAGES else ""

    def kinds(self) -> tuple[str, ...]:
        return _VILLAIN_KINDS if self.is_villain else _HERO_KINDS

    def usual_kind(self) -> str:
        return "advantage"

    def knows_kind(self) -> bool:
        """Return whether the form's title already says which kind of entry it adds."""
        return False

    def counts_points(self) -> bool:
        """Return whether the price matters enough to be asked in the open."""
        return False

    def _ready_made(self, kind: str) -> dict[str, Advantage]:
        # The published game has Advantages that can be bought more than once.
        repeats = self.has_gifts and kind == "advantage"
        held = set() if repeats else {each.id for each in self.held}
        ready = ready_advantages(self.view.content)
        return {id: each for id, each in ready.items() if each.kind == kind and id not in held}

    def _picked(self, args: Args) -> Advantage | None:
        if args.text("source") == ask.OWN:
            return None
        ready = ready_advantages(self.view.content)[args.text("source")]
        return advantage_in_core(ready) if self.world.published else ready

    def fields(self, args: Args) -> Iterator[Field]:
        kinds = tuple(Option(kind, KIND_NAMES[kind]) for kind in self.kinds())
        yield Choice("kind", _("Kind"), kinds, self.usual_kind(), rare=self.knows_kind())
        kind = args.text("kind")
        asks_gifts = self.has_gifts and kind == "background"
        yield from ask.source_fields(self._ready_made(kind), args, needs_skills=asks_gifts)
        if ready := self._picked(args):
            if asks_gifts and not ready.skills:
                yield from ask.gift_fields(self.view, ready, follows="source")
            elif kind in BOUGHT and self.counts_points():
                yield _price_field(ready.price, follows="source")
            return
        yield Text("name", _("Name"), limit=40)
        if kind in BOUGHT and self.counts_points():
            yield from self._buying_fields(args)
        yield ask.text_field(kind)
        if asks_gifts:
            yield from ask.gift_fields(self.view, None)
        usual = str(_USUAL.get(kind, ask.TEXT_ONLY))
        does = ask.what_it_does(
            _("What it does"), _("Text only"), usual, villain=self.is_villain, rare=asks_gifts
        )
        yield from ask.effect_fields(self.view, self.skills, args, does)
        if args.text("does") in ACTIONS or args.text("asks"):
            cost = int(args.text("does") == Action.JOIE_DE_VIVRE)
            yield from ask.cost_fields(cost, once=False, villain=self.is_villain, rare=asks_gifts)
        if kind in BOUGHT and not self.counts_points():
            yield from self._buying_fields(args)

    def _buying_fields(self, args: Args) -> Iterator[Field]:
        if self.has_gifts and self._same_named(args):
            yield Toggle("again", _("Buy it a second time"), hint=_("as an entry of its own"))
        if not (self.is_villain or self._same_named(args)):
            yield _price_field(1, rare=not self.counts_points())

    def preview(self, args: Args) -> Preview:
        new = self.read(args, "")
        if not new.name:
            is_changed = args.text("does") != _USUAL.get(new.kind, ask.TEXT_ONLY)
            begun = new.text or new.skills or new.gives or is_changed
            return nothing_to_add(_("Give it a name.") if begun else "")
        brings = self.foresee(self._with(new, args), self._same_named(args) or new)
        if self._same_named(args):
            free = " ".join((_("It costs no more Advantage points."), brings.summary)).strip()
            return Preview(_("Add to {name}", name=term(new.name)), free, brings.against)
        ready = self._picked(args)
        is_repeat = ready and any(each.id == ready.id for each in self.held)
        lines = (
            term(ready.text) if ready else "",
            brings.summary,
            _count_of_skills(new) if self.has_gifts and new.kind == "background" else "",
            _("It is already on the sheet, so this buys it a second time.") if is_repeat else "",
            _("Next, you can add its Maneuvers.") if self.has_gifts and new.kind == "style" else "",
        )
        return Preview(
            _("Add {name}", name=term(new.name)), "\n".join(filter(None, lines)), brings.against
        )

    def _same_named(self, args: Args) -> Advantage | None:
        """Return the sheet's Advantage of this name and kind, to which the new effect is added."""
        held = (e for e in self.held if e.kind == args.text("kind") and not args.toggle("again"))
        return next((each for each in held if is_called(each.name, args.text("name"))), None)

    def read(self, args: Args, id: str) -> Advantage:
        new = self._picked(args) or Advantage(
            id=id,
            name=args.text("name"),
            kind=cast(Kind, args.text("kind")),
            text=args.text("text"),
            effects=ask.read_effects(args),
            action=ask.read_action(args),
            cost=args.number("cost"),
            price=0,
            once_a_session=args.toggle("once_a_session"),
        )
        is_repeat = any(each.id == new.id for each in self.held)
        return self.with_answers(replace(new, id=id) if is_repeat else new, args)

    def _with(self, new: Advantage, args: Args) -> tuple[Advantage, ...]:
        twin = self._same_named(args)
        # An Advantage has only one action, so a second, different action needs its own entry.
        if not twin or (twin.action and new.action and twin.action is not new.action):
            return (*self.held, new)
        joined = replace(
            twin,
            effects=(*twin.effects, *new.effects),
            text=twin.text or new.text,
            action=twin.action or new.action,
            cost=max(twin.cost, new.cost),
            once_a_session=twin.once_a_session or new.once_a_session,
            skills=tuple(dict.fromkeys((*twin.skills, *new.skills))),
            gives=(*twin.gives, *(name for name in new.gives if name not in twin.gives)),
        )
        return tuple(joined if each is twin else each for each in self.held)

    def apply(self, play: Play, args: Args) -> None:
        new = self.read(args, play.new_id("own"))
        if new.name:
            text = _(
                "{who} gains the {kind} {name}.",
                who=self.owner,
                kind=KIND_NAMES[new.kind],
                name=term(new.name),
            )
            self.write(play, self._with(new, args), new, text)


def _count_of_skills(background: Advantage) -> str:
    if len(background.skills) == BACKGROUND_SKILLS:
        return ""
    has = counted(len(background.skills), "Skill")
    return _(
        "A Background usually has {number} Skills, and this one has {skills}.",
        number=BACKGROUND_SKILLS,
        skills=has,
    )


def _price_field(price: int, *, rare: bool = False, follows: str = "") -> Field:
    label = _("Its cost in Advantage points")
    return Number("price", label, 0, max(10, price), price, rare=rare, follows=follows)


class EditAdvantage(OnAdvantages):
    """One form edits any entry, so that a long sheet doesn't need an offer for each."""

    name = "edit-advantage"
    topic = Topic.SHEET
    title = N_("Edit an Advantage")
    overwrites = True

    def fields(self, args: Args) -> Iterator[Field]:
        which = "advantage"
        yield Choice(
            which, _("Which"), tuple(Option(e.id, term(e.name), rare=True) for e in self.held)
        )
        now = self.entry(args.text(which))
        yield saved_text("name", _("Name"), now.name, 40, required=True, follows=which)
        if now.kind in (kinds := _VILLAIN_KINDS if self.is_villain else BOUGHT):
            options = tuple(Option(kind, KIND_NAMES[kind]) for kind in kinds)
            yield Choice("kind", _("Kind"), options, now.kind, follows=which)
        yield ask.text_field(now.kind, now.text, which)
        if now.kind == "background" and self.has_gifts:
            yield from ask.gift_fields(self.view, now, which)
        parts = [Option(str(n), each.rule.removesuffix(".")) for n, each in enumerate(now.effects)]
        actions = VILLAINS_ACTIONS if self.is_villain else ACTIONS
        parts += [Option(_BUTTON, actions[now.action][0])] if now.action else []
        if parts:
            kept = [each.id for each in parts]
            yield Many(
                "keep", _("What it does (untick to remove)"), tuple(parts), kept, follows=which
            )
        does = ask.what_it_does(_("Give it an effect"), _("Nothing new"), villain=self.is_villain)
        yield from ask.effect_fields(self.view, self.skills, args, replace(does, follows=which))
        is_used = now.action or any(each.asks for each in now.effects)
        if is_used or args.text("does") in ACTIONS or args.text("asks"):
            yield from ask.cost_fields(
                now.cost, once=now.once_a_session, villain=self.is_villain, follows=which
            )
        if now.kind in BOUGHT and not self.is_villain:
            yield _price_field(now.price, rare=True, follows=which)

    def read(self, args: Args) -> Advantage:
        now, keep = self.entry(args.text("advantage")), args.many("keep")
        kept = (each for number, each in enumerate(now.effects) if str(number) in keep)
        names = ("kind", "cost", "once_a_session")
        new = replace(
            now,
            name=as_saved(args.text("name"), now.name),
            text=as_saved(args.text("text"), now.text),
            effects=(*kept, *ask.read_effects(args)),
            action=ask.read_action(args) or (now.action if _BUTTON in keep else None),
            **{name: args[name] for name in names if name in args},
        )
        return self.with_answers(new, args)

    def _with(self, new: Advantage) -> Iterable[Advantage]:
        old = self.entry(new.id)
        entries = [new if each is old else each for each in self.held]
        is_gift = self.has_gifts and old in given(self.sheet)
        return renaming_gift(entries, old.name, new.name) if is_gift else entries

    def preview(self, args: Args) -> Preview:
        new, old = self.read(args), self.entry(args.text("advantage"))
        brings = self.foresee(self._with(new), new)
        is_swap = old.action and new.action and new.action is not old.action
        maneuvers = counted(len(new.maneuvers), "Maneuver") if new.maneuvers else ""
        lines = (
            brings.summary,
            _("An entry has one button, so the new one replaces the old.") if is_swap else "",
            _("Only a Style can use its {maneuvers}.", maneuvers=maneuvers)
            if maneuvers and new.kind != "style"
            else "",
        )
        return Preview(_("Save"), "\n".join(filter(None, lines)), brings.against)

    def apply(self, play: Play, args: Args) -> None:
        new, old = self.read(args), self.entry(args.text("advantage"))
        if new != old:
            renamed = _(
                "{who} rewrites {name} as {new_name}.",
                who=self.owner,
                name=term(old.name),
                new_name=term(new.name),
            )
            text = (
                _("{who} rewrites {name}.", who=self.owner, name=term(old.name))
                if new.name == old.name
                else renamed
            )
            self.write(play, self._with(new), new, text)


class DropAdvantage(OnAdvantages):
    name = "drop-advantage"
    topic = Topic.SHEET
    title = N_("Remove an Advantage")
    subtitle = N_("A tap takes it off the sheet.")

    def removable(self) -> Iterable[Advantage]:
        return self.held

    def _without(self, gone: Advantage) -> list[Advantage]:
        return [each for each in self.held if each is not gone]

    def fields(self, args: Args) -> Iterator[Field]:
        options = (
            Option(each.id, term(each.name), self.foresee(self._without(each), each).summary)
            for each in self.removable()
        )
        yield Choice("advantage", _("Remove"), tuple(options), decisive=True)

    def apply(self, play: Play, args: Args) -> None:
        gone = self.entry(args.text("advantage"))
        self.write(
            play,
            self._without(gone),
            gone,
            _("{who} loses {name}.", who=self.owner, name=term(gone.name)),
        )
