"""The end of a scene, when the dying die, and of a day, when the unfed go hungry."""

from collections.abc import Iterator

from quarterdeck.engine.building import anything_running
from quarterdeck.engine.fields import Args, Field, Toggle
from quarterdeck.engine.moves import SCENE, Move, Preview
from quarterdeck.games.zenith.adventurers import Adventurer
from quarterdeck.games.zenith.bestiary import remove
from quarterdeck.games.zenith.effects import Impairment
from quarterdeck.games.zenith.jobs import nobody_hungers
from quarterdeck.games.zenith.lore import Stat
from quarterdeck.games.zenith.menaces import add_stress, cure, kill, restore
from quarterdeck.games.zenith.sentience import wear_off
from quarterdeck.games.zenith.world import Archipelago, Turn, alter, take_from, unmark
from quarterdeck.words import listed


class EndScene(Move[Archipelago]):
    name = "end-scene"
    piece = SCENE

    def label(self) -> str:
        return "End the scene"

    def withheld(self) -> str:
        return anything_running(self.view)

    def fields(self, args: Args) -> Iterator[Field]:
        yield Toggle("clear", "Clear the opponents away", True)
        yield Toggle(
            "day", "A day passes", hint="Whoever has had no meal eats a ration, or takes 1 Stress"
        )

    def preview(self, args: Args) -> Preview:
        world = self.view.world
        dying = listed(each.name for each in world.dying)
        return Preview("End it", dying and f"Unless they are healed first, this kills {dying}.")

    def apply(self, play: Turn, args: Args) -> None:
        play.amend(recent=(), just_wounded="")
        play.log("The scene ends.")
        for id in play.world.opponents if args["clear"] else ():
            remove(play, id)
        _close_scene(play)
        for adventurer in play.world.living if args["day"] else ():
            _pass_a_day(play, adventurer)


def _close_scene(play: Turn) -> None:
    unmark(play, "scene")
    for adventurer in play.world.living:
        shake_off(play, adventurer.id)
        if adventurer.is_dying(play.world.options):
            kill(play, adventurer.id)
        elif adventurer.knocked_out:
            restore(play, adventurer.id, 0)


def shake_off(play: Turn, id: str) -> None:
    cure(play, id, Impairment.STUNNED, Impairment.OFF_BALANCE)
    marks = play.world.party[id].marks
    alter(play, id, marks=tuple(each for each in marks if each.stat != Stat.HELPED))


def _pass_a_day(play: Turn, adventurer: Adventurer) -> None:
    rations = adventurer.carries("ration")
    hungry = not (adventurer.fed or nobody_hungers(play))
    if rations and hungry:
        take_from(play, adventurer.id, rations[0])
        play.log("eats a ration.", who=adventurer.name)
    elif hungry:
        add_stress(play, adventurer.id, "from hunger")
    alter(play, adventurer.id, fed=False)
    unmark(play, "day", [adventurer.id])
    wear_off(play, adventurer.id)
