"""The Perfect Gambit procedure, which runs a mission through briefing, quest, climax and Epilog."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import ClassVar

from quarterdeck.sdk import (
    GM,
    SCENE,
    Args,
    Move,
    Preview,
    Procedure,
    Prompt,
    Step,
    fill,
    tell,
    term,
)
from ..cards.events import GAMBIT
from ..cards.flip import Flip
from ..characters.character import Resource
from ..characters.recovery import make_rolls_due, renew_make_rolls
from ..effects.cues import Cue
from ..effects.effect import Stat
from ..effects.marks_and_notes import drop_notes, expire
from ..rolls.skill_tests import SkillTest, event_at
from ..words import N_, _, counted, english
from ..world import (
    Mission,
    Play,
    Position,
    World,
    active_ids,
    amend_mission,
    end_marks,
    forget_rolls,
    freeze_end_card,
    player_ids,
    with_newcomers,
)
from .briefing import FlipForStory, RatePatron, SetNeeds
from .climax import Abandon, GambitState, GoOnShort, PlayClimax, ToTheClimax, passes_needed
from .stakes import staking_moves

_BASICS = tuple(map(english, (N_("Patron"), N_("Mission"), N_("Rival"))))


@dataclass(frozen=True, kw_only=True)
class Gambit(GambitState):
    kind = "gambit"
    title = N_("mission, with no Epilog")
    track: ClassVar = (N_("Patron"), N_("Flips"), N_("Quest"), N_("Climax"), N_("Epilog"))

    # Whether the GM has let the rest of the briefing use its defaults.
    dealt: bool = False

    def step(self, view: Position) -> str:
        """Return the current step of the `track` at the top of the page, in English."""
        mission = view.world.mission
        if self.stage == "briefing":
            return "Flips" if mission and mission.briefed else "Patron"
        return {"quest": "Quest", "epilog": "Epilog"}.get(self.stage, "Climax")

    def moves(self, view: Position) -> Iterator[Move[World]]:
        if not (mission := view.world.mission):
            return
        if self.stage == "short" or (mission.briefed and self.stage in ("briefing", "quest")):
            yield from staking_moves(view, self, mission, needed_only=self.stage == "short")
        if not view.is_idle(self) or view.world.battle:
            return
        if self.stage == "briefing":
            yield from self._briefing_moves(view, mission)
            if not (mission.briefed or view.world.options.real_deck):
                yield DealTheRest(view, GM, self)
        elif self.stage == "quest":
            yield ToTheClimax(view, GM, self)
            yield Abandon(view, GM, self)
        elif self.stage == "short":
            yield GoOnShort(view, self._spokesman(view), self)
        elif self.stage == "climax":
            yield PlayClimax(view, GM, self)
        if mission.briefed and self.stage in ("briefing", "quest"):
            yield RatePatron(view, GM, self, mission, prompted=False)
            yield SetNeeds(view, GM, self, mission, prompted=False)

    def _briefing_moves(self, view: Position, mission: Mission) -> Iterator[Move[World]]:
        if mission.story and not mission.degrees:
            yield RatePatron(view, GM, self, mission)
        elif len(mission.story) < len(_BASICS):
            yield FlipForStory(view, GM, self, mission, step=_BASICS[len(mission.story)])
        elif not mission.briefed:
            yield SetNeeds(view, GM, self, mission)
        else:
            yield SetOut(view, GM, self)
            yield FlipForStory(view, GM, self, mission, prompted=False)
            yield FlipAgain(view, GM, self)

    @staticmethod
    def _spokesman(view: Position) -> str:
        return max(player_ids(view), key=lambda id: view.world.party[id].standing, default=GM)

    def advance(self, play: Play) -> None:
        mission = play.world.mission
        if mission:
            before = with_newcomers(play, mission.before, player_ids(play))
            if before != mission.before:
                amend_mission(play, before=before)
        if not play.is_idle(self):
            return
        if mission is None or self.stage == "epilog":
            play.finish(self)
        elif undiced := [each for each in mission.degrees if each not in mission.diced]:
            self._dice_for_patron(play, mission, undiced)
        elif self.stage == "short" and not mission.shortfall:
            tell(play, _("Nothing is missing now."))
            play.put(replace(self, stage="climax"))
        elif self.stage == "testing":
            passed, needed = sum(self.passes), passes_needed(len(self.passes), play.world.options)
            passes = counted(needed, "pass", "passes")
            tell(
                play,
                _(
                    "{passed} of {count} passed the climax. It needed {passes}.",
                    passed=passed,
                    count=len(self.passes),
                    passes=passes,
                ),
            )
            self.end(play, "won" if passed >= needed else "lost")
        elif self.stage == "briefing" and mission.briefed:
            self._next_flip(play, mission)
        elif self.stage == "briefing" and self.dealt:
            move = next(self._briefing_moves(play, mission))
            move.apply(play, fill(move, move.if_skipped()).args)

    def _dice_for_patron(self, play: Play, mission: Mission, resources: list[Resource]) -> None:
        """Start at most one Patron's roll per character, continuing from whoever rolled last."""
        if not (rollers := player_ids(play) or play.finished_among(play.world.party)):
            return
        resources = resources[: len(rollers)]
        gambit = play.put(replace(self, patron_rolls=self.patron_rolls + len(resources)))
        for number, resource in enumerate(resources, self.patron_rolls):
            degree = mission.degrees[resource]
            event = event_at(
                play.world.options,
                degree,
                text=_(
                    "If you succeed, the Patron has {resource}. The test is {degree}.",
                    resource=term(resource),
                    degree=term(degree),
                ),
            )
            cue = Cue(
                rollers[number % len(rollers)],
                _("The Patron's {resource}", resource=term(resource)),
            )
            play.start(
                SkillTest(event=replace(event, id=resource), cue=cue, footing="patron"), gambit
            )

    def _next_flip(self, play: Play, mission: Mission) -> None:
        if mission.flips_over:
            self.set_out(play)
        elif due := [id for id in player_ids(play) if id not in self.flipped]:
            gambit = play.put(replace(self, flipped=(*self.flipped, due[0])))
            play.start(Flip(table=GAMBIT, who=due[0]), gambit)

    def set_out(self, play: Play) -> None:
        play.put(replace(self, stage="quest"))
        end_marks(play, lambda mark: mark.stat == Stat.ALL_TRY)
        amend_mission(play, on_quest=True)
        forget_rolls(play)
        tell(play, _("The party sets out."))

    def resume(self, play: Play, child: Procedure[World]) -> None:
        if not isinstance(child, SkillTest) or not (mission := play.world.mission):
            return
        if child.footing != "patron":
            play.put(replace(self, passes=(*self.passes, child.passed)))
            return
        resource = child.event.id
        patron = (*mission.patron, resource) if child.passed else mission.patron
        amend_mission(play, diced=(*mission.diced, resource), patron=patron)

    def wind_up(self, play: Play) -> None:
        if self.stage == "epilog":
            freeze_end_card(play)
        for stake in play.world.mission.stakes if play.world.mission else ():
            play.log(
                _(
                    "{who} gets back a stake of {resource}.",
                    who=play.name_of(stake.who),
                    resource=term(stake.resource),
                )
            )
        drop_notes(play, "won", "lost")
        expire(play, "adventure", "mission")
        forget_rolls(play)
        end_marks(play, lambda mark: mark.stat == Stat.ALL_TRY)
        play.amend(mission=None)


class DealTheRest(Step[World, Gambit]):
    name = "deal-mission"
    title = N_("Deal the whole mission for me")
    subtitle = N_("The cards give the story, and the Patron's odds are left to chance.")

    def apply(self, play: Play, args: Args) -> None:
        play.log(_("The GM leaves the mission to the cards."))
        play.put(replace(self.procedure, dealt=True))


class SetOut(Prompt[World, Gambit]):
    name = "set-out"
    title = N_("Everyone has flipped")
    subtitle = N_(
        "Begin the quest, or first add hazards, boons or more flips from below the ledger."
    )
    button = N_("Set out")

    def apply(self, play: Play, args: Args) -> None:
        play.amend(recent=())
        self.procedure.set_out(play)


class FlipAgain(Step[World, Gambit]):
    name = "flip-round"
    title = N_("Another flip each")

    @property
    def turn(self) -> str:
        return str(self.procedure.rounds)

    def apply(self, play: Play, args: Args) -> None:
        play.log(_("The GM calls for another flip each."))
        play.put(replace(self.procedure, flipped=(), rounds=self.procedure.rounds + 1))


class BeginMission(Move[World]):
    name = "mission"
    piece = SCENE
    warns = True
    title = N_("New mission")

    def withheld(self) -> str:
        world = self.world
        if world.battle:
            return _("The battle has to end first.")
        if world.mission:
            return _("The mission has to end first.")
        return "" if player_ids(self.view) else _("A mission needs a party.")

    def preview(self, args: Args) -> Preview:
        """Warn of make-rolls that would be lost, since a mission starts each level's afresh."""
        due = {id: make_rolls_due(self.view, id) for id in active_ids(self.view)}
        losses = (
            _(
                "{name} loses {make_rolls} left over from before.",
                name=self.view.name_of(id),
                make_rolls=counted(-change, "make-roll"),
            )
            for id, change in due.items()
            if change < 0
        )
        return Preview(_("Begin the mission"), "\n".join(losses))

    def apply(self, play: Play, args: Args) -> None:
        play.amend(mission=Mission(ship_before=play.world.ship), upshot=None, recent=(), turned=())
        play.log(_("A new mission begins."))
        for id in active_ids(play):
            renew_make_rolls(play, id)
        play.start(Gambit())
