"""Ending a scene or a game session, and resetting what lasts only that long."""

from collections.abc import Collection, Iterable, Iterator

from quarterdeck.sdk import (
    GM,
    SCENE,
    Args,
    Choice,
    EndSession,
    Field,
    Many,
    Move,
    Option,
    Preview,
    Toggle,
    Topic,
    listed,
    named,
    term,
    without,
)
from ..characters.advantages import Lingering
from ..characters.building import CharacterBuilder
from ..characters.wording import titled
from ..combat.murder import Murder
from ..combat.wounds import heal
from ..magic.blessings_and_curses import end_weaves, weave_expiry
from ..rolls import points
from ..rolls.hand import Engagement, Hand
from ..ships.treasury import pay_wages, wage_fields, wage_lines
from ..stories.gm_stories import TakeGmStep, gm_story_moves
from ..stories.hero_stories import TakeStep, story_moves
from ..words import N_, _, counted
from ..world import Play, Position, World, clear_outcomes, living_heroes, party

# A modifier that is waiting for a roll doesn't outlast the game session either.
_SESSION_ENDS = ("roll", "session")


def scene_moves(view: Position) -> Iterator[Move[World]]:
    yield NextScene(view, GM)
    yield NextSession(view, GM)
    yield from gm_story_moves(view)


def under_way(view: Position) -> str:
    return view.recall(_under_way, view)


def _under_way(view: Position) -> str:
    running = view.state.procedures.values()
    busy = any(
        isinstance(p, Engagement | Murder) and not isinstance(p, CharacterBuilder) for p in running
    )
    return _("Finish or end what is under way first.") if busy else ""


def next_scene(play: Play, *, heals: bool) -> None:
    _close_scene(play, heals=heals)
    play.amend(scene=play.world.scene + 1)
    play.log(_("Scene {number} begins.", number=play.world.scene))
    play.mark(begins="scene")


def _close_scene(play: Play, *, heals: bool) -> None:
    for hand in play.running(Hand):
        play.cancel(hand)
    if lapsing := _expiring(play):
        play.log(_("That is the end of {effects}.", effects=lapsing))
    for line in _aftermath(play):
        play.log(line)
    for id in _lured(play):
        play.amend_character(id, lured=False)
    for id in play.world.heroes:
        end_weaves(play, id)
        play.amend_character(id, skills_used=())
    for id in (*play.world.heroes, *play.world.villains):
        play.amend_character(id, reload=0)
    for id in _wounded(play) if heals else ():
        heal(play, id)
    play.expire("scene")
    remove_squads(play, _routed(play))
    clear_outcomes(play)


def remove_squads(play: Play, squads: Iterable[str]) -> None:
    for id in squads:
        only = () if play.world.is_hidden(id) else None
        play.log(_("{who} leave the story.", who=play.name_of(id)), only=only)
        play.amend(squads=without(play.world.squads, id))


def _expiring(view: Position) -> str:
    """List, in words, the sources of the modifiers that end with this scene."""
    ends = {"scene", *map(weave_expiry, view.world.heroes)}
    return _sources(view, ends)


def _sources(view: Position, ends: Collection[str]) -> str:
    """List the modifiers that last until these events, without those on a hidden foe."""
    known = {"", *(id for id in view.world.characters() if not view.world.is_hidden(id))}
    ending = (each for each in view.state.modifiers if each.until in ends and each.holder in known)
    return listed(dict.fromkeys(term(each.source) for each in ending))


def _lured(view: Position) -> list[str]:
    return [id for id, villain in view.world.villains.items() if villain.lured]


def _aftermath(view: Position) -> Iterator[str]:
    """Say what becomes of the things that were mended, and the Villains who were lured away."""
    for each in view.state.modifiers:
        if each.stat == Lingering.MENDED:
            yield _(
                "{name}'s repair gives out, which destroys {thing}.",
                name=view.name_of(each.holder),
                thing=each.when[0],
            )
    for id in _lured(view):
        yield _("{name} is found, and can take part again.", name=view.name_of(id))


def _wounded(view: Position) -> list[str]:
    everyone = (*living_heroes(view), *view.world.villains)
    return [id for id in everyone if view.world.roller(id).wounds]


def _routed(view: Position) -> list[str]:
    return [id for id in view.world.squads if view.world.is_down(id)]


def _healing(view: Position) -> Field:
    return Toggle("heal", _("Heal Wounds"), view.world.published, hint=_("Dramatic Wounds stay"))


def _what_ends(view: Position, *, heals: bool) -> str:
    lines = [_("Each Skill is new again, so its first use earns a die.")]
    for id in _wounded(view):
        name, wounds = view.name_of(id), counted(view.world.roller(id).wounds, "Wound")
        told = N_("{name} recovers from {wounds}.") if heals else N_("{name} keeps {wounds}.")
        lines.append(_(told, name=name, wounds=wounds))
    if lapsing := _expiring(view):
        lines.append(_("It is the end of {effects}.", effects=lapsing))
    lines += _aftermath(view)
    if routed := listed(map(view.name_of, _routed(view))):
        lines.append(_("{squads} leave the story.", squads=routed))
    return "\n".join(lines)


class NextScene(Move[World]):
    name = "next-scene"
    topic = Topic.END
    piece = SCENE
    title = N_("Next scene")

    @property
    def turn(self) -> str:
        return f"{self.world.session}-{self.world.scene}"

    def withheld(self) -> str:
        return under_way(self.view)

    def fields(self, args: Args) -> Iterator[Field]:
        yield _healing(self.view)

    def preview(self, args: Args) -> Preview:
        return Preview(_("Begin the scene"), _what_ends(self.view, heals=args.toggle("heal")))

    def apply(self, play: Play, args: Args) -> None:
        next_scene(play, heals=args.toggle("heal"))


class NextSession(EndSession[World]):
    name = "next-session"

    @property
    def turn(self) -> str:
        return f"{self.world.session}-{self.world.scene}"

    def withheld(self) -> str:
        return under_way(self.view)

    def number(self) -> int:
        return self.world.session

    def _steps(self) -> dict[str, TakeStep | TakeGmStep]:
        """Return each Story's next step. A last step is left to be taken with its reward."""
        moves = (*story_moves(self.view), *gm_story_moves(self.view))
        steps = (move for move in moves if isinstance(move, TakeStep | TakeGmStep))
        return {step.story.id: step for step in steps if not step.is_last}

    def _step_label(self, step: TakeStep | TakeGmStep) -> str:
        """Name a Hero's step by the Hero, and one of the GM's by its Story."""
        story = step.story
        whose = story.title if isinstance(step, TakeGmStep) else self.view.name_of(step.actor)
        return titled(whose, story.steps[story.done])

    def award_fields(self, args: Args) -> Iterator[Field]:
        if steps := self._steps():
            done = (Option(id, self._step_label(step)) for id, step in steps.items())
            yield Many("steps", _("Story steps that were completed"), tuple(done))
        options = Option("reset", _("Start afresh")), Option("keep", _("Carry over"))
        yield Choice("points", _("Hero Points and Danger"), options)
        if heroes := party(self.view):
            yield Many("extra", _("One more Hero Point next time for"), named(self.view, heroes))
        yield from wage_fields(self.view)
        yield _healing(self.view)

    def award_preview(self, args: Args) -> str:
        ending = _("The scene ends. Whatever can be used once a game session is ready again.")
        if lapsing := _sources(self.view, _SESSION_ENDS):
            ending = " ".join((ending, _("It is the end of {effects}.", effects=lapsing)))
        ending = "\n".join((ending, *wage_lines(self.view, args)))
        return f"{ending}\n{_what_ends(self.view, heals=args.toggle('heal'))}"

    def award(self, play: Play, args: Args) -> None:
        for step in map(self._steps().__getitem__, args.many("steps")):
            step.apply(play, Args())
        _close_scene(play, heals=args.toggle("heal"))
        if lapsing := _sources(play, _SESSION_ENDS):
            play.log(_("That is the end of {effects}.", effects=lapsing))
        play.revoke(lambda each: each.until in _SESSION_ENDS)
        for id in (*play.world.heroes, *play.world.villains):
            play.amend_character(id, used=())
        pay_wages(play, args)
        if args.text("points") == "reset":
            _reset_points(play)
        for id in args.many("extra"):
            points.gain(play, id, 1)
            play.log(_("{who} will start with one more Hero Point.", who=play.name_of(id)))
            points.correctable(play, id, 1)
        play.amend(session=play.world.session + 1, scene=1)


def _reset_points(play: Play) -> None:
    before, options = play.world, play.world.options
    for id in before.heroes:
        play.amend_character(id, hero_points=options.hero_points)
    living = sum(not (hero.dead or hero.sheet.fallen) for hero in before.heroes.values())
    play.amend(danger=options.danger_points * living)
    if play.world != before:
        each = counted(options.hero_points, "Hero Point")
        play.log(
            _(
                "Each Hero goes back to {points}, and the Danger pool to {number}.",
                points=each,
                number=play.world.danger,
            )
        )
