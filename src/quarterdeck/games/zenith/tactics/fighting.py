"""How the autopilot takes a turn in a fight. Every action is weighed in damage."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from quarterdeck.sdk import Advice, as_id, fill, percent
from ..characters.character import Adventurer
from ..characters.vocations import Lick
from ..combat.attack import Attack, weapons_of
from ..combat.damage import MAXIMUM, is_deflected
from ..combat.opponents import Opponent
from ..combat.ranges import Run
from ..combat.reforming import Burn
from ..combat.stunts import BOLT, GRAPPLE, Rouse, Stunt
from ..effects.effect import Effect, Impairment
from ..gear.inventory import UseItem
from ..gear.items import Weapon
from ..magic.spellcasting import POWERS, Cast
from ..words import _
from ..world import CLOSE, Character, Position
from .healing import AILMENTS, healing, helpful_items

A_DIE = 3.5
_STAMINA_TO_SPARE = 4
# What a spell's Stamina, and the risk of its going wonky, are reckoned to cost.
_CASTING_COST = 1.5
# What the autopilot supposes of a foe whose numbers are hidden from its seat.
_MIDDLING_STAMINA = 10
# The Impairments that take a creature out of the fight for good, and those that only hinder it.
_DISABLING = (Impairment.EMETIC, Impairment.ASLEEP)
_HINDERING = (Impairment.STUNNED, Impairment.GRAPPLED, Impairment.BLINDED)
HARMFUL = ("damage", "drain", "choke", "impair")


class _Option(NamedTuple):
    worth: float
    advice: Advice


def stamina_of(view: Position, figure: Character) -> int:
    return _MIDDLING_STAMINA if view.is_veiled(figure.id) else figure.stamina


def take_turn(move: Attack) -> Advice:
    view, me = move.view, move.figure
    if isinstance(me, Opponent):
        return _creatures_attack(move, me)
    if not move.encore and (care := _care(view, me)):
        return care
    options = list(_blows(move, me))
    if not move.encore:
        options += _other_actions(view, me, max((each.worth for each in options), default=0))
    if best := max(options, key=lambda each: each.worth, default=None):
        return best.advice
    return Advice(move) if move.encore else _run_on(view, me.id)


def _run_on(view: Position, id: str) -> Advice:
    return Advice(Run(view, id), reason=_("Nobody within reach is still standing."))


def _creatures_attack(move: Attack, me: Opponent) -> Advice:
    """A creature uses each of its attacks in turn, on whoever has been attacked least."""
    view, fight, weapons = move.view, move.world.fight, weapons_of(me)
    weapon = weapons[move.usual_weapon()]
    if me.monster.turns == 1 and not weapon.needs_hold and fight:
        usable = [each for each in weapons.values() if not move.unusable(each)]
        weapon = usable[fight.taken.get(me.id, 0) % len(usable)]
    target = view.world.characters()[move.least_attacked(move.reachable(weapon))]
    if target.down and not weapon.needs_hold:
        return _run_on(view, me.id)
    if not weapon.dice and all(each.impairment in target.impairments for each in weapon.riders):
        weapon = weapons[move.usual_weapon()]
        target = view.world.characters()[move.least_attacked(move.reachable(weapon))]
    return Advice(move, {"weapon": weapon.name, "target": target.id}, _("It spreads its attacks."))


def _care(view: Position, me: Adventurer) -> Advice | None:
    """Return an action that gets a friend back into the fight, or keeps a foe out of it."""
    world, rouse = view.world, Rouse(view, me.id)
    for id in rouse.sleepers():
        if world.same_side(id, me.id):
            return Advice(
                rouse, {"sleeper": id}, _("{name} can fight once awake.", name=view.name_of(id))
            )
    for advice in (*healing(view, me), *helpful_items(view, me)):
        return advice
    if any(not world.same_side(each.id, me.id) for each in Burn(view, me.id).burnable()):
        return Advice(Burn(view, me.id), reason=_("The fallen will re-form otherwise."))
    return None


def _harm(view: Position, foe: Character, damage: float) -> float:
    """Weigh damage: felling a foe is worth more, and harming one who can't act is worth less."""
    stamina = stamina_of(view, foe)
    worth = min(damage, stamina) + (A_DIE * min(1, damage / stamina) ** 2 if stamina else 0)
    return worth / 4 if foe.inert else worth


def _worth(view: Position, foe: Character, effects: Iterable[Effect]) -> float:
    """Weigh the effects of an item, or those that ride on a blow."""
    worth = 0.0
    for each in effects:
        share = len(each.faces) / MAXIMUM if each.faces else 1
        if each.impairment in _DISABLING and not foe.inert:
            worth += share * stamina_of(view, foe)
        elif each.impairment in (*_HINDERING, *AILMENTS) and not foe.suffers(each.impairment):
            worth += share * A_DIE
        elif each.do in HARMFUL and not each.impairment:
            damage = A_DIE * int(each.dice[0]) if each.dice else each.amount
            worth += share * _harm(view, foe, damage)
    return worth


def _blow(view: Position, me: Adventurer, weapon: Weapon, foe: Character) -> float:
    if is_deflected(foe, weapon, "plain", venom=False):
        return 0
    damage = weapon.dice * (MAXIMUM if foe.helpless else A_DIE) * (1 + weapon.doubled)
    coats = [Effect(do="impair", impairment=each) for each in me.coatings]
    stuns = A_DIE / MAXIMUM if weapon.stuns else 0
    return _harm(view, foe, damage) + _worth(view, foe, (*weapon.riders, *coats)) + stuns


def can_hurt(move: Attack, foe: Character) -> bool:
    """Return whether any of an attacker's weapons can reach a foe, and get through its guard."""
    usable = (each for each in weapons_of(move.figure).values() if not move.unusable(each))
    return any(
        each.dice and foe.id in move.reachable(each)
        for each in usable
        if not is_deflected(foe, each, "plain", venom=False)
    )


def _blows(move: Attack, me: Adventurer) -> Iterator[_Option]:
    view, world = move.view, move.world
    for weapon in weapons_of(me).values():
        reach = () if move.unusable(weapon) else move.reachable(weapon)
        foes = [foe for id in reach if not (foe := world.characters()[id]).down]
        drains = (each.amount for each in weapon.backlash if each not in weapon.feeds)
        cost = sum(drains) + (weapon.dice * A_DIE / 3 if weapon.backfires else 0)
        for foe in foes:
            beside = sum(world.range(foe.id, each.id) == CLOSE for each in foes)
            worth = _blow(view, me, weapon, foe) * min(beside, weapon.targets) - cost
            args = {"weapon": weapon.name, "target": foe.id}
            yield _Option(worth, Advice(move, args, _("It does the most to {foe}.", foe=foe.name)))


def _other_actions(view: Position, me: Adventurer, blow: float) -> Iterator[_Option]:
    """Yield the spells, stunts, poisons and items that might beat a blow of this worth."""
    world = view.world
    foes = [each for each in world.enemies_of(me.id) if not each.down]
    if not foes:
        return
    foe = min(foes, key=lambda each: (bool(each.inert), stamina_of(view, each)))
    toughest = max(foes, key=lambda each: (not each.helpless, stamina_of(view, each)))
    yield from _spells(view, me, foe)
    if me.can("magic") and me.wears("staff") and not blow:
        yield from _tested(Stunt(view, me.id), {"kind": BOLT, "target": foe.id}, A_DIE)
    # A hold costs the foe its actions, and makes every friend's blow do its most.
    friends = len(world.friends_of(me.id))
    if not toughest.helpless and stamina_of(view, toughest) > A_DIE * (friends + 1) and blow:
        held = A_DIE + (MAXIMUM - A_DIE) * friends
        yield from _tested(Stunt(view, me.id), {"kind": GRAPPLE, "target": toughest.id}, held)
    if me.poison and not me.coatings and not toughest.inert and blow:
        poison = _worth(view, toughest, [Effect(do="impair", impairment=me.poison)])
        for special in (each for each in me.specials if each.power == "poison"):
            advice = Advice(
                Lick(view, me.id, special), {"whose": me.id}, _("The next blow poisons.")
            )
            yield _Option(poison - A_DIE, advice)
    use = UseItem(view, me.id)
    for key, item in use.usable().items():
        for each in foes if item.affects == "one" else ():
            if world.range(me.id, each.id) == CLOSE and (worth := _worth(view, each, item.effects)):
                advice = Advice(
                    use, {"item": key, "target": each.id}, _("It does more than a blow.")
                )
                yield _Option(worth - A_DIE / 2, advice)


def _spells(view: Position, me: Adventurer, foe: Character) -> Iterator[_Option]:
    is_able = me.can("magic") or (me.taught and has_stress_to_spare(view, me))
    if not is_able or me.stamina < _STAMINA_TO_SPARE:
        return
    own = next((each for each in me.spells if each.school == me.school), None)
    levels = list(POWERS.items())
    # The last level costs Stress as well.
    for use, (__, dice) in levels if has_stress_to_spare(view, me) else levels[:-1]:
        args = {"use": use, "target": foe.id} | ({"spell": as_id(own.name)} if own else {})
        worth = _harm(view, foe, dice * (MAXIMUM if foe.helpless else A_DIE))
        for option in _tested(Cast(view, me.id), args, worth):
            cost = _CASTING_COST * (1 + (use == levels[-1][0]))
            yield option._replace(worth=max(option.worth - cost, option.worth / 10))


def _tested(move: Cast | Stunt, args: Mapping[str, Any], worth: float) -> Iterator[_Option]:
    """Yield an action that needs a test, if it is allowed, at its worth times its chance."""
    if move.withheld() or (form := fill(move, args)).errors:
        return
    throw = move.throw(form.args)
    likely = sum(each.chance for each in throw.outcomes() if each.success) if throw else 0
    reason = _(
        "It comes off {likely} of the time, and does more than a weapon.", likely=percent(likely)
    )
    yield _Option(likely * worth, Advice(move, args, reason))


def has_stress_to_spare(view: Position, me: Adventurer) -> bool:
    """Return whether an adventurer can take 1 Stress without being Stressed Out."""
    return me.stress + 1 < me.limits(view.world.options)[1]
