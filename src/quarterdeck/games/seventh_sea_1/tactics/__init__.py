"""How the autopilot plays 7th Sea first edition, and how a fight's winner is judged."""

from collections.abc import Iterable, Iterator

from quarterdeck.sdk import (
    Advice,
    Args,
    Choice,
    Dial,
    Harm,
    Move,
    Procedure,
    Tactics,
    fill,
    percent,
    term,
)
from ..characters.schools import degrees_of
from ..characters.sheet import FIRST_AID, MASTERIES, SURGERY
from ..combat.attack import Attack
from ..combat.attack_roll import Defend, KickAgain
from ..combat.fight import Fight
from ..combat.healing import Treat, Treatment
from ..combat.phases import Phases
from ..combat.readying import Draw as Draw
from ..combat.readying import Reload as Reload
from ..combat.wounds import WAKE
from ..rolls.attempt import AddDrama, CallRaises
from ..rolls.calling_raises import Rolling
from ..rolls.roll_and_keep import chance, with_modifiers
from ..ships.battle import RETURN_FIRE, GiveOrder
from ..ships.chase import SetSail
from ..ships.encounter import Encounter, Intend
from ..ships.gunnery import Broadside
from ..ships.orders import ACTIONS, CarryOut
from ..ships.seamanship import RepairRudder
from ..ships.striking_colours import StrikeColours
from ..words import N_, _, counted
from ..world import Position, World
from .fighting import defend, take_action

_WORTH_A_DRAMA_DIE, _WORTH_A_PASSING_DIE = 0.5, 0.1
# A patient gets only one try, so it isn't taken at worse odds than these.
_WORTH_TREATING = 0.5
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
    reason = _(
        "{raises}, at {chance}, gives the most on average.",
        raises=counted(best, "Raise"),
        chance=percent(odds[best]),
    )
    return Advice(move, {"raises": str(best)}, reason)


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
            reason=_("She can do no more."),
        )
    reason = _(
        "It comes off {chance} of the time, and does the most on average.",
        chance=percent(best.chance(move.view)),
    )
    return Advice(move, {"action": best.id}, reason)


def intend(move: Intend) -> Advice:
    """Advise running if the other ships' guns have more total Brawn than this side's."""
    ships = map(move.view.world.ships.__getitem__, move.procedure.ships)
    armed = (each for each in ships if not each.cannot_fire())
    weight = sum(each.trait("Brawn") * (1 if each.side == move.ship.side else -1) for each in armed)
    return Advice(move, {"intention": "run" if weight < 0 else "engage"})


def add_drama(move: AddDrama) -> Advice:
    """Advise a Drama Die if it is likely to be enough. One that is about to expire is cheap."""
    pool = list(move.options())[1]
    least = _WORTH_A_PASSING_DIE if pool.id == "parry" else _WORTH_A_DRAMA_DIE
    likely = chance("1k1", move.procedure.short_by) >= least
    return Advice(move, {"choice": pool.id} if likely else {})


def volunteer(view: Position, actor: str, prompt: Move[World]) -> Advice | None:
    """Between fights, have a side's best healer give First Aid or Surgery that should succeed."""
    healer = view.world.people.get(actor)
    if not healer or not (healer.sheet.rank(FIRST_AID) or healer.sheet.rank(SURGERY)):
        return None
    if healer.down or healer.hidden or any(map(view.running, (Phases, Encounter, Treatment))):
        return None
    treat = Treat(view, actor)
    side = [each for each in view.world.people.values() if each.side == healer.side]
    for patient in (each for each in treat.patients() if each.side == healer.side):
        for knack in treat.cures(patient):
            best = max(each.sheet.rank(knack) for each in side if not each.down)
            args = Args(patient=patient.id, knack=knack)
            terms = with_modifiers(view, treat.terms(args))
            likely = chance(terms.expr(), terms.target(0))
            is_near = patient.whereabouts == healer.whereabouts
            if is_near and 0 < best == healer.sheet.rank(knack) and likely >= _WORTH_TREATING:
                return Advice(
                    treat, args, _("It comes off {chance} of the time.", chance=percent(likely))
                )
    return None


def left_out(view: Position, ids: Iterable[str]) -> Iterator[tuple[str, str]]:
    """Yield Backgrounds, and whatever a school teaches only in words."""
    for person in filter(None, map(view.world.people.get, ids)):
        yield from ((person.id, term(each.name)) for each in person.sheet.backgrounds)
        if school := person.sheet.school:
            degrees = degrees_of(view, person)
            if not degrees:
                yield person.id, term(school.name)
            for mastery, each in zip(MASTERIES, degrees, strict=False):
                if each.text and not (each.ranks or each.free_raises or each.techniques):
                    yield person.id, f"{term(school.name)} ({term(mastery)})"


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
        **dict.fromkeys((CallRaises, CarryOut, SetSail, KickAgain), call_raises),
        Attack: take_action,
        Defend: defend,
        GiveOrder: give_order,
        Intend: intend,
        AddDrama: add_drama,
    },
    volunteer=volunteer,
    left_out=left_out,
    hinted=(GiveOrder, CarryOut, SetSail),
    agreeable=(RETURN_FIRE, WAKE),
    verdict=verdict,
    fights=(Encounter.kind, Fight.kind),
    openers=("encounter", "fight"),
    rounds=N_("Rounds"),
    round_of=lambda view: max((each.round for each in view.running(Phases)), default=0),
    fighters=fighters,
    is_ours=lambda view, id: view.world.characters()[id].side == "ours",
    is_down=lambda view, id: view.world.characters()[id].down,
    harm={
        Encounter.kind: Harm(N_("critical hits on our ships"), critical_hits),
        Fight.kind: Harm(N_("Dramatic Wounds taken"), dramatic_wounds),
    },
    dials=(Dial("standing"), Dial("threat"), Dial("Finesse"), Dial("Resolve")),
)
