"""How the autopilot plays Brave Zenith, and who has won."""

from quarterdeck.engine.conduct import Advice, Conduct
from quarterdeck.engine.offers import fill
from quarterdeck.engine.procedure import Procedure
from quarterdeck.games.zenith.adventurers import Adventurer
from quarterdeck.games.zenith.attacks import Attack, weapons_of
from quarterdeck.games.zenith.checks import Check
from quarterdeck.games.zenith.combat import BeginFight, Combat
from quarterdeck.games.zenith.consequences import DODGE
from quarterdeck.games.zenith.damage import is_turned
from quarterdeck.games.zenith.fallout import Fallout
from quarterdeck.games.zenith.healing import Heal
from quarterdeck.games.zenith.hexes import CANCEL
from quarterdeck.games.zenith.ranges import Run
from quarterdeck.games.zenith.reactions import HELMET
from quarterdeck.games.zenith.spellcasting import POWERS, Cast
from quarterdeck.games.zenith.world import Archipelago, Sight
from quarterdeck.words import percent

_STAMINA_TO_SPARE = 4
_WORTH_CASTING = 0.7


def attack(move: Attack) -> Advice:
    """Bring round the fallen. Else hit the weakest in reach, with a spell if a weapon won't do."""
    view, me = move.view, move.figure
    ours = isinstance(me, Adventurer) and not move.encore
    if ours and not (heal := Heal(view, me.id)).withheld() and heal.is_stocked():
        patient = view.world.party[fill(heal, {}).args["patient"]]
        if patient.knocked_out:
            return Advice(
                heal, reason=f"{patient.name} is down, and any healing brings them round."
            )
    weapon = weapons_of(me)[fill(move, {}).args["weapon"]]
    in_reach = map(view.world.characters().__getitem__, move.reachable(weapon))
    target = min(in_reach, key=lambda each: (each.down, each.stamina))
    if target.down and not (move.encore or weapon.needs_hold):
        return Advice(Run(view, me.id), reason="Nobody within reach is still standing.")
    turned = is_turned(target, weapon, "plain", venom=False)
    if ours and (spell := _spell(view, me.id, target.id, needed=turned)):
        return spell
    return Advice(move, {"target": target.id}, f"{target.name} is the nearest to falling.")


def _spell(view: Sight, id: str, target: str, *, needed: bool) -> Advice | None:
    caster, cast = view.world.party[id], Cast(view, id)
    if not caster.can("magic") or caster.stamina < _STAMINA_TO_SPARE or cast.withheld():
        return None
    args = {"use": list(POWERS)[1], "target": target}
    form = fill(cast, args)
    likely = (
        0.0 if form.errors else sum(o.chance for o in cast.preview(form.args).outcomes if o.success)
    )
    reason = f"It comes off {percent(likely)} of the time, and does more than a weapon."
    return Advice(cast, args, reason) if likely >= (0.01 if needed else _WORTH_CASTING) else None


def verdict(view: Sight, procedure: Procedure[Archipelago]) -> bool | None:
    if isinstance(procedure, Fallout):
        return procedure.tested.passed if procedure.tested else None
    # A saved adventure may be waiting for a test that has no Fallout around it.
    if isinstance(procedure, Check):
        return procedure.passed
    return procedure.won if isinstance(procedure, Combat) else None


def _lead(view: Sight, cast: list[str]) -> str:
    """Whoever took the lead, if they can act."""
    return min(cast, key=lambda id: (bool(view.world.party[id].inert), id != view.world.lead))


CONDUCT = Conduct[Archipelago](
    lead=_lead,
    tactics={Attack: attack},
    hinted=(Attack,),
    agreeable=(HELMET, DODGE, CANCEL),
    verdict=verdict,
    fights=(Combat.kind,),
    openers=(BeginFight.name,),
    round_of=lambda view: view.world.fight.round if view.world.fight else 0,
    harm=lambda view: sum(each.max_stamina - each.stamina for each in view.world.party.values()),
    harm_in="Stamina lost",
)
