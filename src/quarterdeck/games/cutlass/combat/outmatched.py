"""The Outmatched battle: the party must lower the Threat to 0 before the Panic Clock runs out."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from quarterdeck.sdk import (
    GM,
    GM_NAME,
    SCENE,
    Args,
    Field,
    Many,
    Move,
    Number,
    Preview,
    Procedure,
    Roll,
    ShownDie,
    Step,
    Toggle,
    named,
    tell,
)
from ..cards.events import OUTMATCHED
from ..cards.flip import Flip
from ..characters.character import Character, Ship
from ..effects.clauses import Branch, Choose, For, ask_gm
from ..effects.cues import Cue, Task
from ..effects.effect import DIGRESSIONS, Close, DefMod, FlipOn, Panic, Stat, Story, Threat
from ..effects.effect_runner import EffectRunner, half_of, perform, run_effects
from ..effects.marks_and_notes import drop_notes, expire, take_due_notes
from ..rolls.opposed_tests import OpposedTest
from ..words import N_, _, counted
from ..world import (
    Battle,
    EndCard,
    Play,
    Position,
    World,
    able,
    active_ids,
    amend_battle,
    amend_mission,
    can_act,
    end_marks,
    forget_rolls,
    freeze_end_card,
    is_present,
    marks,
    not_aboard,
    with_newcomers,
)

USUAL_CLOCK = 3
_DIGRESSION = FlipOn(table=DIGRESSIONS)


def _capture(captives: list[str]) -> Choose:
    digressions = tuple(For(who=id, then=(_DIGRESSION,)) for id in captives)
    terms = Story(text=N_("What do their captors demand?"), ask=True)
    branches = (Branch(N_("An ultimatum"), (terms,)), Branch(DIGRESSIONS, digressions))
    hint = _("Name the captors' terms, or settle each captive's fate in turn.")
    return ask_gm(_("The ship is taken. What now?"), *branches, hint=hint)


def defmod_for(level: int) -> int:
    return 3 if level >= 6 else 1 if level >= 3 else 0


def players_among(view: Position, ids: Iterable[str]) -> list[Character]:
    """Return the players' characters. The Threat and the DefMod count no ally and no foe."""
    return [each for id in ids if not (each := view.world.party[id]).npc]


def _can_still_fight(view: Position, id: str) -> bool:
    """Return whether one of the party can act, or will wake up at the start of the next round."""
    if view.world.party[id].enemy:
        return False
    stirs = not view.world.options.out_cold and is_present(view, id) and not view.world.is_out(id)
    return stirs or can_act(view, id)


def _why_idle(view: Position, id: str) -> str:
    if view.world.is_out(id):
        return _("dead") if view.world.party[id].dead else _("out of it")
    return _("unconscious") if is_present(view, id) else _("away")


@dataclass(frozen=True, kw_only=True)
class Outmatched(Procedure[World]):
    kind = "outmatched"
    title = N_("battle")

    round: int = 0
    over: bool = False
    escaped: bool = False
    # Whether the ship was taken with nothing else to follow, so that a correction could save her.
    only_taken: bool = False

    def sidelined(self, view: Position) -> dict[str, str]:
        """Map each character aboard who can't act to the reason, for the turn order on the page."""
        aboard = view.world.battle.party if view.world.battle else ()
        return {id: _why_idle(view, id) for id in aboard if not can_act(view, id)}

    def not_aboard(self, view: Position) -> list[str]:
        return not_aboard(view)

    def resume(self, play: Play, child: Procedure[World]) -> None:
        if isinstance(child, Roll) and (battle := play.world.battle):
            half = half_of(child.total, play.world.options)
            aboard = len(players_among(play, battle.party))
            threat = aboard + half
            amend_battle(play, threat=threat, full_threat=threat)
            line = _(
                "{who} rolls {half} on half a d8, and adds {aboard} for those aboard. "
                "**Threat {threat}.**",
                who=GM_NAME,
                half=half,
                aboard=aboard,
                threat=threat,
            )
            tell(play, line, dice=[ShownDie(child.total, sides=8)])

    def advance(self, play: Play) -> None:
        battle = play.world.battle
        if not play.is_idle(self):
            return
        if self.over or battle is None:
            play.finish(self)
        elif battle.outcome or not any(_can_still_fight(play, id) for id in battle.party):
            self._close(play, battle)
        elif due := [id for id in battle.waiting if can_act(play, id)]:
            place = battle.waiting.index(due[0])
            passed_over = battle.passed_over + battle.waiting[:place]
            amend_battle(play, waiting=battle.waiting[place + 1 :], passed_over=passed_over)
            self.begin_turn(play, due[0])
        else:
            self.new_round(play, battle)

    def begin_turn(self, play: Play, who: str) -> None:
        amend_battle(play, up=who)
        if play.world.party[who].enemy:
            play.start(OpposedTest(challenger=who, for_threat=True), self)
        else:
            play.start(Flip(table=OUTMATCHED, who=who), self)

    def new_round(self, play: Play, battle: Battle) -> None:
        clock = battle.clock - 1 if self.round else battle.clock
        amend_battle(play, waiting=battle.party, passed_over=(), clock=clock)
        if self.round:
            tell(
                play,
                _("Round {round} ends. **Panic Clock {clock}.**", round=self.round, clock=clock),
            )
        if not play.world.options.out_cold:
            end_marks(play, lambda mark: mark.stat == Stat.UNCONSCIOUS)
        if not self.round or clock > 0:
            play.put(replace(self, round=self.round + 1))

    def _close(self, play: Play, battle: Battle) -> None:
        escaped = battle.outcome == "escaped"
        amend_battle(play, fate="escaped" if escaped else "captured", up="")
        line = N_("{who} **escapes.**") if escaped else N_("{who} **is taken.**")
        tell(play, _(line, who=play.world.ship.name))
        play.highlight("broadside")
        play.amend(turned=())
        tasks = take_due_notes(play, "battle-end", lambda note: note.who in active_ids(play))
        only_taken = not (escaped or battle.fate or tasks)
        if not escaped:
            # A character whom the Pope already sends to Digressions doesn't go there twice.
            doomed = {task.cue.who for task in tasks if task.effect == _DIGRESSION}
            loyal = (id for id in battle.party if not play.world.party[id].enemy)
            captives = [id for id in loyal if is_present(play, id) and id not in doomed]
            tasks.append(
                Task(_capture(captives), Cue((captives or battle.party)[0], N_("The capture")))
            )
        over = play.put(replace(self, over=True, escaped=escaped, only_taken=only_taken))
        run_effects(play, over, tasks)

    def can_reopen(self, view: Position) -> bool:
        """Return whether the ship is taken, and the GM has yet to say what the captors do."""
        return self.only_taken and not any(each.done for each in view.children(self, EffectRunner))

    def reopen(self, play: Play) -> None:
        """Take back the capture after a correction. The battle ends again if it still should."""
        if self.can_reopen(play):
            for question in play.children(self, EffectRunner):
                play.cancel(replace(question, tasks=()))
            play.put(replace(self, over=False, only_taken=False))
            amend_battle(play, fate="")
            tell(play, _("{who} is not taken yet, after all.", who=play.world.ship.name))

    def wind_up(self, play: Play) -> None:
        if self.over and (battle := play.world.battle):
            play.amend(upshot=self._end_card(play.world.ship, battle))
            freeze_end_card(play)
        drop_notes(play, "battle-end", "next-success", "next-failure")
        expire(play, "battle", "tactics", "card", "event")
        if not play.world.mission:
            expire(play, "adventure")
        for each in players_among(play, play.world.party):
            if each.enemy:
                play.amend_character(each.id, enemy=False)
                play.log(
                    _(
                        "{who} no longer counts as an enemy, now that the battle is over.",
                        who=each.name,
                    )
                )
        forget_rolls(play)
        play.amend(battle=None)

    def _end_card(self, ship: Ship, battle: Battle) -> EndCard:
        title = (
            _("{ship} escapes", ship=ship.name)
            if self.escaped
            else _("{ship} is taken", ship=ship.name)
        )
        summary = _(
            "The battle lasted {rounds}. The Threat ended at {threat} out of "
            "{full_threat}, and the Panic Clock ended at {clock}.",
            rounds=counted(self.round, "round"),
            full_threat=battle.full_threat,
            threat=battle.threat,
            clock=battle.clock,
        )
        return EndCard(title, battle.before, battle.ship_before, summary)


@perform.register
def change_threat(effect: Threat, play: Play, cue: Cue) -> None:
    if not (battle := play.world.battle) or not battle.threat:
        return
    if effect.rises:
        threat = battle.threat + 1
        amend_battle(play, threat=threat)
        tell(
            play,
            _("{who} raises the Threat to **{threat}.**", who=play.name_of(cue.who), threat=threat),
        )
        return
    if play.world.party[cue.who].enemy:
        tell(
            play,
            _(
                "{who} fights for the enemy, and so leaves the Threat alone.",
                who=play.name_of(cue.who),
            ),
        )
        return
    if marks(play, cue.who, Stat.NO_THREAT):
        tell(play, _("{who} is too cautious to lower the Threat.", who=play.name_of(cue.who)))
        return
    threat = (battle.threat + 1) // 2 if effect.halve else battle.threat - 1
    amend_battle(play, threat=threat)
    tell(
        play,
        _("{who} lowers the Threat to **{threat}.**", who=play.name_of(cue.who), threat=threat),
    )


@perform.register
def change_panic_clock(effect: Panic, play: Play, cue: Cue) -> None:
    if not (battle := play.world.battle):
        return
    clock = max(0, battle.clock - 1) if effect.to is None else effect.to
    amend_battle(play, clock=clock, full_clock=max(clock, battle.full_clock))
    if effect.afresh:
        order = battle.after(cue.who)
        # If a correction brings this about after play has moved on, the turns since then count.
        is_late = cue.test and cue.test not in play.state.procedures and battle.up in order
        begun = order.index(battle.up) + 1 if is_late else 0
        amend_battle(play, party=order, waiting=order[begun:])
    tell(play, _("The Panic Clock stands at **{clock}.**", clock=clock))


@perform.register
def shift_defmod(effect: DefMod, play: Play, cue: Cue) -> None:
    if battle := play.world.battle:
        defmod = 0 if effect.cancel else battle.defmod + 1
        amend_battle(play, defmod=defmod)
        tell(play, _("The DefMod is now **{defmod}.**", defmod=defmod))


@perform.register
def close(effect: Close, play: Play, cue: Cue) -> None:
    if effect.what == "flips":
        amend_mission(play, flips_over=True)
        tell(play, _("There will be no more flips for this mission."))
    else:
        amend_battle(play, fate=effect.what)


def battle_moves(view: Position) -> Iterator[Move[World]]:
    yield BeginBattle(view, GM)
    for each in view.running(Outmatched):
        if each.round and not each.over:
            yield from (BringAboard(view, GM, each, id) for id in not_aboard(view))


class BeginBattle(Move[World]):
    name = "outmatched"
    piece = SCENE
    title = N_("Outmatched!")
    subtitle = N_("A stronger ship is closing. Beat the Threat before the Panic Clock runs out.")
    tip = N_(
        "In each round, everyone aboard flips a card and takes its test. For a first "
        "battle, let any success lower the Threat."
    )

    def busy(self) -> str:
        """Return the reason that a battle has to wait, or an empty string if there is none."""
        world = self.world
        if world.battle:
            return _("The battle has to end first.")
        if world.mission and not world.mission.on_quest:
            return _("The party has to set out first.")
        return ""

    def withheld(self) -> str:
        return self.busy() or ("" if able(self.view) else _("Nobody is fit to fight."))

    def fields(self, args: Args) -> Iterator[Field]:
        view = self.view
        fit = [id for id in view.world.party if can_act(view, id)]
        yield Many("who", _("Aboard"), named(view, fit), fit, least=1)
        yield Number(
            "clock",
            _("Panic Clock"),
            1,
            10,
            USUAL_CLOCK,
            hint=_("The rounds that they have to escape in"),
        )
        hint = _("By the book, only 13 of the 28 events do, and few parties escape")
        yield Toggle("any_success", _("Any success lowers the Threat"), hint=hint)
        level = max((each.level for each in players_among(view, args.many("who"))), default=0)
        yield Number(
            "defmod",
            _("DefMod"),
            0,
            6,
            defmod_for(level),
            hint=_("A penalty on each test, set for level {level}", level=level),
        )

    def preview(self, args: Args) -> Preview:
        aboard = len(players_among(self.view, args["who"]))
        is_manned = any(not self.world.party[id].enemy for id in args["who"])
        against = "" if is_manned else _("Somebody has to fight for the party.")
        return Preview(
            _("Begin"),
            _("The Threat is {aboard} for those aboard, plus half a d8.", aboard=aboard),
            against,
        )

    def apply(self, play: Play, args: Args) -> None:
        party, clock = args.many("who"), args.number("clock")
        battle = Battle(
            party=party,
            threat=len(party),
            clock=clock,
            full_clock=clock,
            defmod=args["defmod"],
            any_success=args["any_success"],
            before=with_newcomers(play, (), party),
            ship_before=play.world.ship,
        )
        play.amend(battle=battle, upshot=None, recent=(), turned=())
        tell(play, _("{who} is outmatched, and runs for it.", who=play.world.ship.name))
        dice = Roll[World](
            roller=GM, expr="1d8", label=_("Roll a d8 for the Threat"), high_is_lucky=False
        )
        play.start(dice, play.start(Outmatched()))


def join_battle(play: Play, *joining: str) -> None:
    """Add characters to the battle. They flip last, starting in the current round."""
    if battle := play.world.battle:
        amend_battle(play, party=battle.party + joining, waiting=battle.waiting + joining)
        amend_battle(play, before=with_newcomers(play, battle.before, joining))


@dataclass
class BringAboard(Step[World, Outmatched]):
    name = "bring-aboard"

    who: str

    @property
    def turn(self) -> str:
        return self.who

    def label(self) -> str:
        return _("Bring {name} aboard", name=self.view.name_of(self.who))

    def apply(self, play: Play, args: Args) -> None:
        join_battle(play, self.who)
        tell(play, _("{who} joins the battle.", who=play.name_of(self.who)))
