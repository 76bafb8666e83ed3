"""Outmatched: beat down the Threat before the Panic Clock runs out."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from quarterdeck.engine.casting import named, without
from quarterdeck.engine.fields import Args, Field, Many, Number, Toggle
from quarterdeck.engine.gm_moves import Edit
from quarterdeck.engine.moves import SCENE, Move, Preview, Step
from quarterdeck.engine.narration import Shown, tell
from quarterdeck.engine.procedure import Procedure
from quarterdeck.engine.roll import Roll
from quarterdeck.engine.seats import GM
from quarterdeck.games.cutlass.clauses import Branch, Choose, For
from quarterdeck.games.cutlass.effects import Close, DefMod, FlipOn, Panic, Stat, Story, Threat
from quarterdeck.games.cutlass.events import OUTMATCHED
from quarterdeck.games.cutlass.flip import Flip
from quarterdeck.games.cutlass.unfolding import Cue, Task, come_due, half_of, perform, unfold
from quarterdeck.games.cutlass.world import (
    Battle,
    Realm,
    Sight,
    Turn,
    Upshot,
    alter_battle,
    alter_mission,
    can_act,
    is_present,
    marks,
)

USUAL_CLOCK = 3
_HIGHEST = 40
_CAPTURE = Choose(
    question="The ship is taken. What now?",
    hint="Name the captors' terms, or settle each captive's fate in turn.",
    referee=True,
    terse=True,
    branches=(
        Branch("An ultimatum", (Story(text="What do their captors demand?", ask=True),)),
        Branch("Digressions", (For(who="everyone", then=(FlipOn(table="Digressions"),)),)),
    ),
)


def defmod_for(level: int) -> int:
    return 3 if level >= 6 else 1 if level >= 3 else 0


def _may_rally(view: Sight, id: str) -> bool:
    """Can they act, or will they when they come round?"""
    stirs = not view.world.options.out_cold and is_present(view, id) and not view.world.is_out(id)
    return stirs or can_act(view, id)


def _why_idle(view: Sight, id: str) -> str:
    if view.world.is_out(id):
        return view.world.condition(id).lower()
    return "unconscious" if is_present(view, id) else "away"


@dataclass(frozen=True, kw_only=True)
class Outmatched(Procedure[Realm]):
    kind = "outmatched"

    round: int = 0
    over: bool = False
    escaped: bool = False

    @property
    def title(self) -> str:
        return "battle"

    def sidelined(self, view: Sight) -> dict[str, str]:
        """Why each of those who lose their turns does."""
        aboard = view.world.battle.party if view.world.battle else ()
        return {id: _why_idle(view, id) for id in aboard if not can_act(view, id)}

    def resume(self, play: Turn, child: Procedure[Realm]) -> None:
        if isinstance(child, Roll) and (battle := play.world.battle):
            half = half_of(child.total, play.world.options)
            threat = len(battle.party) + half
            alter_battle(play, threat=threat, full_threat=threat)
            text = f"rolls {half} on half a d8, and adds {len(battle.party)} for those aboard."
            tell(play, "the GM", text, f"Threat {threat}.", dice=[Shown(child.total, sides=8)])

    def advance(self, play: Turn) -> None:
        battle = play.world.battle
        if not play.is_idle(self):
            return
        if self.over or battle is None:
            play.finish(self)
        elif battle.outcome or not any(_may_rally(play, id) for id in battle.party):
            self._close(play, battle)
        elif able := [id for id in battle.waiting if can_act(play, id)]:
            alter_battle(
                play, up=able[0], waiting=battle.waiting[battle.waiting.index(able[0]) + 1 :]
            )
            play.start(Flip(table=OUTMATCHED, who=able[0]), self)
        else:
            self._new_round(play, battle)

    def _new_round(self, play: Turn, battle: Battle) -> None:
        alter_battle(play, waiting=battle.party, clock=battle.clock - bool(self.round))
        if self.round:
            tell(play, "", "The round ends.", f"Panic Clock {battle.clock - 1}.")
        if not play.world.options.out_cold:
            play.revoke(lambda mark: mark.stat == Stat.UNCONSCIOUS)
        if not self.round or battle.clock > 1:
            play.put(replace(self, round=self.round + 1))

    def _close(self, play: Turn, battle: Battle) -> None:
        escaped = battle.outcome == "escaped"
        alter_battle(play, fate="escaped" if escaped else "captured", up="")
        tell(play, play.world.ship.name, "", "escapes." if escaped else "is taken.")
        upshot = Upshot(f"{play.world.ship.name} {'escapes' if escaped else 'is taken'}")
        play.amend(upshot=upshot, turned=())
        tasks = come_due(play, lambda note: True, "battle-end")
        captive = next((id for id in battle.party if is_present(play, id)), battle.party[0])
        capture = [] if escaped else [Task(_CAPTURE, Cue(captive, "The capture"))]
        unfold(play, play.put(replace(self, over=True, escaped=escaped)), [*tasks, *capture])

    def wind_up(self, play: Turn) -> None:
        come_due(play, lambda note: True, "battle-end", "next-success", "next-failure")
        for moment in ("battle", "tactics", "card"):
            play.expire(moment)
        if not play.world.mission:
            play.expire("adventure")
        play.amend(battle=None)


@perform.register
def lower_threat(effect: Threat, play: Turn, cue: Cue) -> None:
    if not (battle := play.world.battle) or not battle.threat:
        return
    if marks(play, cue.who, Stat.NO_THREAT):
        tell(play, play.name_of(cue.who), "is too cautious to lower the Threat.")
        return
    threat = (battle.threat + 1) // 2 if effect.halve else battle.threat - 1
    alter_battle(play, threat=threat)
    tell(play, play.name_of(cue.who), "brings it down to", f"Threat {threat}.")


@perform.register
def turn_clock(effect: Panic, play: Turn, cue: Cue) -> None:
    if not (battle := play.world.battle):
        return
    clock = max(0, battle.clock - 1) if effect.to is None else effect.to
    alter_battle(play, clock=clock, full_clock=max(clock, battle.full_clock))
    if effect.afresh:
        alter_battle(play, party=battle.after(cue.who), waiting=battle.after(cue.who))
    tell(play, "", "The Panic Clock stands at", f"{clock}.")


@perform.register
def shift_defmod(effect: DefMod, play: Turn, cue: Cue) -> None:
    if battle := play.world.battle:
        defmod = 0 if effect.cancel else battle.defmod + 1
        alter_battle(play, defmod=defmod)
        tell(play, "", "The DefMod is now", f"{defmod}.")


@perform.register
def close(effect: Close, play: Turn, cue: Cue) -> None:
    if effect.what == "flips":
        alter_mission(play, flips_over=True)
        tell(play, "", "There will be no more flips for this mission.")
    else:
        alter_battle(play, fate=effect.what)


def battle_moves(view: Sight) -> Iterator[Move[Realm]]:
    yield BeginBattle(view, GM)
    for each in view.running(Outmatched):
        if each.round and not each.over:
            yield from (BringAboard(view, GM, each, id) for id in view.world.ashore)
            yield EditBattle(view, GM, each)


class BeginBattle(Move[Realm]):
    name = "outmatched"
    piece = SCENE

    def label(self) -> str:
        return "Outmatched!"

    def hint(self) -> str:
        return "A stronger ship is closing. Beat the Threat before the Panic Clock runs out."

    def able(self) -> list[str]:
        return [id for id in self.view.world.party if can_act(self.view, id)]

    def withheld(self) -> str:
        world = self.view.world
        if world.battle:
            return "The battle has to end first."
        if world.mission and not world.mission.on_quest:
            return "The party has to set out first."
        return "" if self.able() else "Nobody is fit to fight."

    def fields(self, args: Args) -> Iterator[Field]:
        view = self.view
        yield Many("who", "Aboard", named(view, self.able()), self.able(), least=1)
        yield Number("clock", "Panic Clock", 1, 10, USUAL_CLOCK, hint="Rounds to escape in")
        hint = "As written, only 13 of the 28 events do, and few parties escape"
        yield Toggle("any_success", "Any success lowers the Threat", hint=hint)
        level = max(view.world.party[id].level for id in args.many("who"))
        yield Number("defmod", "DefMod", 0, 6, defmod_for(level), hint=f"For level {level}")

    def preview(self, args: Args) -> Preview:
        return Preview(
            "Begin", f"The Threat is {len(args['who'])} for those aboard, plus half a d8."
        )

    def apply(self, play: Turn, args: Args) -> None:
        party, clock = args.many("who"), args.number("clock")
        battle = Battle(
            party=party,
            threat=len(party),
            clock=clock,
            full_clock=clock,
            defmod=args["defmod"],
            any_success=args["any_success"],
        )
        play.amend(battle=battle, upshot=None, recent=(), turned=())
        tell(play, play.world.ship.name, "is outmatched, and won't strike.")
        dice = Roll[Realm](
            roller=GM, expr="1d8", label="Roll a d8 for the Threat", high_is_lucky=False
        )
        play.start(dice, play.start(Outmatched()))


class EditBattle(Step[Realm, Outmatched], Edit[Realm]):
    name = "edit-battle"

    def label(self) -> str:
        return "Change the battle"

    def subject(self) -> str:
        return "the battle"

    def fields(self, args: Args) -> Iterator[Field]:
        for name, label in (("threat", "Threat"), ("clock", "Panic Clock"), ("defmod", "DefMod")):
            now = getattr(self.view.world.battle, name)
            yield Number(name, label, 0, max(now, _HIGHEST), now)
        if ashore := self.view.world.ashore:
            yield Many("joining", "Bring aboard", named(self.view, ashore))

    def write(self, play: Turn, args: Args) -> None:
        alter_battle(play, **without(args, "joining"))
        _embark(play, *args.many("joining"))


def _embark(play: Turn, *joining: str) -> None:
    """They flip last, from this round on."""
    if battle := play.world.battle:
        alter_battle(play, party=battle.party + joining, waiting=battle.waiting + joining)


@dataclass
class BringAboard(Step[Realm, Outmatched]):
    name = "bring-aboard"

    who: str

    @property
    def turn(self) -> str:
        return self.who

    def label(self) -> str:
        return f"Bring {self.view.name_of(self.who)} aboard"

    def apply(self, play: Turn, args: Args) -> None:
        _embark(play, self.who)
        tell(play, play.name_of(self.who), "joins the battle.")
