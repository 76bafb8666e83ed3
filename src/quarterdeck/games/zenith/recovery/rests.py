"""Short and long rests, and the end of a game session."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal, Self

from quarterdeck.sdk import (
    SCENE,
    Args,
    Choice,
    EndSession,
    Field,
    Many,
    Move,
    Option,
    Preview,
    Procedure,
    Prompt,
    Step,
    Topic,
    begin_game_session,
    fill,
    listed,
    named,
    tell,
    term,
)
from ..characters.character import XP_A_RANK, ZENITH, Adventurer
from ..characters.pack_entries import Stat
from ..characters.zenith_specials import take_toll, toll_preview
from ..combat.fight import rest_in_progress
from ..combat.menaces import coming_round, cure, removable_menaces, remove_menace, restore
from ..effects.consequences import Task
from ..effects.effect import Effect, Impairment
from ..effects.effect_runner import run_effects
from ..gm.foes import removal_preview, remove_opponents
from ..gm.scenes import end_brief_effects
from ..magic.learning_spells import TWO_WORDS, is_spell_name
from ..words import N_, _, as_saved, term_field
from ..world import AdventurerMove, Play, Position, World, announce, expire_marks
from .healing import STAMINA, beyond_healing, cures, is_ailing, remedies, remedy

# These values are saved with a `Rest`. What players read comes from the tables below.
Length = Literal["short rest", "long rest", "end of the session"]
SHORT_REST: Length = "short rest"
LONG_REST: Length = "long rest"
SESSION_END: Length = "end of the session"
_MOVE_IDS = {SHORT_REST: "short", LONG_REST: "long", SESSION_END: "end"}
_LABELS = {
    SHORT_REST: N_("Short rest"),
    LONG_REST: N_("Long rest"),
    SESSION_END: N_("End of the game session"),
}
_NOUNS = {SHORT_REST: N_("short rest"), LONG_REST: N_("long rest")}
_ARMOR, _NOTHING = "armor", "nothing"
_MENACES = {"wounds": N_("A Wound"), "stress": N_("1 Stress")}


def cannot_rest(adventurer: Adventurer, length: Length) -> str:
    if adventurer.has_zenith("immortal"):
        return _("The immortal never rest.")
    if adventurer.suffers(Impairment.ASLEEP):
        return _("Poisoned sleep is no rest. Someone must wake them.")
    if adventurer.marked(Stat.RESTLESS):
        return _("There is no rest without a shadow.")
    wired = length == LONG_REST and adventurer.marked(Stat.SLEEPLESS)
    return _("The coffee won't let them sleep.") if wired else ""


@dataclass(frozen=True, kw_only=True)
class Rest(Procedure[World]):
    kind = "rest"

    length: Length
    waiting: tuple[str, ...]

    @property
    def title(self) -> str:
        return _("wrap-up") if self.closing else _(_NOUNS[self.length])

    @property
    def closing(self) -> bool:
        return self.length == SESSION_END

    def without(self, id: str) -> Self:
        return replace(self, waiting=tuple(each for each in self.waiting if each != id))

    def moves(self, view: Position) -> Iterator[Move[World]]:
        for id in self.waiting:
            first = self.length == LONG_REST and not view.world.party[id].long_rested
            move = TakeLongRest if first else CloseSession if self.closing else TakeShortRest
            yield move(view, id, self)
            if first:
                yield StayUp(view, id, self)

    def advance(self, play: Play) -> None:
        if not self.waiting and play.is_idle(self):
            play.finish(self)

    def wind_up(self, play: Play) -> None:
        """If the game session is ending, give those yet to answer all but their 2d6 Stamina."""
        if not self.closing:
            return
        for id in (id for id in self.waiting if id in play.world.party):
            close = CloseSession(play, id, self)
            close.settle(play, fill(close, {}).args)
        play.amend(session=play.world.session + 1)
        begin_game_session(play, play.world.session)


def _begin_afresh(play: Play, id: str) -> None:
    """End whatever lasts no longer than a game session, and renew its one full long rest."""
    for until in ("session", "dish", "test", "scene"):
        expire_marks(play, until, id)
    if id in play.world.party:
        end_brief_effects(play, id)
        play.amend_character(id, long_rested=False)


class _Resting(Prompt[World, Rest], AdventurerMove):
    def label(self) -> str:
        return _(_LABELS[self.procedure.length])

    def coming_round(self) -> str:
        return coming_round(self.adventurer, self.world.options)

    def menace_fields(self) -> Iterator[Field]:
        """Yield the choice of a Menace to lose. It starts on the one that is nearer its limit."""
        adventurer = self.adventurer
        if easing := removable_menaces(adventurer):
            wounds, stress = adventurer.limits(self.world.options)
            # The last Wound knocks out, so one short of it is as pressing as Stress at its limit.
            room = {"wounds": wounds - 1 - adventurer.wounds, "stress": stress - adventurer.stress}
            options = tuple(Option(each, _MENACES[each]) for each in easing)
            yield Choice("menace", _("Be rid of"), options, min(easing, key=room.__getitem__))

    def grog_fields(self) -> Iterator[Field]:
        if self.adventurer.can("grog") and self.procedure.length == LONG_REST:
            grog = self.adventurer.grog or "Plain"
            yield term_field("grog", _("This batch of grog is"), grog, 24, required=True)

    def finish(self, play: Play, args: Args, *tasks: Task) -> None:
        if not self.procedure.closing:
            expire_marks(play, "rest", self.actor)
        if "grog" in args:
            grog = as_saved(args["grog"], self.adventurer.grog)
            play.amend_character(self.actor, grog=grog, doses=self.adventurer.full_grog)
        run_effects(play, play.put(self.procedure.without(self.actor)), tasks)


class TakeShortRest(_Resting):
    """A short rest, or a second long one: heal 1d6 Stamina less Menaces, cure, or mend Armor."""

    name = "rest"

    def hint(self) -> str:
        repeated = self.procedure.length == LONG_REST
        return (
            _("You have had this game session's long rest, so it only heals.") if repeated else ""
        )

    def fields(self, args: Args) -> Iterator[Field]:
        adventurer, short = self.adventurer, self.procedure.length == SHORT_REST
        yield from self.grog_fields()
        barred = beyond_healing(adventurer) if short else ""
        healing = (
            replace(each, withheld=barred or each.withheld)
            for each in remedies(self.world, adventurer)
        )
        warning = _("It won't bring you round.") if adventurer.knocked_out else ""
        options = tuple(healing)
        if short and adventurer.armor < adventurer.max_armor:
            options += (Option(_ARMOR, _("Mend 1 Armor"), warning),)
        if barred:
            options += (Option(_NOTHING, _("Just sit"), warning),)
        if len(options) == 1 and adventurer.stamina == adventurer.max_stamina:
            options = (replace(options[0], label=_("Just sit"), hint=_("Nothing needs mending.")),)
        needless = adventurer.stamina == adventurer.max_stamina and not adventurer.knocked_out
        useful = (each.id for each in options if not (each.withheld or each.id == STAMINA))
        usual = next(useful, STAMINA) if needless else STAMINA
        yield Choice("choice", _("Use it to"), options, usual, decisive=True)

    def preview(self, args: Args) -> Preview:
        return Preview(summary="" if args["choice"] in (_ARMOR, _NOTHING) else self.coming_round())

    def apply(self, play: Play, args: Args) -> None:
        choice, adventurer = args.text("choice"), self.adventurer
        if choice == _ARMOR:
            play.amend_character(self.actor, armor_lost=adventurer.max_armor - adventurer.armor - 1)
        play.log(
            _("{who} mends their Armor.", who=adventurer.name)
            if choice == _ARMOR
            else _("{who} rests.", who=adventurer.name)
        )
        self.finish(
            play, args, *([] if choice in (_ARMOR, _NOTHING) else remedy(play, self.actor, choice))
        )


class TakeLongRest(_Resting):
    name = "sleep"
    subtitle = N_("All your Stamina and Armor come back.")

    def fields(self, args: Args) -> Iterator[Field]:
        yield from self.menace_fields()
        if curable := [each for each in cures(self.world, self.adventurer) if not each.withheld]:
            yield Choice("cure", _("Also cure"), tuple(curable))
        yield from self.grog_fields()

    def preview(self, args: Args) -> Preview:
        return Preview(_("Sleep"), self.coming_round())

    def apply(self, play: Play, args: Args) -> None:
        adventurer = self.adventurer
        play.log(_("{who} sleeps.", who=adventurer.name))
        restore(play, self.actor, adventurer.max_stamina)
        play.amend_character(self.actor, armor_lost=0, long_rested=True)
        remove_menace(play, self.actor, args.text("menace"))
        if adventurer.armor < adventurer.max_armor:
            play.log(_("{who} has all their Armor back.", who=adventurer.name))
        if "cure" in args:
            cure(play, self.actor, Impairment(args["cure"]))
        self.finish(play, args)


class StayUp(Step[World, Rest]):
    """The move that sits out a long rest, saving the game session's one full rest for later."""

    name = "stay-up"
    title = N_("Stay up, and save my long rest")

    def apply(self, play: Play, args: Args) -> None:
        play.log(_("{who} stays up.", who=play.name_of(self.actor)))
        play.put(self.procedure.without(self.actor))


class CloseSession(_Resting):
    name = "close-session"

    def hint(self) -> str:
        if self.learns:
            return _(
                "You recover 2d6 Stamina, and gain an experience point. Every two give a rank."
            )
        return _("You recover 2d6 Stamina.")

    @property
    def learns(self) -> bool:
        return self.adventurer.xp < ZENITH * XP_A_RANK

    def fields(self, args: Args) -> Iterator[Field]:
        adventurer = self.adventurer
        yield from self.menace_fields()
        if adventurer.has_zenith("immortal") and adventurer.qualities:
            qualities = (
                Option(str(n), term(each.name)) for n, each in enumerate(adventurer.qualities)
            )
            yield Choice("fading", _("This Quality fades"), tuple(qualities))
        if self.learns and adventurer.can("magic") and adventurer.spells:
            spells = (Option(str(n), term(each.name)) for n, each in enumerate(adventurer.spells))
            yield Choice(
                "reword", _("Reword a spell"), (Option(_NOTHING, _("None")), *spells), rare=True
            )
            if args["reword"] != _NOTHING:
                old = adventurer.spells[args.number("reword")].name
                yield term_field(
                    "wording",
                    _("Its new name"),
                    old,
                    60,
                    required=True,
                    rare=True,
                    follows="reword",
                )

    def preview(self, args: Args) -> Preview:
        renamed = "wording" in args and args["wording"] != term(
            self.adventurer.spells[args.number("reword")].name
        )
        misnamed = renamed and not is_spell_name(args["wording"])
        lines = (self.coming_round(), toll_preview(self.adventurer))
        summary = "\n".join(filter(None, lines))
        return Preview(_("Call it a night"), summary, _(TWO_WORDS) if misnamed else "")

    def apply(self, play: Play, args: Args) -> None:
        self.settle(play, args)
        if play.world.party[self.actor].playable:
            self.finish(play, args, Task(Effect(do="recover", dice="2d6"), self.actor))
        else:
            self.finish(play, args)

    def settle(self, play: Play, args: Args) -> None:
        adventurer = self.adventurer
        if adventurer.knocked_out:
            restore(play, self.actor, 0)
        remove_menace(play, self.actor, args.text("menace"))
        if "wording" in args:
            spells = list(adventurer.spells)
            old = spells[args.number("reword")]
            spells[args.number("reword")] = replace(old, name=as_saved(args["wording"], old.name))
            play.amend_character(self.actor, spells=tuple(spells))
        play.amend_character(self.actor, xp=adventurer.xp + self.learns)
        if self.learns:
            tell(play, _("{who} gains **an experience point.**", who=adventurer.name))
        take_toll(play, self.actor, args.text("fading"))
        _begin_afresh(play, self.actor)


def _needs_mending(adventurer: Adventurer) -> bool:
    return is_ailing(adventurer) or adventurer.armor < adventurer.max_armor


def _cannot_call(view: Position, length: Length) -> str:
    world = view.world
    if world.fight and (length == SESSION_END or not world.not_fighting):
        return _("The fight has to end first.")
    return rest_in_progress(view) or ("" if world.living else _("Nobody is here yet."))


@dataclass
class CallRest(Move[World]):
    name = "call-rest"
    topic = Topic.START
    piece = SCENE

    length: Length

    @property
    def turn(self) -> str:
        return _MOVE_IDS[self.length]

    def label(self) -> str:
        return _(_LABELS[self.length])

    def withheld(self) -> str:
        return _cannot_call(self.view, self.length)

    def preview(self, args: Args) -> Preview:
        resters = listed(each.name for each in self.world.not_fighting)
        only = (
            _("Only for those who aren't fighting: {names}.", names=resters)
            if self.world.fight
            else ""
        )
        return Preview(summary=only)

    def apply(self, play: Play, args: Args) -> None:
        if not play.world.fight:
            play.amend(recent=(), just_wounded="")
        is_short = self.length == SHORT_REST
        play.log(_("The GM calls a short rest.") if is_short else _("The GM calls a long rest."))
        waiting = []
        for adventurer in play.world.not_fighting:
            if rule := cannot_rest(adventurer, self.length):
                announce(play, _("{name}:", name=adventurer.name), rule)
            elif self.length == SHORT_REST and not _needs_mending(adventurer):
                tell(play, _("{who} rests, and has nothing to mend.", who=adventurer.name))
                expire_marks(play, "rest", adventurer.id)
            else:
                waiting.append(adventurer.id)
        play.start(Rest(length=self.length, waiting=tuple(waiting)))


class EndGameSession(EndSession[World]):
    name = CallRest.name
    turn = _MOVE_IDS[SESSION_END]
    awards_take_time = True

    def withheld(self) -> str:
        return _cannot_call(self.view, SESSION_END)

    def number(self) -> int:
        return self.world.session

    def award_fields(self, args: Args) -> Iterator[Field]:
        everyone = [each.id for each in self.world.living]
        yield Many("who", _("Who played"), named(self.view, everyone), everyone, least=1)

    def award_preview(self, args: Args) -> str:
        world = self.world
        lines = [_("Each gains an experience point and 2d6 Stamina, and is rid of a Menace.")]
        lines += (coming_round(world.party[id], world.options) for id in args["who"])
        lines += removal_preview(world, list(world.opponents.values()), args)
        return "\n".join(filter(None, lines))

    def award(self, play: Play, args: Args) -> None:
        play.amend(recent=(), just_wounded="")
        play.log(_("The GM ends the game session."))
        remove_opponents(play, list(play.world.opponents.values()))
        # The game session also ends for allies, and for adventurers who earn nothing from it.
        for each in play.world.at_large:
            if each.id not in args["who"]:
                _begin_afresh(play, each.id)
        play.start(Rest(length=SESSION_END, waiting=args.many("who")))
