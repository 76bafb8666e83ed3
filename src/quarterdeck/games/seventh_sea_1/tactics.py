"""How the autopilot plays 7th Sea first edition, and how a fight's winner is judged."""

from quarterdeck.sdk import Advice, Choice, Dial, Harm, Procedure, Tactics, counted, fill, percent
from .combat.attack import Attack
from .combat.fight import Fight
from .combat.phases import Phases
from .combat.readying import Draw, Reload
from .combat.wounds import WAKE
from .rolls.attempt import AddDrama, CallRaises
from .rolls.calling_raises import Rolling
from .rolls.roll_and_keep import chance, with_modifiers
from .ships.battle import RETURN_FIRE, GiveOrder
from .ships.chase import SetSail
from .ships.encounter import Encounter, Intend
from .ships.gunnery import Broadside
from .ships.orders import ACTIONS, CarryOut
from .ships.seamanship import RepairRudder
from .ships.striking_colours import StrikeColours
from .world import Position, World

_WORTH_A_DRAMA_DIE = 0.5
# The most actions that the autopilot spends on reloading.
_WORTH_RELOADING = 2
# What each order is worth when it succeeds, on a scale where a broadside is 1.
_ORDERS = {"broadside": 1.0, "bow-rake": 1.3, "stern-rake": 1.3, "manoeuvre": 0.3, "close": 0.35}
# What one Raise is worth, as a share of a success. In a chase it is a whole extra success.
_RAISE_WORTH, _CHASE_RAISE_WORTH = 0.25, 1.0


def call_raises(move: Rolling) -> Advice:
    """Advise the number of Raises with the best expected value."""
    form = fill(move, {})
    ladder = next((each for each in form.fields if each.name == "raises"), None)
    if not isinstance(ladder, Choice):
        return Advice(move)
    terms = with_modifiers(move.view, move.terms(form.args))
    gain = _CHASE_RAISE_WORTH if isinstance(move, SetSail) else _RAISE_WORTH
    odds = {
        int(each.id): chance(terms.expr(), terms.target(int(each.id))) for each in ladder.options
    }
    best = max(odds, key=lambda raises: odds[raises] * (1 + gain * raises))
    reason = f"{counted(best, 'Raise')}, at {percent(odds[best])}, gives the most on average."
    return Advice(move, {"raises": str(best)}, reason)


def take_action(move: Attack) -> Advice:
    """Advise drawing or reloading if the attack would otherwise be unskilled, or else attack."""
    person = move.world.people.get(move.actor)
    if person and not person.sheet.rank(move.blow(fill(move, {}).args).knack):
        is_quick = move.world.options.reload_actions <= _WORTH_RELOADING
        for each in move.procedure.moves(move.view):
            if isinstance(each, Draw) or (isinstance(each, Reload) and is_quick):
                return Advice(each, reason="They have no weapon ready that they are skilled with.")
    return call_raises(move)


def give_order(move: GiveOrder) -> Advice:
    """Advise the order with the best expected value, or surrender if the ship can do no more."""
    args = fill(move, {}).args
    open_now = [work for id in ACTIONS if not (work := move.work(id, args)).withheld()]
    armed = any(isinstance(work, Broadside) for work in open_now)
    last_resorts = {"board": 0.9, "close": 0.5, "ram": 0.6, "repair": 0.7, "break-away": 0.4}
    worth = {**(_ORDERS if armed else last_resorts), RepairRudder.id: 0.9}
    best = max(open_now, key=lambda w: worth.get(w.id, 0.01) * w.chance(move.view), default=None)
    fight, ship = move.procedure, move.view.world.ships[move.who]
    if best is None or (not armed and fight.round > 20):
        return Advice(
            StrikeColours(move.view, move.world.commander(ship), fight, ship),
            reason="She can do no more.",
        )
    reason = (
        f"It comes off {percent(best.chance(move.view))} of the time, and does the most on average."
    )
    return Advice(move, {"action": best.id}, reason)


def intend(move: Intend) -> Advice:
    """Advise running if the other ships' guns have more total Brawn than this side's."""
    ships = map(move.view.world.ships.__getitem__, move.procedure.ships)
    armed = (each for each in ships if not each.cannot_fire())
    weight = sum(each.trait("Brawn") * (1 if each.side == move.ship.side else -1) for each in armed)
    return Advice(move, {"intention": "run" if weight < 0 else "engage"})


def add_drama(move: AddDrama) -> Advice:
    likely = chance("1k1", move.procedure.short_by) >= _WORTH_A_DRAMA_DIE
    _, pool, *_ = move.options()
    return Advice(move, {"choice": pool.id} if likely else {})


def verdict(view: Position, procedure: Procedure[World]) -> bool | None:
    """Return whether the Heroes' side has won, or None if several sides are still in action."""
    world = view.world
    if isinstance(procedure, Fight):
        sides = {each.side for each in procedure.still_fighting(view)}
    elif isinstance(procedure, Encounter):
        ships = map(world.ships.__getitem__, procedure.ships)
        sides = {each.side for each in ships if not (each.down or each.adrift)}
    else:
        return None
    return None if len(sides) > 1 else "ours" in sides


def fighters(view: Position) -> list[str]:
    ships = [id for each in view.running(Encounter) for id in each.ships]
    return [
        *view.world.with_crews(ships),
        *(id for each in view.running(Fight) for id in each.cast),
    ]


def critical_hits(view: Position) -> int:
    return sum(sum(each.hits.values()) for each in view.world.ships.values() if each.side == "ours")


def dramatic_wounds(view: Position) -> int:
    return sum(each.dramatic_wounds for each in view.world.people.values() if each.side == "ours")


TACTICS = Tactics[World](
    by_prompt={
        **dict.fromkeys((CallRaises, CarryOut, SetSail), call_raises),
        Attack: take_action,
        GiveOrder: give_order,
        Intend: intend,
        AddDrama: add_drama,
    },
    hinted=(GiveOrder, CarryOut, SetSail),
    agreeable=(RETURN_FIRE, WAKE),
    verdict=verdict,
    fights=(Encounter.kind, Fight.kind),
    openers=("encounter", "fight"),
    round_of=lambda view: max((each.round for each in view.running(Phases)), default=0),
    fighters=fighters,
    is_ours=lambda view, id: view.world.characters()[id].side == "ours",
    is_down=lambda view, id: view.world.characters()[id].down,
    harm={
        Encounter.kind: Harm("critical hits on our ships", critical_hits),
        Fight.kind: Harm("Dramatic Wounds taken", dramatic_wounds),
    },
    dials=(Dial("standing"), Dial("threat"), Dial("Finesse"), Dial("Resolve")),
)
