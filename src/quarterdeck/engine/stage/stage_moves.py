"""The GM sets the stage in two taps, and can then change its words and who is present."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import cast

from quarterdeck.words import N_, _, pgettext
from ..core.fields import Args, Choice, Field, Many, Option, Text, Toggle
from ..core.moves import Move, Preview, Topic
from ..core.play import Play
from ..core.position import Position
from ..core.scenery import LONGEST_TEXT, LONGEST_TITLE, PLACES, Stage, Time
from ..core.seats import GM
from ..core.state import W
from .backdrops import TIMES, backdrop_art, begin_scene, could_be_present, current_stage, title_for
from .pictures import picture_options

STAGE, _UNTITLED = "stage", N_("A new scene")
_MOST_EXTRAS = 12
_TIMES = tuple(Option(*each) for each in TIMES.items())


def stage_moves(view: Position[W]) -> Iterator[Move[W]]:
    if view.is_gm:
        yield SetStage(view, GM)
        yield EditStage(view, GM)


def backdrop_options(view: Position[W], time: Time, also: str = "") -> tuple[Option, ...]:
    """List the built-in places, after the group's newest pictures. Portraits are left out."""
    faces = {look.portrait for look in view.state.scenery.looks.values()}
    pictures, cast = picture_options(view, also=also), view.campaign.portraits
    own = [e for e in pictures if e.id == also or not (e.id in faces or e.id in cast)]
    places = (Option(id, name, art=backdrop_art(id, time)) for id, name in PLACES.items())
    return (*(replace(each, rare=number > 2) for number, each in enumerate(own)), *places)


def _has_own_words(stage: Stage) -> bool:
    has_own_title = stage.title and not stage.is_untitled
    return bool(has_own_title or stage.text or stage.extras or stage.card or stage.cast)


def _change_backdrop(play: Play[W], backdrop: str, time: Time) -> None:
    old = play.state.scenery.stage
    # A title that names the place and the hour becomes the scene's own when either one changes.
    is_same = (backdrop, time) == (old.backdrop, old.time)
    still_fits = is_same or not (backdrop in PLACES or old.backdrop in PLACES)
    stage = replace(old, backdrop=backdrop, time=time, is_untitled=old.is_untitled and still_fits)
    play.amend_scenery(stage=stage)
    play.log(_("The GM changes the backdrop."), kind="table")
    play.mark(picture="" if backdrop in PLACES else backdrop)


class SetStage(Move[W]):
    name = "stage"
    topic = Topic.STAGE
    tip = N_("The stage is the picture and words on every screen. Tap a backdrop to show it.")
    title = N_("Set the stage")
    piece = STAGE
    takes_picture = "backdrop"

    @property
    def id(self) -> str:
        return self.name

    def fields(self, args: Args) -> Iterator[Field]:
        now = current_stage(self.view)
        yield Choice("time", _("Time of day"), _TIMES, now.time)
        if _has_own_words(now):
            yield Toggle(
                "keep", _("Keep this scene's words and people"), hint=_("or begin a new one")
            )
        if not args.toggle("keep"):
            hint = _("The place's own name")
            yield Text("title", _("Title"), limit=LONGEST_TITLE, hint=hint, rare=True)
            yield Text("text", _("To read aloud"), limit=LONGEST_TEXT, multiline=True, rare=True)
        options = backdrop_options(self.view, args["time"])
        yield Choice("backdrop", _("Backdrop"), options, now.backdrop, decisive=True)

    def apply(self, play: Play[W], args: Args) -> None:
        backdrop, time = args.text("backdrop"), cast(Time, args["time"])
        now = current_stage(play)
        only_the_hour = backdrop == now.backdrop and not (args.text("title") or args.text("text"))
        if args.toggle("keep") or (only_the_hour and _has_own_words(now)):
            _change_backdrop(play, backdrop, time)
            return
        usual = title_for(backdrop, time) if backdrop in PLACES else str(_UNTITLED)
        # A picture's title may be a secret of the GM's, so it is never used unasked.
        title = args.text("title")
        stage = Stage(title or usual, backdrop, time, args.text("text"), is_untitled=not title)
        begin_scene(play, replace(stage, absent=play.state.scenery.stage.absent))
        if stage.text:
            play.log(stage.text)


@dataclass
class UseAsBackdrop(Move[W]):
    name = "backdrop"
    topic = Topic.STAGE
    title = N_("Use as the backdrop")
    warns = True

    picture: str

    @property
    def piece(self) -> str:
        return self.picture

    def preview(self, args: Args) -> Preview:
        return Preview(
            _("Use it"), _("Everyone will see it. The scene keeps its words and its people.")
        )

    def apply(self, play: Play[W], args: Args) -> None:
        _change_backdrop(play, self.picture, play.state.scenery.stage.time)


class EditStage(Move[W]):
    name = "edit-stage"
    topic = Topic.STAGE
    title = N_("Edit the stage")
    piece = STAGE
    overwrites = True

    @property
    def id(self) -> str:
        return self.name

    def fields(self, args: Args) -> Iterator[Field]:
        stage, cast = current_stage(self.view), could_be_present(self.view)
        yield Text("title", _("Title"), stage.title, LONGEST_TITLE)
        yield Text("text", _("To read aloud"), stage.text, LONGEST_TEXT, multiline=True)
        if stage.backdrop in PLACES:
            yield Choice("time", _("Time of day"), _TIMES, stage.time)
        if cast:
            options = tuple(Option(id, self.view.name_of(id)) for id in cast)
            yield Many(
                "present",
                pgettext("who is here", "Present"),
                options,
                [id for id in cast if id not in stage.absent],
            )
        names, hint = "\n".join(stage.extras), _("One name on each line")
        yield Text(
            "extras", _("Others present, with no sheet"), names, 500, multiline=True, hint=hint
        )

    def preview(self, args: Args) -> Preview:
        too_many = len(_names(args)) > _MOST_EXTRAS
        return Preview(
            _("Save"),
            against=_("Name at most {number} others.", number=_MOST_EXTRAS) if too_many else "",
        )

    def apply(self, play: Play[W], args: Args) -> None:
        old = current_stage(play)
        new = replace(
            old,
            title=args.text("title"),
            text=args.text("text"),
            time=args.get("time", old.time),
            absent=tuple(id for id in could_be_present(play) if id not in args.many("present")),
            extras=_names(args),
            is_untitled=old.is_untitled and args.text("title") == old.title,
            next_title=old.next_title if args.text("title") == old.title else None,
        )
        if new.is_untitled and new.backdrop in PLACES:
            new = replace(new, title=title_for(new.backdrop, new.time))
        if new != old:
            play.amend_scenery(stage=new)
            play.log(_("The GM changes the stage."), kind="table")
        if new.text and new.text != old.text:
            play.log(new.text)


def _names(args: Args) -> tuple[str, ...]:
    lines = (line.strip() for line in args.text("extras").splitlines())
    return tuple(dict.fromkeys(filter(None, lines)))
