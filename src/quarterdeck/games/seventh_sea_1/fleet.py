"""Bringing ships to the table, and what the GM does to them between battles."""

from collections.abc import Iterator
from dataclasses import replace

from quarterdeck.engine.casting import OnPiece, too_many, unique_name
from quarterdeck.engine.fields import Args, Choice, Field, Number, Option
from quarterdeck.engine.moves import Move
from quarterdeck.engine.narration import tell
from quarterdeck.engine.seats import GM
from quarterdeck.games.seventh_sea_1.hull import pound, settle_lower
from quarterdeck.games.seventh_sea_1.people import SIDES, Person, Side
from quarterdeck.games.seventh_sea_1.posts import ShoreLeave, TakePost, free_post, sign_on
from quarterdeck.games.seventh_sea_1.ratings import Design
from quarterdeck.games.seventh_sea_1.sheet import Foe, Sheet
from quarterdeck.games.seventh_sea_1.ships import PARTS, Ship
from quarterdeck.games.seventh_sea_1.shipyard import Shipyard
from quarterdeck.games.seventh_sea_1.world import Seas, Sight, Turn, alter, place
from quarterdeck.games.seventh_sea_1.wounds import MOST_WOUNDS
from quarterdeck.words import counted

_OWN = "own"


def under_way(view: Sight) -> str:
    """A fight or an encounter that another must wait for."""
    roots = (each for each in view.state.procedures.values() if each.kind in ("fight", "encounter"))
    return next((f"The {each.title} has to end first." for each in roots), "")


def strangers(view: Sight) -> dict[str, Design]:
    """Ready designs, with any that is already at the table last."""
    designs = view.content.all(Design)
    return dict(sorted(designs.items(), key=lambda entry: entry[0] in view.world.ships))


def design_option(design: Design) -> Option:
    traits = ", ".join(f"{trait} {rank}" for trait, rank in design.traits.items())
    return Option(design.id, design.name, f"{design.rig}, {design.guns} guns. {traits}.")


def bring_in(play: Turn, sheet: Sheet, side: Side, ship: str = "") -> str:
    """A copy of a ready foe, under a name and id that nobody else has."""
    id = play.new_id(sheet.id) if sheet.id in play.world.characters() else sheet.id
    copy = replace(Sheet(**vars(sheet)), id=id, name=unique_name(play, sheet.name))
    place(play, Person(sheet=copy, side=side, ship=ship))
    return id


def launch(play: Turn, design: Design, side: Side) -> str:
    """Her own officers sail with her, unless she is the Heroes'."""
    id = play.new_id(design.id) if design.id in play.world.characters() else design.id
    foes, officers = play.content.all(Foe), {} if side == "ours" else design.officers
    posts = {
        post: bring_in(play, foes[foe], side, id) for post, foe in officers.items() if foe in foes
    }
    design = replace(design, id=id, name=unique_name(play, design.name), officers={})
    place(play, Ship(design=design, side=side, posts=posts))
    for hero in play.world.heroes.values():
        if side == "ours" and not hero.ship:
            sign_on(play, hero.id, id, free_post(play.world, id, hero.sheet))
    return id


def join_the_crew(play: Turn, sheet: Sheet) -> None:
    """Of the Heroes' ship. If they have none, this Hero may bring one."""
    ours = (each for each in play.world.ships.values() if each.side == "ours" and not each.sunk)
    design = play.content.all(Design).get(sheet.ship)
    if ship := next(ours, None):
        sign_on(play, sheet.id, ship.id, free_post(play.world, ship.id, sheet))
    elif design and play.world.options.ship_battles:
        launch(play, design, "ours")


def fleet_moves(view: Sight) -> Iterator[Move[Seas]]:
    if not view.world.options.ship_battles:
        return
    yield AddShip(view, GM)
    for id, person in view.world.present.items():
        if view.world.ships and not person.dead:
            yield TakePost(view, id)
        if person.ship and person.playable and not person.dead:
            yield ShoreLeave(view, id, id)
    for id, ship in view.world.ships.items():
        if ship.hits or ship.superficial or ship.struck:
            yield Refit(view, GM, id)
        if any(ship.hits.values()) and not ship.sunk:
            yield JuryRig(view, GM, id)
        if not ship.sunk:
            yield DamageShip(view, GM, id)
        if ship.sinking:
            yield Founder(view, GM, id)


class AddShip(Move[Seas]):
    name = "add-ship"
    piece = "ships"

    def label(self) -> str:
        return "Add a ship"

    def withheld(self) -> str:
        return too_many(len(self.view.world.ships), "ships")

    def fields(self, args: Args) -> Iterator[Field]:
        ours = any(ship.side == "ours" for ship in self.view.world.ships.values())
        yield Choice("side", "Whose", SIDES, "theirs" if ours else "ours")
        ready = map(design_option, strangers(self.view).values())
        own = Option(_OWN, "To the shipyard", "Her Traits come from guns, sailors and knots")
        yield Choice("design", "Ship", (*ready, own), decisive=True)

    def apply(self, play: Turn, args: Args) -> None:
        if args.text("design") == _OWN:
            keel = Design(
                id=play.new_id("ship"),
                name="New ship",
                guns=16,
                sailors=80,
                knots=6,
                wits=3,
                resolve=3,
            )
            id = launch(play, keel, args["side"])
            play.start(Shipyard(character=id))
        else:
            id = launch(play, play.content.all(Design)[args.text("design")], args["side"])
        play.log(f"The GM adds {play.name_of(id)} to the table.")


class Refit(OnPiece[Seas]):
    name = "refit"

    def label(self) -> str:
        return f"Refit {self.whom} in port"

    def withheld(self) -> str:
        return under_way(self.view)

    def apply(self, play: Turn, args: Args) -> None:
        alter(play, self.target, hits={}, superficial=0, sinking=None, struck=False)
        tell(play, self.whom, "is refitted, and as good as new.")


class JuryRig(OnPiece[Seas]):
    """The house rules speak of fixing a rudder and give no roll for it, so the GM says when."""

    name = "jury-rig"

    def label(self) -> str:
        return f"Jury-rig {self.whom}"

    def hint(self) -> str:
        return "Mend one critical hit at sea, once the crew has earned it."

    def fields(self, args: Args) -> Iterator[Field]:
        ship = self.view.world.ships[self.target]
        damaged = sorted((trait for trait, hits in ship.hits.items() if hits), key=ship.trait)
        parts = (Option(t, PARTS[t], counted(ship.hits[t], "critical hit")) for t in damaged)
        yield Choice("trait", "Mend her", tuple(parts), decisive=True)

    def apply(self, play: Turn, args: Args) -> None:
        ship, trait = play.world.ships[self.target], args.text("trait")
        hits = {**ship.hits, trait: ship.hits[trait] - 1}
        ship = replace(ship, hits={each: left for each, left in hits.items() if left})
        sinking = ship.is_foundering(all_hits=play.world.options.all_hits_sink)
        place(play, replace(ship, sinking=ship.sinking if sinking else None))
        saved = " She has stopped sinking." * bool(ship.sinking and not sinking)
        mended = f"{trait} {ship.trait(trait)}.{saved}"
        tell(play, ship.name, f"has her {PARTS[trait]} jury-rigged.", mended)


class DamageShip(OnPiece[Seas]):
    name = "damage-ship"

    def label(self) -> str:
        return f"Damage {self.whom}"

    def hint(self) -> str:
        return "From a reef, a fort or a storm. Her Carpenter makes the hull check."

    def fields(self, args: Args) -> Iterator[Field]:
        yield Number("hits", "Hits", 1, MOST_WOUNDS, 15)

    def apply(self, play: Turn, args: Args) -> None:
        tell(play, self.whom, f"takes {counted(args.number('hits'), 'hit')}.")
        pound(play, None, self.target, args.number("hits"))


class Founder(OnPiece[Seas]):
    name = "founder"

    def label(self) -> str:
        return f"A round passes for {self.whom}"

    def apply(self, play: Turn, args: Args) -> None:
        settle_lower(play, self.target)
