"""Rough measures of a fight, which the autopilot's choices share. A die is worth half a Raise."""

from ..characters.skills import is_for_fighting
from ..combat.action_scene import ActionScene
from ..duels.duel import Duel
from ..rolls import points
from ..rolls.hand import Engagement, engagement_of
from ..world import Position

# What the autopilot supposes of a foe whose numbers are hidden from its seat.
_MIDDLING_STRENGTH, _MIDDLING_ROOM = 6, 20


def fight_of(view: Position, id: str) -> Engagement | None:
    """Return the duel or the Action Scene in which a character has foes, if there is one."""
    scene = engagement_of(view, id)
    if isinstance(scene, Duel) or (isinstance(scene, ActionScene) and not scene.dramatic):
        return scene if foes_in(view, scene, id) else None
    return None


def foes_in(view: Position, scene: Engagement, id: str) -> list[str]:
    """Return the people and Squads in a scene who still stand against a character."""
    world = view.world
    if isinstance(scene, Duel):
        return [scene.other(id)]
    people = (each for each in scene.cast if each not in world.ships)
    return [each for each in people if world.are_opposed(each, id) and not world.is_down(each)]


def friends_in(view: Position, scene: Engagement, id: str) -> list[str]:
    """Return the Heroes and Villains who stand on a character's side, the character included."""
    world = view.world
    if id in scene.contenders:
        return [id]
    people = (each for each in scene.cast if each in world.heroes or each in world.villains)
    return [each for each in people if not world.are_opposed(each, id)]


def wounds_to_fell(view: Position, id: str) -> int:
    world = view.world
    if id in world.squads:
        return _MIDDLING_STRENGTH if view.is_veiled(id) else world.squads[id].strength
    return _MIDDLING_ROOM if view.is_veiled(id) else world.spiral(id).empty


def wounds_a_round(view: Position, id: str) -> float:
    """Return about how many Wounds a character deals in a Round."""
    world = view.world
    if id in world.squads:
        return wounds_to_fell(view, id)
    if hero := world.heroes.get(id):
        ranks = (rank for skill, rank in hero.sheet.skills.items() if is_for_fighting(skill))
        return (max(hero.sheet.traits.values()) + max(ranks, default=0)) / 2
    return (_MIDDLING_STRENGTH if view.is_veiled(id) else world.villains[id].strength) / 2


def spare_points(view: Position, id: str) -> int:
    """Return the points that a character can spend freely. An ally leaves Danger to the GM."""
    villain = view.world.villains.get(id)
    return 0 if villain and villain.ally else points.spendable(view, id)
