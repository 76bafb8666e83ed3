"""One attack in a Round: it is launched, may be guarded or answered, and is then settled."""

from dataclasses import replace

from ..world import Play
from .injuries import use_opening, use_weakening
from .rounds import Attack, Round
from .wounds import wound


def launch(play: Play, round: Round, attack: Attack) -> Round:
    """Queue an attack whose Wounds the Round already counts, for Guards or a Duelist to meet."""
    round, attack = _weakened(play, round, attack)
    return play.put(replace(round, attacks=(*round.attacks, attack)))


def land(play: Play, round: Round, attack: Attack) -> Round:
    """Make an attack that nobody can meet, without waiting for those that are queued."""
    return _take_effect(play, *_weakened(play, round, attack))


def _weakened(play: Play, round: Round, attack: Attack) -> tuple[Round, Attack]:
    round, cut = use_weakening(play, round, attack.striker, attack.wounds)
    if cut:
        round, attack = round.adding_to(attack, -cut), replace(attack, wounds=attack.wounds - cut)
    return round, attack


def settle(play: Play, round: Round, attack: Attack) -> Round:
    """Finish what is left of an attack. Its other effects apply even if no Wound got through."""
    return _take_effect(play, replace(round, last_attack=None, settled=round.settled + 1), attack)


def _take_effect(play: Play, round: Round, attack: Attack) -> Round:
    target = attack.target
    if target not in play.world.characters():
        return play.put(round)
    wounds = round.left_of(play, attack)
    dramatic = 0 if target in play.world.squads else attack.dramatic
    if wounds or dramatic:
        round, extra = use_opening(play, round, target)
        round, wounds = round.adding_to(attack, extra) if extra else round, wounds + extra
    stance = round.stance(target)
    round = round.with_stance(
        target,
        opened=stance.opened + attack.opens,
        weakened=max(stance.weakened, attack.weakens),
        hindered=stance.hindered or attack.hinders,
    )
    lands_now = attack.unstoppable or target in play.world.squads
    if attack.unstoppable:
        round = round.with_landed(target, wounds)
    play.put(round)
    if lands_now:
        wound(play, target, wounds)
    wound(play, target, 0, dramatic)
    return round
