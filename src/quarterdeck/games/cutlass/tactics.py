"""How the autopilot plays Cutlass, and how a forecast tells who won a battle."""

from collections.abc import Iterable, Iterator, Mapping

from quarterdeck.sdk import Advice, Dial, Harm, Procedure, Tactics, percent
from .cards.deck import DrawsCard
from .cards.events import Event
from .combat.outmatched import BeginBattle, Outmatched
from .effects.clauses import Choose, For
from .effects.effect import (
    Close,
    DefMod,
    Demote,
    Die,
    Effect,
    Gain,
    Lose,
    Mark,
    Panic,
    Promote,
    Require,
    Stat,
    Threat,
    Wound,
)
from .effects.effect_runner import ChooseOne
from .rolls.opposed_tests import GoFor, OpposedTest
from .rolls.results import chance_of
from .rolls.skill_tests import Attempt, LateMakeRoll, SkillTest
from .words import N_, _
from .world import Position, World, able, can_act, make_rolls, marks

# Every outcome is weighed against lowering the Threat by 1. These are the simplest ones.
_WORTHS: Mapping[type, float] = {Wound: -0.5, Die: -4.0, Promote: 0.4, Demote: -0.4, Require: -0.3}
_MARKS: Mapping[Stat, float] = {
    Stat.UNCONSCIOUS: -1.0,
    Stat.AWAY: -1.0,
    Stat.WOUNDS_SLAY: -1.0,
    Stat.NO_THREAT: -1.0,
    Stat.DOUBLE_WOUNDS: -0.3,
    Stat.MAKE_ROLL: 0.5,
}
_A_PIP, _A_HOLDING, _A_ROUND, _THE_BATTLE = 0.1, 0.2, 1.5, 6.0
# What a make-roll must gain to be spent. On a mission, it goes on any odds worse than these.
_WORTH_A_MAKE_ROLL, _POOR_CHANCE = 0.4, 0.6


def worth(view: Position, effects: Iterable[Effect]) -> float:
    """Return what some effects are worth to the party, as far as their types can tell."""
    return sum(_worth(view, each) for each in effects)


def _worth(view: Position, effect: Effect) -> float:
    battle = view.world.battle
    match effect:
        case Choose():
            worths = [worth(view, each.then) for each in effect.branches]
            return worths[0] if effect.referee else max(worths)
        case For():
            return worth(view, effect.then) * (len(able(view)) if effect.who == "everyone" else 1)
        case Threat() if battle:
            return -1 if effect.rises else battle.threat // 2 if effect.halve else 1
        case Panic() if battle:
            return _A_ROUND * (-1 if effect.to is None else effect.to - battle.clock)
        case DefMod() if battle:
            return 3 * _A_PIP * (battle.defmod if effect.cancel else -1)
        case Close():
            return {"escaped": _THE_BATTLE, "captured": -_THE_BATTLE}.get(effect.what, 0)
        case Mark() if effect.stat in (Stat.PIPS, Stat.DIFFICULTY):
            pips = effect.by if effect.stat is Stat.PIPS else -effect.by
            return _A_PIP * pips * (len(able(view)) * 2 if effect.party else 1)
        case Mark():
            return _MARKS.get(effect.stat, 0)
        case Gain() | Lose():
            return _A_HOLDING if isinstance(effect, Gain) else -_A_HOLDING
    # What is conditional or put off may never happen.
    return _WORTHS.get(type(effect), worth(view, effect.inner) / 2)


def _at_stake(view: Position, trial: SkillTest, event: Event) -> tuple[float, float]:
    """Return what passing a test is worth, and what failing it is."""
    passing, failing = worth(view, event.success), worth(view, event.failure)
    contest = view.state.procedures.get(trial.parent)
    if isinstance(contest, OpposedTest) and contest.for_threat:
        passing += 0.5
    if any(isinstance(each, Wound) for each in event.failure):
        who = trial.cue.who
        if view.world.party[who].wounds or marks(view, who, Stat.WOUNDS_SLAY):
            failing -= 1
    return passing, failing


def _make_roll_is_due(view: Position, who: str, gain: float, chance: float) -> bool:
    """In a battle's last round, a make-roll is worth less kept than spent on any gain at all."""
    if not (battle := view.world.battle):
        return chance < _POOR_CHANCE
    is_plentiful = make_rolls(view, who) >= battle.clock
    return gain * (1 - chance) >= (_WORTH_A_MAKE_ROLL / 4 if is_plentiful else _WORTH_A_MAKE_ROLL)


def attempt(move: Attempt) -> Advice:
    """Advise the best way to take a test, and a make-roll if enough hangs on poor odds."""
    trial, view = move.procedure, move.view
    # Another player's character is not this seat's to hide behind.
    own = [id for id in able(view) if id != move.actor and _is_ours_to_risk(view, move.actor, id)]

    def odds(way: int) -> float:
        event = trial.event.taken(way)
        needed = trial.goal_of(view, event) - trial.bonus(view, event).total
        return 1.0 if event.difficulty is None else chance_of(needed)

    def expected(way: int) -> tuple[float, float]:
        event = trial.event.taken(way)
        passing, failing = _at_stake(view, trial, event)
        tested = odds(way) * passing + (1 - odds(way)) * failing if event.difficulty else 0
        return round(tested + worth(view, event.always), 6), odds(way)

    ways = range(len(trial.event.ways) + 1)
    way = max((n for n in ways if not n or own or not trial.event.taken(n).friend), key=expected)
    event = trial.event.taken(way)
    args: dict[str, str | bool] = {"way": str(way)} if trial.event.ways else {}
    if event.friend and own:
        args["friend"] = min(own, key=lambda id: view.world.party[id].wounds)
    if event.difficulty is None:
        return Advice(move, args, _("It needs no roll, and costs the least."))
    passing, failing = _at_stake(view, trial, event)
    # Where a make-roll can be spent after a failure, it is better to see the dice first.
    is_open = trial.may_use_make_roll(view) and not view.world.options.late_make_rolls
    is_due = _make_roll_is_due(view, move.actor, passing - failing, odds(way))
    args["make_roll"] = is_open and is_due
    reason = _("Rolling comes off {odds} of the time.", odds=percent(odds(way)))
    if args["make_roll"]:
        reason = " ".join((reason, _("That is worth a make-roll.")))
    return Advice(move, args, reason)


def _is_ours_to_risk(view: Position, actor: str, friend: str) -> bool:
    return view.seat_of(friend) == view.seat_of(actor) or view.is_on_autopilot(friend)


def late_make_roll(move: LateMakeRoll) -> Advice:
    view, trial = move.view, move.procedure
    passing, failing = _at_stake(view, trial, trial.event)
    is_due = _make_roll_is_due(view, move.actor, passing - failing, 0)
    return Advice(move, {"choice": "yes"} if is_due and trial.may_use_make_roll(view) else {})


def choose(move: ChooseOne) -> Advice:
    """Advise a player's best branch, as for the Star's veto. The GM's keep their default."""
    if move.choice.referee or move.actor not in move.world.party:
        return Advice(move)
    allowed = [each.id for each in move.options() if not each.withheld]
    best = max(allowed, key=lambda id: worth(move.view, move.branches[id].then))
    is_enemy = move.world.party[move.actor].enemy
    return Advice(move, {} if is_enemy else {"choice": best}, _("It does the party the most good."))


def go_for(move: GoFor) -> Advice:
    """An enemy goes for a different member of the party in each round."""
    party = able(move.view)
    round = max((each.round for each in move.view.running(Outmatched)), default=1)
    return Advice(move, {"against": party[(round - 1) % len(party)]})


def left_out(view: Position, ids: Iterable[str]) -> Iterator[tuple[str, str]]:
    """Yield resources, which the autopilot never stakes, trades or uses up, and Appointments."""
    for each in filter(None, map(view.world.party.get, ids)):
        yield from ((each.id, name) for name in dict.fromkeys((*each.resources, *each.offices)))


def verdict(view: Position, procedure: Procedure[World]) -> bool | None:
    return procedure.escaped if isinstance(procedure, Outmatched) else None


def lead(view: Position, cast: list[str]) -> str:
    """Choose whom an adventure asks next: someone who can act, or else someone who is alive."""
    party = view.world.party
    return min(cast, key=lambda id: (party[id].enemy, not can_act(view, id), party[id].dead))


def is_down(view: Position, id: str) -> bool:
    return view.world.is_out(id) or bool(marks(view, id, Stat.UNCONSCIOUS))


def wounds(view: Position) -> int:
    return sum(each.wounds for each in view.world.party.values() if not each.enemy)


TACTICS = Tactics[World](
    by_prompt={
        Attempt: attempt,
        LateMakeRoll: late_make_roll,
        ChooseOne: choose,
        GoFor: go_for,
        DrawsCard: lambda move: Advice(move, {"real": False}),
    },
    left_out=left_out,
    hinted=(Attempt,),
    verdict=verdict,
    lead=lead,
    fights=(Outmatched.kind,),
    openers=(BeginBattle.name,),
    rounds=N_("Rounds"),
    round_of=lambda view: max((each.round for each in view.running(Outmatched)), default=0),
    fighters=lambda view: view.world.battle.party if view.world.battle else (),
    is_ours=lambda view, id: not view.world.party[id].enemy,
    is_down=is_down,
    harm={Outmatched.kind: Harm(N_("vicious wounds"), wounds)},
    dials=(Dial("clock", higher_is_harder=False), Dial("defmod", least=0)),
    variants={
        N_("Any success lowers the Threat"): {"any_success": True},
        N_("A Panic Clock of 5"): {"clock": 5},
    },
)
