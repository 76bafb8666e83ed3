"""How the autopilot plays Cutlass, and how a forecast tells who won a battle."""

from quarterdeck.sdk import Advice, Dial, Harm, Procedure, Tactics, percent
from .cards.deck import DrawsCard
from .combat.outmatched import BeginBattle, Outmatched
from .effects.effect import Stat, Threat
from .rolls.skill_tests import Attempt, chance_of
from .world import Position, World, can_act, marks

_POOR_CHANCE = 0.6


def attempt(move: Attempt) -> Advice:
    """Advise the likeliest way to pass a test, and a make-roll if it matters and odds are poor."""
    trial, view = move.procedure, move.view

    def odds(way: int) -> float:
        event = trial.event.taken(way)
        needed = trial.goal_of(view, event) - trial.bonus(view, event).total
        return 1.0 if event.difficulty is None else chance_of(needed)

    rolled = [n for n in range(len(trial.event.ways) + 1) if trial.event.taken(n).difficulty]
    way, battle = max(rolled, key=odds, default=0), view.world.battle
    success = trial.event.taken(way).success
    matters = not battle or battle.any_success or any(isinstance(e, Threat) for e in success)
    spend = matters and odds(way) < _POOR_CHANCE and trial.may_use_make_roll(view)
    reason = f"Rolling comes off {percent(odds(way))} of the time."
    if spend:
        reason += " That is worth a make-roll."
    return Advice(move, {"way": str(way), "make_roll": spend}, reason)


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
    by_prompt={Attempt: attempt, DrawsCard: lambda move: Advice(move, {"real": False})},
    hinted=(Attempt,),
    verdict=verdict,
    lead=lead,
    fights=(Outmatched.kind,),
    openers=(BeginBattle.name,),
    round_of=lambda view: max((each.round for each in view.running(Outmatched)), default=0),
    fighters=lambda view: view.world.battle.party if view.world.battle else (),
    is_ours=lambda view, id: not view.world.party[id].enemy,
    is_down=is_down,
    harm={Outmatched.kind: Harm("vicious wounds", wounds)},
    dials=(Dial("clock", higher_is_harder=False), Dial("defmod", least=0)),
    variants={
        "Any success lowers the Threat": {"any_success": True},
        "A Panic Clock of 5": {"clock": 5},
    },
)
