"""Where one scene or game session ends and the next begins."""

from collections.abc import Iterator

from quarterdeck.engine.fields import Args, Choice, Field, Option
from quarterdeck.engine.moves import SCENE, Move, Preview
from quarterdeck.engine.seats import GM
from quarterdeck.games.seventh_sea_2.builder import Build
from quarterdeck.games.seventh_sea_2.hand import Engagement, Hand
from quarterdeck.games.seventh_sea_2.murder import Murder
from quarterdeck.games.seventh_sea_2.threads import unweave
from quarterdeck.games.seventh_sea_2.world import (
    Sight,
    Theah,
    Turn,
    amend_character,
    clear_outcomes,
)


def scene_moves(view: Sight) -> Iterator[Move[Theah]]:
    yield NextScene(view, GM)
    yield NextSession(view, GM)


def under_way(view: Sight) -> str:
    running = view.state.procedures.values()
    busy = any(isinstance(p, Engagement | Murder) and not isinstance(p, Build) for p in running)
    return "Finish or end what is under way first." if busy else ""


class NextScene(Move[Theah]):
    name = "next-scene"

    @property
    def piece(self) -> str:
        return SCENE

    @property
    def turn(self) -> str:
        return f"{self.view.world.session}-{self.view.world.scene}"

    def label(self) -> str:
        return "Next scene"

    def withheld(self) -> str:
        return under_way(self.view)

    def apply(self, play: Turn, args: Args) -> None:
        self.close_scene(play)
        play.amend(scene=play.world.scene + 1)
        play.log(f"Scene {play.world.scene} begins. Wounds short of a Dramatic Wound are healed.")
        play.mark(begins="scene")

    def close_scene(self, play: Turn) -> None:
        for hand in play.running(Hand):
            play.cancel(hand)
        for id in play.world.heroes:
            unweave(play, id)
            amend_character(play, id, skills_used=(), wounds=0, reload=0)
        for id in play.world.villains:
            amend_character(play, id, wounds=0, reload=0)
        play.expire("scene")
        standing = {id: squad for id, squad in play.world.squads.items() if squad.strength}
        play.amend(squads=standing)
        clear_outcomes(play)


class NextSession(NextScene):
    name = "next-session"

    def label(self) -> str:
        return "New game session"

    def fields(self, args: Args) -> Iterator[Field]:
        options = Option("reset", "Start afresh"), Option("keep", "Carry over")
        yield Choice("points", "Hero Points and Danger", options)

    def preview(self, args: Args) -> Preview:
        return Preview(
            "Begin it", "The scene ends, and all that is once a game session is ready again."
        )

    def apply(self, play: Turn, args: Args) -> None:
        self.close_scene(play)
        play.expire("roll")
        world, afresh = play.world, args.text("points") == "reset"
        for id, hero in world.heroes.items():
            held = world.options.hero_points if afresh else hero.hero_points
            amend_character(play, id, used=(), hero_points=held)
        living = sum(not hero.dead for hero in world.heroes.values())
        danger = world.options.danger_points * living if afresh else world.danger
        play.amend(session=world.session + 1, scene=1, danger=danger)
        play.log(f"Game session {play.world.session} begins.")
        play.mark(begins="session")
