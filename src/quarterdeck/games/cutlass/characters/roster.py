"""Picking and removing characters, changing ships, and offering the GM's moves on characters."""

from collections.abc import Iterator
from dataclasses import replace

from quarterdeck.sdk import (
    ANYONE,
    GM,
    UNNAMED,
    Args,
    Choice,
    Dismissal,
    Field,
    Move,
    OnPiece,
    Option,
    Pick,
    Preview,
    Topic,
    anything_running,
    listed,
    stop_building,
    tell,
    term,
    unique_name,
    without,
)
from ..cards.flip import Flip
from ..effects.effect import Stat
from ..effects.effect_runner import EffectRunner
from ..gm.reward_and_harm import (
    FulfilNote,
    LiftMark,
    PassOn,
    RewardOrHarm,
    StrikeNote,
    Wake,
    card_marks,
)
from ..rolls.skill_tests import SkillTest
from ..words import N_, _
from ..world import Play, Position, World, forget_rolls, in_quotes, mark_name, marks
from .character import FLOOR, LADDER, RESOURCES, SHIP, SHIP_TRAITS, Character, Ship
from .editing import CharacterBuilder
from .recovery import Rest, needing_rest

_OWN = "own"


def roster_moves(view: Position) -> Iterator[Move[World]]:
    yield PickCharacter(view, ANYONE)
    if not (view.world.mission or view.world.battle) and needing_rest(view):
        yield Rest(view, GM)
    if len(view.content.all(Ship)) > 1:
        yield ChangeShips(view, GM, SHIP)
    for id in view.world.party:
        if marks(view, id, Stat.UNCONSCIOUS):
            yield Wake(view, GM, id)
        if view.finished_among([id]):
            yield RewardOrHarm(view, GM, id)
        if card_marks(view, id):
            yield LiftMark(view, GM, id)
        if (passing := PassOn(view, GM, id)).things():
            yield passing
        yield Dismiss(view, GM, id)
    for note in view.world.notes:
        yield StrikeNote(view, GM, note)
        if note.fate and note.fate.when == "referee":
            yield FulfilNote(view, GM, note)


class PickCharacter(Pick[World]):
    noun = N_("a character")

    def fate(self, character: str) -> str:
        one = self.world.party[character]
        return _("{name} is dead.", name=one.name) if one.dead else ""

    def fields(self, args: Args) -> Iterator[Field]:
        ready, here = self.view.content.all(Character), self.world.characters()
        free = (
            Option(id, term(each.name), term(each.concept))
            for id, each in ready.items()
            if id not in here
        )
        own = Option(_OWN, _("A character of my own"), _("Built step by step"))
        yield Choice("character", _("Character"), (*free, own), decisive=True)

    def apply(self, play: Play, args: Args) -> None:
        world, options = play.world, play.world.options
        character = play.content.all(Character).get(args["character"])
        if character is None:
            rungs = range(FLOOR + 1, options.starting_standing + 1)
            character = Character(
                id=play.new_id("character"),
                name=unique_name(play, UNNAMED),
                placeholder=unique_name(play, UNNAMED),
                level=options.starting_level,
                standing=options.starting_standing,
                resources=tuple(LADDER.get(rung, RESOURCES)[0] for rung in rungs),
            )
            play.start(CharacterBuilder(character=character.id))
        else:
            character = replace(character, name=play.content.translated(character, character.name))
        npc, make_rolls = character.npc and play.is_gm, options.make_rolls(character.level)
        character = replace(
            character, make_rolls=make_rolls, npc=npc, enemy=npc and character.enemy
        )
        play.put_character(character)
        self.take_up(play, character.id)
        player = play.seats[play.seat].name
        line = N_("{who} brings in {name}.") if play.is_gm else N_("{who} plays {name}.")
        play.log(_(line, who=player, name=character.name))
        if world.ship == Ship() and (ships := list(play.content.all(Ship).values())):
            _set_ship(play, ships[-1])


def _set_ship(play: Play, ship: Ship) -> None:
    traits = tuple(dict.fromkeys((*ship.traits, *SHIP_TRAITS)))[: play.world.options.ship_traits]
    ship = replace(ship, id=SHIP, name=play.content.translated(ship, ship.name), traits=traits)
    play.amend(ship=ship)
    play.log(
        _("{who} has these Ship Traits: {traits}.", who=ship.name, traits=ship.traits_in_words),
        kind="table",
    )


def _left_behind_text(ship: Ship) -> str:
    if not ship.traits:
        return _("{ship} is left behind, with no Traits.", ship=ship.name)
    return _("{ship} is left behind, with {traits}.", ship=ship.name, traits=ship.traits_in_words)


class ChangeShips(OnPiece[World]):
    name = "change-ships"
    topic = Topic.SHEET
    title = N_("Change ships")

    def hint(self) -> str:
        return _left_behind_text(self.world.ship)

    def withheld(self) -> str:
        return _("The battle has to end first.") if self.world.battle else ""

    def fields(self, args: Args) -> Iterator[Field]:
        ships = self.view.content.all(Ship).values()
        options = tuple(Option(ship.id, term(ship.name), ship.traits_in_words) for ship in ships)
        yield Choice("ship", _("Ship"), options, decisive=True)

    def apply(self, play: Play, args: Args) -> None:
        ship = play.content.all(Ship)[args["ship"]]
        play.log(_left_behind_text(play.world.ship))
        tell(play, _("The party now sails in **{ship}.**", ship=term(ship.name)))
        _set_ship(play, ship)


def why_npc_must_stay(view: Position, id: str) -> str:
    """Return why an ally or a foe can't leave now. A mission alone doesn't hold them."""
    if view.world.battle and id in view.world.battle.party:
        return _("The battle has to end first.")
    is_busy = any((view.running(SkillTest), view.running(EffectRunner), view.running(Flip)))
    return _("A card or a test has to be settled first.") if is_busy else ""


def _losses_text(view: Position, id: str) -> str:
    notes = (
        _("the note from {source}", source=term(n.source)) for n in view.world.notes if n.who == id
    )
    own = (in_quotes([mark_name(m)]) for m in view.state.modifiers if m.holder == id)
    things = listed(dict.fromkeys((*notes, *own)))
    return _("{name} takes along {things}.", name=view.name_of(id), things=things) if things else ""


def remove_character(play: Play, id: str) -> None:
    if said := _losses_text(play, id):
        play.log(said)
    stop_building(play, id)
    play.revoke(lambda mark: mark.holder == id)
    forget_rolls(play, lambda rolled: id in (rolled.cue.who, rolled.cue.friend))
    world = play.world
    play.amend(party=without(world.party, id), notes=tuple(n for n in world.notes if n.who != id))


class Dismiss(Dismissal[World]):
    def withheld(self) -> str:
        if self.world.party[self.target].npc:
            return why_npc_must_stay(self.view, self.target)
        return anything_running(self.view)

    def preview(self, args: Args) -> Preview:
        return Preview(_("Remove"), _losses_text(self.view, self.target))

    def remove(self, play: Play) -> None:
        remove_character(play, self.target)
