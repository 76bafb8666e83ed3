"""The end of a mission: Standing, stakes, levels, and every effect that was waiting for it."""

from dataclasses import replace
from typing import Literal

from quarterdeck.engine.narration import tell
from quarterdeck.games.cutlass.clauses import For, If, Moment
from quarterdeck.games.cutlass.effects import Demote, Lose, Promote
from quarterdeck.games.cutlass.unfolding import Cue, Task, come_due, tasks_for
from quarterdeck.games.cutlass.world import Mission, Realm, Turn, Upshot, alter, alter_mission

Ending = Literal["won", "lost", "abandoned"]


def epilog(play: Turn, mission: Mission, ending: Ending) -> list[Task]:
    """Wounds clear first, so that a fall past the floor is felt in the next mission."""
    world, options, won = play.world, play.world.options, ending == "won"
    play.amend(upshot=Upshot(f"The mission is {ending}", tuple(world.party.values())), turned=())
    tell(play, "", "The Epilog:", f"the mission is {ending}.")
    play.expire("adventure")
    alter_mission(play, stakes=())
    tasks = []
    for id in world.living:
        character, cue = world.party[id], Cue(id, "The Epilog")
        level = character.level + (won and options.level_for_a_win)
        wounds = 0 if options.wounds_clear else character.wounds
        alter(play, id, level=level, wounds=wounds, make_rolls=options.make_rolls(level))
        if level > character.level:
            play.log(f"reaches level {level}.", who=character.name)
        staked = [each.resource for each in mission.stakes if each.who == id]
        if won:
            tasks += tasks_for(cue, Promote()) if staked else []
        elif not staked:
            tasks += tasks_for(cue, Demote())
        elif ending == "lost" and options.stakes_lost:
            tasks += tasks_for(cue, *(Lose(what="resource", among=(each,)) for each in staked))
    moments: tuple[Moment, ...] = ("won", "lost") if won else ("lost", "won")
    delayed = come_due(play, lambda note: True, *moments)
    # What a dead character drew can still fall on the whole party.
    delayed = [t for t in delayed if t.cue.who in world.living or isinstance(t.effect, For)]
    return tasks + [task for each in delayed for task in _as_they_stood(world, each)]


def _as_they_stood(world: Realm, task: Task) -> list[Task]:
    """Who holds an Appointment is settled before the Epilog moves anyone."""
    effect, cue = task.effect, task.cue
    if isinstance(effect, For) and effect.who == "everyone":
        each = (Task(inner, replace(cue, who=id)) for id in world.living for inner in effect.then)
        return [settled for one in each for settled in _as_they_stood(world, one)]
    if isinstance(effect, If) and effect.appointed:
        return [Task(replace(effect, appointed=False), cue)] * bool(world.party[cue.who].offices)
    return [task]
