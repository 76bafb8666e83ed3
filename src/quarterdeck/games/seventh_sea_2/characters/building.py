"""Building a Hero step by step, in the Quickstart's order or in the published game's."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import cast

from quarterdeck.sdk import (
    Args,
    Building,
    Choice,
    Field,
    GoBack,
    Move,
    Number,
    Option,
    Place,
    Preview,
    Prompt,
    Step,
    term,
)
from ..rolls.hand import Engagement
from ..words import N_, _, ngettext
from ..world import Play, Position, World
from . import budget
from .advantages import Advantage
from .backgrounds import background_ranks
from .custom_advantages import AddAdvantage, DropAdvantage
from .editing import EditHero, EditIdentity, EditSkills, EditTraits, skill_field
from .sheet import Sheet
from .skills import TRAITS
from .wording import ranks_in_words

_STEPS = (N_("Name"), N_("Traits"), N_("Skills"), N_("Advantages"))
_PUBLISHED_STEPS = (N_("Name"), N_("Traits"), N_("Backgrounds"), N_("Skills"), N_("Advantages"))
_NO_BONUS = "none"
_ADD = {
    "advantage": N_("Add an Advantage"),
    "background": N_("Add a Background"),
    "hubris": N_("Add a Hubris"),
    "virtue": N_("Add a Virtue"),
}
_ARCANA = {
    "virtue": N_("A Virtue is your Hero's best quality, which you can call on in play."),
    "hubris": N_("A Hubris is your Hero's flaw. Giving in to it earns a Hero Point."),
}


@dataclass(frozen=True, kw_only=True)
class CharacterBuilder(Engagement):
    kind = "build"
    title = N_("guided build")

    step: int = 0
    returns: int = 0
    # The kinds of Advantage that the player has left for later.
    passed: tuple[str, ...] = ()
    # Whether it has the published game's steps. A build that was saved without them keeps its own.
    published: bool = False
    # The Trait that has the Nation's bonus, once the player has named it.
    bonus: str = ""

    @property
    def steps(self) -> tuple[str, ...]:
        return _PUBLISHED_STEPS if self.published else _STEPS

    @property
    def hero(self) -> str:
        return self.cast[0]

    @property
    def builds(self) -> str:
        return self.hero

    def moves(self, view: Position) -> Iterator[Move[World]]:
        backgrounds = len(view.world.heroes[self.hero].sheet.of_kind("background"))
        has_both = backgrounds >= budget.USUAL_KINDS["background"]
        choosing = [BackgroundsChosen if has_both else BackgroundStep]
        first = [[NameStep], [TraitsStep]]
        middle = [[*choosing, DropBackground] if backgrounds else choosing]
        last = [[SkillsStep], [Finish, AdvantageStep]]
        steps = [*first, *middle, *last] if self.published else [*first, *last]
        for move in cast(list[type[Step[World, CharacterBuilder]]], steps[self.step]):
            yield move(view, self.hero, self)
        if self.step:
            # GoBack reads only `step`, `steps` and `returns`, which this shares with a Building.
            yield GoBack(view, self.hero, cast(Building[World], self))

    def go_on(self, play: Play) -> None:
        play.put(replace(self, step=self.step + 1))
        play.log(
            _(
                "{who} is taking shape: {step} done.",
                who=play.name_of(self.hero),
                step=self.steps[self.step],
            )
        )

    def skip(self, play: Play, actor: str) -> None:
        play.finish(self)


class _BuildStep(Prompt[World, CharacterBuilder], EditHero):
    """Base class that shows one of the sheet's editing forms as a step of the build."""

    @property
    def id(self) -> str:
        returns = self.procedure.returns
        return f"{self.name}.{self.piece}.{returns}" if returns else f"{self.name}.{self.piece}"

    @property
    def form(self) -> str:
        return f"{self.name}.{self.piece}"

    def preview(self, args: Args) -> Preview:
        return Preview(
            _("Next: {step}", step=self.procedure.steps[self.procedure.step + 1]), self.guide(args)
        )

    def apply(self, play: Play, args: Args) -> None:
        self.write(play, args)
        self.procedure.go_on(play)


class NameStep(_BuildStep, EditIdentity):
    name = "build-name"
    tip = N_("The builder counts your points and never stops you. You can change anything later.")

    def label(self) -> str:
        return _("Who is your Hero?")


class TraitsStep(_BuildStep, EditTraits):
    name = "build-traits"

    def label(self) -> str:
        return _("Traits")

    def hint(self) -> str:
        if self.procedure.published:
            return _("Each starts at 2. Add two points as you like, and name your Nation's bonus.")
        return _("Each starts at 2. Add two points as you like, and one that suits your Nation.")

    def fields(self, args: Args) -> Iterator[Field]:
        if self.procedure.published:
            nation, traits = (
                self.hero.sheet.nation,
                (Option(trait, term(trait)) for trait in TRAITS),
            )
            label = (
                _("The +1 from {nation}", nation=term(nation))
                if nation
                else _("The +1 from your Nation")
            )
            options = (*traits, Option(_NO_BONUS, _("I'll add it below")))
            yield Choice("bonus", label, options, self.procedure.bonus or _NO_BONUS)
        for field in super().fields(args):
            if isinstance(field, Number) and field.name in TRAITS:
                had, has = field.name == self.procedure.bonus, field.name == args.text("bonus")
                hint = _("and 1 from your Nation") if has else ""
                yield replace(field, default=field.default - had, high=field.high - has, hint=hint)
            else:
                yield field

    def _ranks(self, args: Args) -> dict[str, int]:
        return {trait: args.number(trait) + (trait == args.text("bonus")) for trait in TRAITS}

    def guide(self, args: Args) -> str:
        typed = {trait: args.number(trait) for trait in TRAITS}
        if args.text("bonus") not in TRAITS:
            return str(budget.on_traits(typed))
        ranks = ranks_in_words(self._ranks(args))
        spending = budget.on_traits(typed, budget.FREE_TRAIT_POINTS)
        return f"{spending}\n" + _("With the bonus, that makes {ranks}.", ranks=ranks)

    def apply(self, play: Play, args: Args) -> None:
        self.write(play, Args(args | self._ranks(args)))
        bonus = args.text("bonus") if args.text("bonus") in TRAITS else ""
        replace(self.procedure, bonus=bonus).go_on(play)


class _AddNowOrLater(AddAdvantage):
    """Base class for a step that adds an entry to the sheet, or is put off if it names none."""

    def leave_for_later(self, play: Play, args: Args) -> None:
        raise NotImplementedError

    def preview(self, args: Args) -> Preview:
        preview = super().preview(args)
        if self.read(args, "").name:
            return preview
        return replace(preview, button=_("Leave it for later"), is_blank=False)

    def apply(self, play: Play, args: Args) -> None:
        if self.read(args, "").name:
            super().apply(play, args)
        else:
            self.leave_for_later(play, args)


class BackgroundStep(Prompt[World, CharacterBuilder], _AddNowOrLater):
    name = "build-background"
    subtitle = N_("Each gives a Quirk, a rank in five Skills, and some Advantages.")
    tip = N_("A Background is a past trade or calling. Copy one from your book, or make one up.")

    @property
    def turn(self) -> str:
        backgrounds = "-".join(each.id for each in self.sheet.of_kind("background"))
        return f"{self.procedure.returns}-{backgrounds}"

    def label(self) -> str:
        is_second = self.sheet.of_kind("background")
        return _("Your second Background") if is_second else _("Your first Background")

    def withheld(self) -> str:
        return ""

    def kinds(self) -> tuple[str, ...]:
        return ("background",)

    def leave_for_later(self, play: Play, args: Args) -> None:
        self.procedure.go_on(play)


class BackgroundsChosen(Prompt[World, CharacterBuilder]):
    name = "build-backgrounds"
    title = N_("Your Backgrounds")

    @property
    def turn(self) -> str:
        return str(self.procedure.returns)

    def preview(self, args: Args) -> Preview:
        return Preview(_("Next: Skills"), _free_ranks(self.world.heroes[self.actor].sheet))

    def apply(self, play: Play, args: Args) -> None:
        self.procedure.go_on(play)


class DropBackground(Step[World, CharacterBuilder], DropAdvantage):
    name = "build-drop"
    title = N_("Swap or drop a Background")

    def removable(self) -> Iterable[Advantage]:
        return self.sheet.of_kind("background")


def _free_ranks(sheet: Sheet) -> str:
    ranks = ranks_in_words(dict(sorted(background_ranks(sheet).items())))
    return ranks and _("Your Backgrounds give {ranks}.", ranks=ranks)


class SkillsStep(_BuildStep, EditSkills):
    name = "build-skills"

    def label(self) -> str:
        return _("Skills")

    def _free(self) -> dict[str, int]:
        return background_ranks(self.hero.sheet) if self.world.published else {}

    def hint(self) -> str:
        points, highest = budget.SKILL_POINTS, budget.HIGHEST_STARTING_SKILL
        if self._free():
            return _(
                "Your Backgrounds' ranks are in. Add {number} points, up to rank {rank}.",
                number=points,
                rank=highest,
            )
        return _("Spread {number} points, up to rank {rank}.", number=points, rank=highest)

    def fields(self, args: Args) -> Iterator[Field]:
        free = {skill_field(skill): rank for skill, rank in self._free().items()}
        for field in super().fields(args):
            rank = free.get(field.name)
            hint = _("{number} from Backgrounds", number=rank) if rank else ""
            yield replace(field, rare=False, hint=hint) if self.procedure.published else field

    def guide(self, args: Args) -> str:
        return str(budget.on_skills(self.read(args), self._free()))

    def preview(self, args: Args) -> Preview:
        """The button keeps the count, since on a phone the summary is below a long list."""
        preview, points = super().preview(args), budget.on_skills(self.read(args), self._free())
        if not (left := points.usual - points.spent):
            return preview
        if left > 0:
            count = ngettext("{n} point left", "{n} points left", left)
        else:
            count = ngettext("{n} point over", "{n} points over", -left)
        return replace(preview, button=f"{preview.button} ({count})")


class AdvantageStep(Step[World, CharacterBuilder], _AddNowOrLater):
    name = "build-advantage"

    @property
    def turn(self) -> str:
        parts = sum(1 + len(each.effects) + bool(each.action) for each in self.held)
        return f"{parts}-{len(self.procedure.passed)}"

    @property
    def place(self) -> Place:
        return Place.PROMPT if self._next_kind() and not self.withheld() else Place.PIECE

    def label(self) -> str:
        return str(_ADD[self.usual_kind()])

    def usual_kind(self) -> str:
        return self._next_kind() or "advantage"

    def knows_kind(self) -> bool:
        return self.procedure.published and self.usual_kind() in _ARCANA

    def counts_points(self) -> bool:
        return self.procedure.published

    def _points(self) -> budget.Spending:
        return budget.on_advantages(self.sheet, published=self.world.published)

    def so_far(self) -> str:
        return f"{budget.on_kind(self.sheet, 'background')}\n{self._points()}"

    def hint(self) -> str:
        if self.knows_kind():
            return str(_ARCANA[self.usual_kind()])
        return _(
            "So far: {spending}",
            spending=self._points() if self.procedure.published else self.so_far(),
        )

    def _next_kind(self) -> str:
        """Return the kind of Advantage that a new Hero would usually add next, or ""."""
        order = ("background", "hubris", "virtue", "advantage")
        for kind in reversed(order[1:]) if self.procedure.published else order:
            line = self._points() if kind == "advantage" else budget.on_kind(self.sheet, kind)
            if line.spent < line.usual and kind not in self.procedure.passed:
                return kind
        return ""

    def leave_for_later(self, play: Play, args: Args) -> None:
        passed = tuple(dict.fromkeys((*self.procedure.passed, args.text("kind"))))
        play.put(replace(self.procedure, passed=passed))


class Finish(Step[World, CharacterBuilder]):
    name = "build-finish"
    tip = N_("Your sheet has the rest: a first Story, any sorcery, languages and gear.")

    @property
    def adding(self) -> AdvantageStep:
        return AdvantageStep(self.view, self.actor, self.procedure)

    @property
    def place(self) -> Place:
        return Place.PIECE if self.adding.place is Place.PROMPT else Place.PROMPT

    def label(self) -> str:
        return (
            _("Ready to play")
            if self.place is Place.PROMPT
            else _("Finish now, and add the rest later")
        )

    def preview(self, args: Args) -> Preview:
        if not self.procedure.published:
            return Preview(_("Finish"), self.adding.so_far())
        lines = budget.whole_budget(self.adding.sheet)
        is_exact = all(each.is_exact for each in lines)
        verdict = (
            [_("{name} is exactly on budget.", name=self.view.name_of(self.actor))]
            if is_exact
            else []
        )
        return Preview(_("Finish"), "\n".join([*verdict, *map(str, lines)]))

    def apply(self, play: Play, args: Args) -> None:
        play.log(_("{who} is ready.", who=play.name_of(self.actor)))
        play.finish(self.procedure)
