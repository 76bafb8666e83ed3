"""The moves that change the roster: picking a Hero, and removing a character or a ship."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from quarterdeck.sdk import (
    ANYONE,
    GM,
    UNNAMED,
    Args,
    Choice,
    Dismissal,
    Field,
    Many,
    Move,
    Option,
    Pick,
    Preview,
    listed,
    named,
    stop_building,
    term,
    without,
)
from ..combat.fear import stop_facing
from ..gm.fleet import busy_with, join_the_crew
from ..gm.foes import AddFoe, BringOn, EditBrutes
from ..rolls.drama_dice import gain, starting_dice
from ..ships.posts import sign_on
from ..ships.ship import POSTS
from ..words import N_, _
from ..world import Play, Position, World
from .building import CharacterBuilder, blank_sheet
from .character import Brutes, Person
from .sheet import Sheet

_OWN = "own"


def roster_moves(view: Position) -> Iterator[Move[World]]:
    yield PickCharacter(view, ANYONE)
    yield AddFoe(view, GM)
    for id in view.world.brutes:
        yield EditBrutes(view, id)
    for id in view.world.characters():
        if view.world.is_hidden(id):
            yield BringOn(view, GM, id)
        yield Dismiss(view, GM, id)


def _introduction(sheet: Sheet) -> str:
    concept = term(sheet.concept)
    return f"{POSTS[sheet.post].title}. {concept}" if sheet.post else concept


class PickCharacter(Pick[World]):
    noun = N_("a Hero")

    def fate(self, character: str) -> str:
        hero = self.world.people[character]
        return _("{name} is dead.", name=hero.name) if hero.dead else ""

    def fields(self, args: Args) -> Iterator[Field]:
        here = self.world.characters()
        ready = (each for each in self.view.content.all(Sheet).values() if each.id not in here)
        free = (Option(each.id, term(each.name), _introduction(each)) for each in ready)
        own = Option(
            _OWN, _("A Hero of my own"), _("Built step by step, or copied from a paper sheet")
        )
        yield Choice("hero", _("Hero"), (*free, own), decisive=True)

    def apply(self, play: Play, args: Args) -> None:
        player = play.seats[play.seat].name
        if args.text("hero") == _OWN:
            sheet = blank_sheet(play, "hero", str(UNNAMED))
            play.start(CharacterBuilder(character=sheet.id))
        else:
            sheet = play.content.all(Sheet)[args.text("hero")]
            sheet = replace(sheet, name=play.content.translated(sheet, sheet.name))
        if play.is_gm:
            play.log(_("{who} brings in {name}.", who=player, name=sheet.name))
        else:
            play.log(_("{who} plays {name}.", who=player, name=sheet.name))
        drama = starting_dice(sheet, play.world.options)
        placeholder = sheet.name if args.text("hero") == _OWN else ""
        play.put_character(Person(sheet=sheet, drama=drama, placeholder=placeholder))
        gain(play, GM, 1)
        self.take_up(play, sheet.id)
        if args.text("hero") != _OWN:
            join_the_crew(play, play.world.people[sheet.id])


class Dismiss(Dismissal[World]):
    def is_secret(self) -> bool:
        return self.world.is_hidden(self.target)

    def withheld(self) -> str:
        return busy_with(self.view, self.target)

    def crew(self) -> list[Person | Brutes]:
        """Return the people and Brute Squads who belong to the ship that is being removed."""
        return [each for each in self.world.fighters() if each.ship == self.target]

    def fields(self, args: Args) -> Iterator[Field]:
        """Ask which foes leave with a ship. Her fit crew are ticked, unless she is lost."""
        if foes := [each for each in self.crew() if not each.playable]:
            fit = [each.id for each in foes if each.aboard and not (each.down or each.surrendered)]
            sails = not self.world.ships[self.target].lost
            options = named(self.view, (each.id for each in foes))
            yield Many("crew", _("Who leaves with her"), options, fit if sails else [])

    def consequences(self, leaving: Sequence[str]) -> str:
        view, world, lines = self.view, self.world, []
        if leaving:
            lines.append(_("Leaving with her: {names}.", names=listed(map(view.name_of, leaving))))
        if staying := [each.name for each in self.crew() if each.id not in leaving]:
            lines.append(_("Staying, with no ship: {names}.", names=listed(staying)))
        if (person := world.people.get(self.target)) and (post := world.post_of(person)):
            lines.append(
                _("{name} is left with no {post}.", name=view.name_of(person.ship), post=post)
            )
        if world.murder_die and world.murder_die.holder == self.target:
            lines.append(_("The Murder Die is free to be taken."))
        return " ".join(lines)

    def preview(self, args: Args) -> Preview:
        return Preview(summary=self.consequences(args.many("crew")))

    def apply(self, play: Play, args: Args) -> None:
        consequences = self.consequences(args.many("crew"))
        super().apply(play, args)
        for id in args.many("crew"):
            remove_character(play, id)
        if consequences:
            play.log(consequences)

    def remove(self, play: Play) -> None:
        for each in self.crew():
            sign_on(play, each.id, "", None)
            if play.world.ships[self.target].struck and not each.playable:
                play.amend_character(each.id, surrendered=True)
        remove_character(play, self.target)


def remove_character(play: Play, id: str) -> None:
    if id in play.world.people:
        sign_on(play, id, "", None)
        stop_facing(play, play.name_of(id))
    play.revoke(lambda modifier: modifier.holder == id)
    world, die = play.world, play.world.murder_die
    play.amend(
        people=without(world.people, id),
        brutes=without(world.brutes, id),
        ships=without(world.ships, id),
        last_rolls=without(world.last_rolls, id),
        murder_die=replace(die, holder="") if die and die.holder == id else die,
    )
    stop_building(play, id)
