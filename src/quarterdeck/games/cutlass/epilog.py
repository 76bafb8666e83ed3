"""The end of a mission: Standing, stakes, levels, and every effect that was waiting for it."""

from typing import Literal

from quarterdeck.engine.narration import tell
from quarterdeck.games.cutlass.effects import Demote, For, Lose, Moment, Promote, Stat
from quarterdeck.games.cutlass.unfolding import Cue, Task, come_due, tasks_for
from quarterdeck.games.cutlass.world import Mission, Turn, alter, alter_mission

Ending = Literal["won", "lost", "abandoned"]


def epilog(play: Turn, mission: Mission, ending: Ending) -> list[Task]:
    """Wounds clear first, so that a fall past the floor is felt in the next mission."""
    world, options, won = play.world, play.world.options, ending == "won"
    tell(play, "", "The Epilog:", f"the mission is {ending}.")
    play.expire("adventure")
    play.revoke(lambda mark: mark.stat == Stat.ALL_TRY)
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
    return tasks + [t for t in delayed if t.cue.who in world.living or isinstance(t.effect, For)]
