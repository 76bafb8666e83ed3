"""Who is at the table: picking a Hero, and sending anyone away."""

from collections.abc import Iterator
from dataclasses import replace

from quarterdeck.engine.building import anything_running, stop_building
from quarterdeck.engine.casting import Dismissal, Pick, without
from quarterdeck.engine.fields import Args, Choice, Field, Option
from quarterdeck.engine.moves import Move
from quarterdeck.engine.seats import ANYONE, GM
from quarterdeck.games.seventh_sea_1.drama import gain, starting_dice
from quarterdeck.games.seventh_sea_1.editing import NewHero, blank_sheet
from quarterdeck.games.seventh_sea_1.fleet import (
    join_the_crew,
)
from quarterdeck.games.seventh_sea_1.foes import AddFoe, BringOn, EditBrutes
from quarterdeck.games.seventh_sea_1.people import Person
from quarterdeck.games.seventh_sea_1.posts import sign_on
from quarterdeck.games.seventh_sea_1.sheet import Sheet
from quarterdeck.games.seventh_sea_1.ships import POSTS
from quarterdeck.games.seventh_sea_1.world import Seas, Sight, Turn, place

_OWN = "own"


def cast_moves(view: Sight) -> Iterator[Move[Seas]]:
    yield PickHero(view, ANYONE)
    yield AddFoe(view, GM)
    for id in view.world.brutes:
        yield EditBrutes(view, id)
    for id in view.world.characters():
        if view.world.is_hidden(id):
            yield BringOn(view, GM, id)
        yield Dismiss(view, GM, id)


def _introduction(sheet: Sheet) -> str:
    return f"{POSTS[sheet.post].title}. {sheet.concept}" if sheet.post else sheet.concept


class PickHero(Pick[Seas]):
    noun = "a Hero"

    def fate(self, character: str) -> str:
        return "dead" if self.view.world.people[character].dead else ""

    def fields(self, args: Args) -> Iterator[Field]:
        here = self.view.world.characters()
        ready = (each for each in self.view.content.all(Sheet).values() if each.id not in here)
        free = (Option(each.id, each.name, _introduction(each)) for each in ready)
        own = Option(_OWN, "A Hero of my own", "Built step by step, or copied from a paper sheet")
        yield Choice("hero", "Hero", (*free, own), decisive=True)

    def apply(self, play: Turn, args: Args) -> None:
        player = play.seats[play.seat].name
        if args.text("hero") == _OWN:
            sheet = blank_sheet(play, "hero", "Newcomer")
            play.start(NewHero(character=sheet.id))
        else:
            sheet = play.content.all(Sheet)[args.text("hero")]
        play.log(f"{'brings in' if play.is_gm else 'plays'} {sheet.name}.", who=player)
        place(play, Person(sheet=sheet, drama=starting_dice(sheet, play.world.options)))
        gain(play, GM, 1)
        self.take_up(play, sheet.id)
        join_the_crew(play, sheet)


class Dismiss(Dismissal[Seas]):
    def is_secret(self) -> bool:
        return self.view.world.is_hidden(self.target)

    def withheld(self) -> str:
        return "" if self.is_secret() else anything_running(self.view)

    def remove(self, play: Turn) -> None:
        """A ship takes her own officers with her."""
        officers = (
            p.id for p in play.world.people.values() if p.ship == self.target and not p.playable
        )
        for id in (*officers, self.target):
            _remove(play, id)


def _remove(play: Turn, id: str) -> None:
    stop_building(play, id)
    for person in play.world.people.values():
        if id in (person.id, person.ship):
            sign_on(play, person.id, "", None)
    play.revoke(lambda modifier: modifier.holder == id)
    world, die = play.world, play.world.murder_die
    play.amend(
        people=without(world.people, id),
        brutes=without(world.brutes, id),
        ships=without(world.ships, id),
        murder_die=replace(die, holder="") if die and die.holder == id else die,
    )
