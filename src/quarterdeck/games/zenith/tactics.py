"""How the autopilot plays Brave Zenith, and how it tells whether a test or a fight was won."""

from quarterdeck.sdk import Advice, Dial, Harm, Procedure, Tactics, fill, percent
from .characters.character import Adventurer
from .combat.attack import Attack, weapons_of
from .combat.damage import is_deflected
from .combat.fight import BeginFight, FightRounds
from .combat.ranges import Run
from .combat.reactions import HELMET
from .effects.consequences import DODGE
from .effects.effect_runner import EffectRunner
from .magic.enemy_spells import CANCEL
from .magic.spellcasting import POWERS, Cast
from .recovery.healing import Heal
from .rolls.skill_tests import SkillTest
from .world import Position, World

_STAMINA_TO_SPARE = 4
_WORTH_CASTING = 0.7


def attack(move: Attack) -> Advice:
    """Advise healing a knocked-out friend, or else hitting the weakest foe by weapon or spell."""
    view, me = move.view, move.figure
    ours = isinstance(me, Adventurer) and not move.encore
    if ours and not (heal := Heal(view, me.id)).withheld() and heal.is_stocked():
        patient = view.world.characters()[fill(heal, {}).args["patient"]]
        if patient.knocked_out:
            return Advice(
                heal, reason=f"{patient.name} is down, and any healing brings them round."
            )
    weapon = weapons_of(me)[fill(move, {}).args["weapon"]]
    in_reach = map(view.world.characters().__getitem__, move.reachable(weapon))
    target = min(in_reach, key=lambda each: (each.down, each.stamina))
    if target.down and not (move.encore or weapon.needs_hold):
        return Advice(Run(view, me.id), reason="Nobody within reach is still standing.")
    turned = is_deflected(target, weapon, "plain", venom=False)
    if ours and (spell := _spell(view, me.id, target.id, needed=turned)):
        return spell
    return Advice(move, {"target": target.id}, f"{target.name} is the nearest to falling.")


def _spell(view: Position, id: str, target: str, *, needed: bool) -> Advice | None:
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


def verdict(view: Position, procedure: Procedure[World]) -> bool | None:
    if isinstance(procedure, EffectRunner):
        return procedure.tested.passed if procedure.tested else None
    # An adventure in an older save may be waiting for a test that has no EffectRunner parent.
    if isinstance(procedure, SkillTest):
        return procedure.passed
    return procedure.won if isinstance(procedure, FightRounds) else None


def _lead(view: Position, cast: list[str]) -> str:
    """Pick the party's leader: prefer those who can act, and then whoever took the lead."""
    return min(cast, key=lambda id: (bool(view.world.party[id].inert), id != view.world.lead))


def stamina_lost(view: Position) -> int:
    return sum(each.max_stamina - each.stamina for each in view.world.party.values())


TACTICS = Tactics[World](
    lead=_lead,
    by_prompt={Attack: attack},
    hinted=(Attack,),
    agreeable=(HELMET, DODGE, CANCEL),
    verdict=verdict,
    fights=(FightRounds.kind,),
    openers=(BeginFight.name,),
    round_of=lambda view: view.world.fight.round if view.world.fight else 0,
    fighters=lambda view: view.world.fight.places if view.world.fight else (),
    is_ours=lambda view, id: view.world.is_ours(id),
    is_down=lambda view, id: view.world.characters()[id].down,
    harm={FightRounds.kind: Harm("Stamina lost", stamina_lost)},
    dials=(Dial("number"), Dial("foes")),
)
