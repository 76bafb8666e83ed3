"""How the autopilot plays 7th Sea second edition, and how a forecast judges who has won."""

from quarterdeck.sdk import Advice, Dial, Harm, Procedure, Tactics, counted
from .adventures import whose_turn
from .combat.action_scene import ActionScene
from .duelists.advice import advise_answer, advise_turn
from .duelists.answers import AnswerAttack
from .duelists.turn import DuelistTurn
from .duels.best_line import best_line
from .duels.duel import Duel
from .duels.duel_beats import TakeDuelBeat
from .rolls import points
from .rolls.approach import Approach
from .rolls.risk import Risk
from .world import Position, World

_MOST_POINTS_A_ROLL = 2


def advise_maneuver(move: TakeDuelBeat) -> Advice:
    duel, view = move.procedure, move.view
    line = best_line(move)
    if not line.maneuver:
        return Advice(move, reason="Nothing that is open to you changes the Round.")
    args = move.answers_for(line.maneuver, line.raises)
    if view.quiet:
        return Advice(move, args, is_complete=True)
    lead, foe = round(line.worth), TakeDuelBeat(view, duel.other(move.actor), duel)
    standing = (
        f"{counted(abs(lead), 'Wound')} {'ahead' if lead > 0 else 'behind'}" if lead else "level"
    )
    reason = (
        f"You have {counted(move.hand.left, 'Raise')} to their {foe.hand.left}. "
        f"Against the best replies, this should leave you {standing} over the rest of the Round. "
        "No other Maneuver looks better."
    )
    return Advice(move, args, reason)


def advise_approach(move: Approach) -> Advice:
    """Advise how many points to spend on dice. Outside a duel, one is saved for being Helpless."""
    spare = points.spendable(move.view, move.actor) - (move.hand.occasion != "duel")
    spare -= move.view.world.is_down(move.actor)
    return Advice(move, {"points": max(0, min(spare, _MOST_POINTS_A_ROLL))})


def verdict(view: Position, procedure: Procedure[World]) -> bool | None:
    world = view.world
    if isinstance(procedure, Duel) or (isinstance(procedure, ActionScene) and procedure.is_duel):
        if not procedure.loser:
            return False
        if world.are_opposed(*procedure.cast):
            return procedure.loser not in filter(world.is_with_party, procedure.cast)
        return procedure.loser != procedure.cast[0]
    if isinstance(procedure, Risk):
        heroes = [id for id in procedure.cast if id in world.heroes]
        return all(map(procedure.made_it, list(filter(world.is_with_party, heroes)) or heroes))
    if isinstance(procedure, ActionScene):
        # An adventure may already have gone on to a scene that took the routed Squads away.
        left = (id for id in procedure.cast if id in world.characters())
        return all(world.is_beaten(id) for id in left if not world.is_with_party(id))
    return None


def round_of(view: Position) -> int:
    running = view.state.procedures.values()
    return max((each.number for each in running if isinstance(each, Duel | ActionScene)), default=0)


def fighters(view: Position) -> list[str]:
    running = view.state.procedures.values()
    return [id for each in running if isinstance(each, Duel | ActionScene) for id in each.cast]


def harm(view: Position) -> int:
    spirals = map(view.world.spiral, filter(view.world.is_with_party, view.world.heroes))
    return sum(each.filled for each in spirals)


TACTICS = Tactics[World](
    by_prompt={
        TakeDuelBeat: advise_maneuver,
        DuelistTurn: advise_turn,
        AnswerAttack: advise_answer,
        Approach: advise_approach,
    },
    hinted=(TakeDuelBeat, DuelistTurn, AnswerAttack),
    verdict=verdict,
    lead=whose_turn,
    fights=(Duel.kind, ActionScene.kind),
    openers=("duel", "brute-fight", "action"),
    round_of=round_of,
    fighters=fighters,
    is_ours=lambda view, id: view.world.is_with_party(id),
    is_down=lambda view, id: view.world.is_down(id),
    harm=dict.fromkeys((Duel.kind, ActionScene.kind), Harm("Wounds taken", harm)),
    dials=(Dial("strength"), Dial("squads")),
)
