"""The GM's moves for encounters: adding and editing opponents, and removing any character."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from quarterdeck.sdk import (
    SCENE,
    THE_GM,
    Args,
    Choice,
    Dismissal,
    EditSheet,
    Field,
    Move,
    Number,
    Option,
    Preview,
    Text,
    Toggle,
    Topic,
    anything_running,
    listed,
    roll_with,
    term,
    unique_name,
    with_opponents,
    without,
)
from ..combat.actions import combat_of, drop_turns
from ..combat.menaces import knock_out, release_held
from ..combat.opponents import MOST_OPPONENTS, Monster, Opponent
from ..combat.thefts import getaway_fields, give_back, theft_preview
from ..gear.items import Weapon, inventory
from ..words import N_, _, in_english
from ..world import RESPECTABLE, Band, Play, Position, World, amend_fight, announce

OWN = "own"
# The piece for a random encounter that only the GM has seen.
LURKING = "lurking"


def bestiary(view: Position) -> Mapping[str, Monster]:
    """Return the monsters that the GM can choose from, with those of every adventure."""
    return with_opponents(view, Monster)


def own_monster_fields() -> Iterator[Field]:
    yield Number("stamina", _("Stamina"), 1, 99, 8)
    yield Number("cr", _("CR"), 1, 99, 10)
    yield Number("dice", _("Dice of damage"), 1, 3)
    yield Toggle("ranged", _("It attacks at range"))


def own_monster(args: Args) -> Monster:
    attack = Weapon(name=in_english(N_("Attack")), dice=args["dice"], ranged=args["ranged"])
    return Monster(
        id=OWN, attacks=(attack,), **{key: args[key] for key in ("name", "stamina", "cr")}
    )


def monster_options(view: Position) -> tuple[Option, ...]:
    """Return the bestiary, with the adventures' monsters folded away, and then the GM's own."""
    usual = view.content.all(Monster)
    known = (
        Option(
            m.id,
            m.label,
            _(
                "Stamina {stamina}, CR {cr}, {number} of them. {description}",
                stamina=m.stamina,
                cr=m.cr,
                number=m.number,
                description=term(m.text),
            ),
            rare=m.id not in usual,
        )
        for m in bestiary(view).values()
    )
    return (*known, Option(OWN, _("Someone of my own")))


def band_fields(args: Args) -> Iterator[Field]:
    """Yield the fields that follow a choice among the `monster_options`."""
    if args["monster"] == OWN:
        yield Text("name", _("Name"), _("Stranger"), 40, required=True)
        yield from own_monster_fields()
    hint = _("Leave 0 to roll for it")
    yield Number("number", _("How many"), 0, 20, hint=hint, follows="monster")


def add_chosen_band(play: Play, args: Args) -> None:
    monster = bestiary(play).get(args["monster"]) or own_monster(args)
    add_monsters(play, monster, args["number"], allied=args.toggle("allied"))


def reveal_lurkers(play: Play) -> None:
    if band := play.world.lurking:
        play.amend(lurking=None)
        _add_band(play, band)


def add_monsters(
    play: Play, monster: Monster, number: int = 0, setup: str = "", *, allied: bool = False
) -> None:
    band = _roll_band(play, monster, number)
    _add_band(play, replace(band, side="ours") if allied else band, setup)


def _roll_band(play: Play, monster: Monster, number: int = 0) -> Band:
    """Return a band with a random mood. If `number` is 0, roll the monster's own number."""
    number = number or roll_with(play.chance(), monster.number).total
    return Band(monster, number, play.one_of(monster.moods) if monster.moods else "")


def _add_band(play: Play, band: Band, setup: str = "") -> None:
    band = replace(band, number=min(band.number, MOST_OPPONENTS - len(play.world.opponents)))
    monster, mood, before = band.monster, band.mood, len(play.world.opponents)
    for __ in range(band.number):
        name = unique_name(play, play.content.translated(monster, monster.one or monster.name))
        id = play.new_id("foe")
        fresh = Opponent(id=id, name=name, monster=monster, stamina=monster.stamina)
        add_opponent(play, replace(fresh, mood=mood, setup=setup, side=band.side))
    announce(play, _("{band}!", band=band.name), mood and _("Mood: {mood}.", mood=term(mood)))
    if band.side == "ours":
        play.log(_("The newcomers are on the party's side."))
    if band.number > 1 and monster.one not in monster.name:
        newcomers = list(play.world.opponents.values())[before:]
        play.log(_("Now on the table: {names}.", names=names_of(newcomers)))


def add_opponent(play: Play, opponent: Opponent) -> None:
    """Put an opponent on the table, and into the fight if there is one."""
    play.put_character(opponent)
    if (fight := play.world.fight) and opponent.id not in fight.places:
        line = max((spot for id, spot in fight.places.items() if play.world.is_ours(id)), default=0)
        spot = line if opponent.side == "ours" else line + RESPECTABLE
        amend_fight(play, places={**fight.places, opponent.id: spot})


class _Meeting(Move[World]):
    piece = SCENE

    def withheld(self) -> str:
        if len(self.world.opponents) >= MOST_OPPONENTS:
            return _("There can be at most {number} opponents.", number=MOST_OPPONENTS)
        return ""


class RandomEncounter(_Meeting):
    name = "random-encounter"
    title = N_("Random encounter")

    def apply(self, play: Play, args: Args) -> None:
        band = _roll_band(play, play.one_of(list(play.content.all(Monster).values())))
        play.amend(lurking=band)
        mood = band.mood and _("Mood: {mood}.", mood=term(band.mood))
        play.log(_("Random encounter: {band}.", band=band.name), upshot=mood, audience=THE_GM)


@dataclass
class RevealEncounter(_Meeting):
    name = "reveal-encounter"
    topic = Topic.START
    piece = LURKING

    band: Band

    def label(self) -> str:
        return _("Bring on {band}", band=self.band.name)

    def apply(self, play: Play, args: Args) -> None:
        reveal_lurkers(play)


@dataclass
class DropEncounter(Move[World]):
    name = "drop-encounter"
    topic = Topic.START
    piece = LURKING
    title = N_("Drop the encounter")

    band: Band

    def apply(self, play: Play, args: Args) -> None:
        play.amend(lurking=None)
        play.log(_("The GM drops the encounter with {band}.", band=self.band.name), audience=THE_GM)


class Encounter(_Meeting):
    name = "encounter"
    tip = N_(
        "They arrive with a mood, and no fight begins yet. Let the party talk or "
        "sneak, and tap Fight if it comes to blows."
    )
    title = N_("Choose an encounter")
    button = N_("Put them on the table")

    def fields(self, args: Args) -> Iterator[Field]:
        yield Choice("monster", _("Who"), monster_options(self.view))
        yield from band_fields(args)
        yield Toggle("allied", _("They fight for the party"), rare=True)

    def apply(self, play: Play, args: Args) -> None:
        add_chosen_band(play, args)


class EditOpponent(EditSheet[World]):
    name, part = "edit", N_("numbers")

    def fields(self, args: Args) -> Iterator[Field]:
        opponent = self.world.opponents[self.actor]
        yield Number("stamina", _("Stamina"), 0, max(99, opponent.stamina), opponent.stamina)
        yield Number("cr_lost", _("CR lost"), 0, max(99, opponent.cr_lost), opponent.cr_lost)
        yield Text("name", _("Name"), opponent.name, 60, required=True)
        yield Toggle("dead", _("Dead"), opponent.dead, rare=True)

    def write(self, play: Play, args: Args) -> None:
        play.amend_character(self.actor, knocked_out=False, **args)
        if not args["stamina"]:
            knock_out(play, self.actor)


class Dismiss(Dismissal[World]):
    def withheld(self) -> str:
        """Refuse while anything is running, except that an opponent may flee between actions."""
        running = [each for each in self.view.state.procedures.values() if not each.aside]
        lull = running == [combat_of(self.view)] and self.target in self.world.opponents
        return "" if lull else anything_running(self.view)

    def leaving(self) -> list[Opponent]:
        return [each for each in self.world.opponents.values() if each.id == self.target]

    def fields(self, args: Args) -> Iterator[Field]:
        return getaway_fields(self.leaving())

    def preview(self, args: Args) -> Preview:
        if self.target in self.world.party:
            return Preview(summary=_("Their sheet goes too, with all their gear and silver."))
        return Preview(summary="\n".join(theft_preview(self.world, self.leaving(), args)))

    def apply(self, play: Play, args: Args) -> None:
        for thief in self.leaving():
            give_back(play, thief, kept=args.toggle("getaway"))
        if adventurer := play.world.party.get(self.target):
            told = N_("{who} takes {silver} SP along, with no gear.")
            if items := inventory(adventurer.items):
                told = N_("{who} takes {silver} SP along, with {items}.")
            play.log(_(told, who=adventurer.name, silver=adventurer.silver, items=items))
        super().apply(play, args)

    def remove(self, play: Play) -> None:
        remove(play, self.target)


def removal_preview(world: World, leaving: Sequence[Opponent], args: Args) -> list[str]:
    """Return preview lines that say what `remove_opponents` would do."""
    leaving = [each for each in leaving if not each.is_living_ally]
    lines = [_("Leaving the table: {names}.", names=names_of(leaving))] if leaving else []
    if unsearched := [each for each in leaving if each.worth_searching and each.monster.drops]:
        lines.append(_("Nobody has searched {names}.", names=names_of(unsearched)))
    return lines + theft_preview(world, leaving, args)


def remove_opponents(play: Play, leaving: Sequence[Opponent], *, getaway: bool = False) -> None:
    """Take opponents off the table, keeping those of unwon adventure fights in `left_behind`.

    Living allies stay with the party.
    """
    leaving = [each for each in leaving if not each.is_living_ally]
    kept = (replace(each, stolen=(), owners={}) for each in leaving if each.setup)
    play.amend(left_behind=(*play.world.left_behind, *kept))
    if leaving:
        play.log(_("Leaving the table: {names}.", names=names_of(leaving)))
    for each in leaving:
        give_back(play, each, kept=getaway)
        remove(play, each.id)


def names_of(opponents: Sequence[Opponent]) -> str:
    return listed(each.name for each in opponents)


def remove(play: Play, id: str) -> None:
    for each in list(play.state.procedures.values()):
        if each.aside and getattr(each, "character", "") == id:
            play.cancel(each)
    release_held(play, id)
    drop_turns(play, id, "acting", "next_side", "encore")
    if fight := play.world.fight:
        amend_fight(play, places=without(fight.places, id))
    world = play.world
    play.amend(
        party=without(world.party, id), opponents=without(world.opponents, id), just_wounded=""
    )
