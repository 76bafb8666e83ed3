"""Editing a character sheet one part at a time, and guided builds that go through every part."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, ClassVar

from quarterdeck.language import term
from quarterdeck.words import N_, _
from ..core.fields import Args, Field, Text
from ..core.moves import Move, Preview, Prompt, Step, derived
from ..core.phrases import as_id
from ..core.play import Play
from ..core.position import Position
from ..core.procedure import Procedure
from ..core.state import W
from ..mechanics.editing import Edit
from ..stage.devices import device_from_name
from ..stage.looks import look_of, set_look
from .character_moves import unique_name

# A new character is called this until their player names them.
UNNAMED = N_("Newcomer")


def is_unnamed(name: str) -> bool:
    """Whether this is what a new character is called, such as "Newcomer 2", in any language."""
    return as_id(name).rstrip("0123456789 ") == UNNAMED


class EditSheet(Edit[W]):
    """Base class for a form that edits one part of a sheet. Its piece is `ACTOR:NAME`."""

    part: ClassVar[str]

    @property
    def piece(self) -> str:
        return f"{self.actor}:{self.name}"

    @property
    def id(self) -> str:
        return f"{self.name}.{self.actor}"

    def label(self) -> str:
        return _("Edit {name}'s {part}", name=self.subject(), part=self.part)

    def subject(self) -> str:
        return self.view.name_of(self.actor)

    def guide(self, args: Args) -> str:
        """Return a summary of these answers, to show during a guided build."""
        return ""


@dataclass(frozen=True, kw_only=True)
class Building(Procedure[W]):
    """Base class for a guided character build. `forms` maps each step's name to its form."""

    aside = True
    title = N_("guided build")
    forms: ClassVar[Mapping[str, type[EditSheet[Any]]]]
    # True if filling in a form twice does no harm, so that the player may go back a step.
    reversible: ClassVar[bool] = True

    character: str
    step: int = 0
    returns: int = 0

    @property
    def builds(self) -> str:
        return self.character

    @property
    def steps(self) -> list[str]:
        return list(self.forms)

    def moves(self, view: Position[W]) -> Iterable[Move[W]]:
        yield BuildStep(view, self.character, self)
        if self.step and self.reversible:
            yield GoBack(view, self.character, self)

    def skip(self, play: Play[W], actor: str) -> None:
        play.finish(self)


class BuildStep(Prompt[W, Building[W]]):
    """The prompt for the current step of a guided build. It shows that step's `EditSheet` form."""

    name = "build"

    @property
    def turn(self) -> str:
        return f"{self.procedure.step}-{self.procedure.returns}"

    @property
    def form(self) -> str:
        return f"{self.name}.{self.piece}.{self.procedure.step}"

    @derived
    def part(self) -> EditSheet[W]:
        return list(self.procedure.forms.values())[self.procedure.step](self.view, self.actor)

    @property
    def following(self) -> str:
        return next(iter(self.procedure.steps[self.procedure.step + 1 :]), "")

    def label(self) -> str:
        return term(self.procedure.steps[self.procedure.step])

    def hint(self) -> str:
        return self.part.hint()

    def fields(self, args: Args) -> Iterable[Field]:
        return self.part.fields(args)

    def preview(self, args: Args) -> Preview:
        button = _("Next: {step}", step=term(self.following)) if self.following else _("Finish")
        return Preview(button, self.part.guide(args), self.part.preview(args).against)

    def apply(self, play: Play[W], args: Args) -> None:
        self.part.write(play, args)
        if self.following:
            play.put(replace(self.procedure, step=self.procedure.step + 1))
            done = _(
                "{who} is taking shape: {step} done.",
                who=play.name_of(self.actor),
                step=self.label(),
            )
            play.log(done, kind="table")
        else:
            play.finish(replace(self.procedure, step=self.procedure.step + 1))
            play.log(_("{who} is ready.", who=play.name_of(self.actor)))


class GoBack(Step[W, Building[W]]):
    """The move that returns a guided build to its previous step."""

    name = "back"

    def label(self) -> str:
        return _("Back to {step}", step=term(self.procedure.steps[self.procedure.step - 1]))

    def apply(self, play: Play[W], args: Args) -> None:
        build = self.procedure
        play.put(replace(build, step=build.step - 1, returns=build.returns + 1))
        play.log(_("{who} goes back a step.", who=play.name_of(self.actor)), kind="table")


def keep_device(play: Play[Any], id: str) -> None:
    """If a move has renamed a character, let them keep the device that their old name made."""
    old, look = play.before.state.world.characters().get(id), look_of(play, id)
    is_renamed = old and old.name != play.name_of(id) and not is_unnamed(old.name)
    if old and is_renamed and not look.device and id not in play.campaign.members_by_character:
        set_look(play, id, replace(look, device=str(device_from_name(old.name))))


def anything_running(view: Position[W]) -> str:
    """Return why no character can be removed now, such as a fight in progress, or else ""."""
    return view.recall(_anything_running, view)


def _anything_running(view: Position[W]) -> str:
    running = view.state.procedures.values()
    busy = (each for each in running if not each.parent and not each.aside)
    return next((_("The {procedure} has to end first.", procedure=each.title) for each in busy), "")


def stop_building(play: Play[W], character: str) -> None:
    """Cancel any guided build of this character."""
    for build in play.running(Building):
        if build.character == character:
            play.cancel(build)


def free_name(view: Position[W], names: Sequence[str]) -> str:
    """Return the first of these names that is unused, or else the first with a number added."""
    free = (name for name in map(str, names) if unique_name(view, name) == name)
    return next(free, unique_name(view, names[0]))


def name_field(
    view: Position[W],
    id: str,
    name: str,
    spare_names: Sequence[str],
    limit: int = 60,
    *,
    placeholder: str = "",
) -> Text:
    """Return the form field for a name. For a new character, it is empty and suggests a name.

    `placeholder` is the name that the character was made with, if nobody chose it.
    """
    builds = (each for each in view.running(Building) if each.character == id)
    if name in (placeholder, str(placeholder)) or any(
        not (each.step or each.returns) for each in builds
    ):
        return Text("name", _("Name"), "", limit, hint=free_name(view, spare_names))
    return Text("name", _("Name"), name, limit, required=True)
