"""Picking a Hero, rewarding one with a Hero Point, and removing any character from the table."""

from collections.abc import Iterator

from quarterdeck.sdk import (
    ANYONE,
    GM,
    UNNAMED,
    Args,
    Choice,
    Dismissal,
    Field,
    Modifier,
    Move,
    Option,
    Pick,
    Preview,
    listed,
    term,
    unique_name,
    without,
)
from ..combat.wound_moves import OnCharacter
from ..gm.scenes import under_way
from ..magic.blessings_and_curses import weave_expiry
from ..rolls import points
from ..rolls.hand import hand_of
from ..stories.corruption import corruption_moves
from ..words import N_, _
from ..world import Play, Position, World
from .building import CharacterBuilder
from .character import Hero
from .names import assign_aliases
from .sheet import Sheet, ready_sheet, sheet_in_core
from .skills import TRAITS

_OWN = "own"


def roster_moves(view: Position) -> Iterator[Move[World]]:
    yield PickCharacter(view, ANYONE)
    for id in view.world.heroes:
        yield Reward(view, GM, id)
    yield from corruption_moves(view)
    for id in (*view.world.heroes, *view.world.villains, *view.world.squads):
        yield Dismiss(view, GM, id)


class PickCharacter(Pick[World]):
    noun = N_("a Hero")

    def fate(self, character: str) -> str:
        hero = self.world.heroes[character]
        if hero.dead:
            return _("{name} is dead.", name=hero.name)
        return _("{name} is a Villain now.", name=hero.name) if hero.sheet.fallen else ""

    def fields(self, args: Args) -> Iterator[Field]:
        sheets = self.view.content.all(Sheet).values()
        free = (
            Option(s.id, s.name, term(s.concept)) for s in sheets if s.id not in self.world.heroes
        )
        own = Option(
            _OWN, _("A Hero of my own"), _("Built step by step, or copied from a paper sheet")
        )
        yield Choice("hero", _("Hero"), (*free, own), decisive=True)

    def apply(self, play: Play, args: Args) -> None:
        world, player = play.world, play.seats[play.seat].name
        if args.text("hero") == _OWN:
            sheet = Sheet(
                id=play.new_id("hero"),
                name=unique_name(play, UNNAMED),
                traits=dict.fromkeys(TRAITS, 2),
            )
            play.start(CharacterBuilder(cast=(sheet.id,), published=world.published))
            play.log(_("{who} begins a new Hero, {name} for now.", who=player, name=sheet.name))
        else:
            sheet = ready_sheet(play.content, args.text("hero"))
            sheet = sheet_in_core(sheet) if world.published else sheet
            told = N_("{who} brings in {name}.") if play.is_gm else N_("{who} plays {name}.")
            play.log(_(told, who=player, name=sheet.name))
        placeholder = sheet.name if args.text("hero") == _OWN else ""
        hero = Hero(sheet=sheet, placeholder=placeholder, hero_points=world.options.hero_points)
        play.put_character(hero)
        assign_aliases(play)
        points.gain(play, GM, world.options.danger_points)
        self.take_up(play, sheet.id)


class Reward(OnCharacter):
    name = "reward"

    def label(self) -> str:
        return _("Give {name} a Hero Point", name=self.whom)

    def apply(self, play: Play, args: Args) -> None:
        points.gain(play, self.target, 1)
        play.log(_("{who} gains a Hero Point from the GM.", who=self.whom))
        points.correctable(play, self.target, 1)


class Dismiss(Dismissal[World]):
    def is_secret(self) -> bool:
        return self.world.is_hidden(self.target)

    def withheld(self) -> str:
        # Even a character outside a fight may be the target of Raises that haven't taken effect.
        return "" if self.is_secret() else under_way(self.view)

    def _goes_too(self, modifier: Modifier) -> bool:
        return modifier.holder == self.target or modifier.until == weave_expiry(self.target)

    def _belongings(self) -> str:
        world, hero = self.world, self.world.heroes.get(self.target)
        schemes = (each.text for each in world.schemes.values() if each.villain == self.target)
        return listed(
            [
                *(_("the Scheme “{text}”", text=text) for text in schemes),
                *(
                    _("the Story “{title}”", title=each.title)
                    for each in (hero.stories if hero else ())
                ),
                *(term(each.source) for each in filter(self._goes_too, self.view.state.modifiers)),
            ]
        )

    def fields(self, args: Args) -> Iterator[Field]:
        if self._belongings():
            yield Choice(
                "sure", _("Are you sure?"), (Option("yes", _("Remove all of it")),), decisive=True
            )

    def preview(self, args: Args) -> Preview:
        belongings = self._belongings()
        return Preview(summary=belongings and _("This also removes {things}.", things=belongings))

    def remove(self, play: Play) -> None:
        id = self.target
        if belongings := self._belongings():
            play.log(_("That also removes {things}.", things=belongings), only=[id])
        for each in (
            hand_of(play, id),
            *(b for b in play.running(CharacterBuilder) if b.hero == id),
        ):
            if each:
                play.cancel(each)
        play.revoke(self._goes_too)
        world = play.world
        play.amend(
            heroes=without(world.heroes, id),
            villains=without(world.villains, id),
            squads=without(world.squads, id),
            abilities=without(world.abilities, id),
            schemes={key: each for key, each in world.schemes.items() if each.villain != id},
            toll=without(world.toll, id),
            excess=without(world.excess, id),
        )
        assign_aliases(play)
