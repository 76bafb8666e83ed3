"""The shop: armour, weapons, gear, services, transport and property."""

from collections import Counter
from collections.abc import Iterator

from quarterdeck.engine.fields import Args, Choice, Field, Number, Option, Text
from quarterdeck.engine.moves import Move, Preview
from quarterdeck.engine.narration import tell
from quarterdeck.games.zenith.adventurers import QUALITIES_EACH, Adventurer, Quality
from quarterdeck.games.zenith.belongings import MOST_ITEMS, pay
from quarterdeck.games.zenith.effects import ATTRIBUTES
from quarterdeck.games.zenith.gear import SHELVES, Item
from quarterdeck.games.zenith.world import Archipelago, Turn, alter, give


class Buy(Move[Archipelago]):
    name = "buy"

    @property
    def piece(self) -> str:
        return f"{self.actor}:items"

    @property
    def buyer(self) -> Adventurer:
        return self.view.world.party[self.actor]

    def label(self) -> str:
        return "Go shopping"

    def hint(self) -> str:
        return f"You have {self.buyer.silver} SP."

    def stock(self, shelf: str) -> tuple[Option, ...]:
        items = (each for each in self.view.content.all(Item).values() if each.shelf == shelf)
        return tuple(
            Option(
                i.id,
                f"{i.name} · {i.price:,}{' · too dear' * (i.price > self.buyer.silver)}",
                i.text,
            )
            for i in items
        )

    def refusal_of(self, item: Item, number: int = 1) -> str:
        if item.price * number > self.buyer.silver:
            return f"That comes to {item.price * number:,} SP, and you have {self.buyer.silver:,}."
        return "You have no Scar to heal." * (item.use == "doctor" and not self.buyer.scars)

    def affordable(self) -> list[Item]:
        items = self.view.content.all(Item).values()
        return [each for each in items if each.shelf and not self.refusal_of(each)]

    def withheld(self) -> str:
        if self.view.world.fight or self.buyer.down:
            return "This is no time for shopping."
        if len(self.buyer.items) >= MOST_ITEMS:
            return f"A backpack holds {MOST_ITEMS} things."
        return "" if self.affordable() else "You can't afford anything."

    def fields(self, args: Args) -> Iterator[Field]:
        """Everything can be looked at, whether or not it can be paid for."""
        affordable = self.affordable()
        shelves = tuple(Option(shelf, shelf) for shelf in SHELVES if self.stock(shelf))
        yield Choice("shelf", "Shelf", shelves, affordable[0].shelf or "")
        usual = next((each.id for each in affordable if each.shelf == args["shelf"]), "")
        yield Choice("item", "In silver pieces", self.stock(args["shelf"]), usual)
        item = self.view.content.all(Item)[args["item"]]
        if item.use == "ration":
            yield Number("number", "How many", 1, 12)
        if item.use == "doctor" and self.buyer.scars:
            scars = (Option(str(n), scar) for n, scar in enumerate(self.buyer.scars))
            yield Choice("scar", "Which Scar", tuple(scars))
            if attributes := room_for_a_quality(self.buyer):
                yield Text("quality", "Keep it as a Quality", limit=40, hint="Brass hand")
                if args["quality"]:
                    yield Choice("attribute", "Beside", attributes)

    def preview(self, args: Args) -> Preview:
        item, number = self.view.content.all(Item)[args["item"]], args.number("number") or 1
        return Preview(f"Pay {item.price * number:,} SP", against=self.refusal_of(item, number))

    def apply(self, play: Turn, args: Args) -> None:
        item, number, buyer = (
            play.content.all(Item)[args["item"]],
            args.number("number") or 1,
            self.buyer,
        )
        pay(play, buyer.id, -item.price * number)
        bought = f"{item.name}{f' × {number}' * (number > 1)}."
        tell(play, buyer.name, f"pays {item.price * number:,} SP for", bought)
        if item.use == "doctor":
            scars = tuple(scar for n, scar in enumerate(buyer.scars) if str(n) != args["scar"])
            kept = [Quality(args["quality"], args["attribute"])] if args.text("quality") else []
            alter(play, buyer.id, scars=scars, qualities=(*buyer.qualities, *kept))
        elif item.shelf == "Services":
            alter(play, buyer.id, fed=buyer.fed or item.use == "meal")
        else:
            for _ in range(number):
                give(
                    play,
                    buyer.id,
                    item,
                    worn=item.shelf in ("Weapons", "Armor") or item.use == "ammo",
                )


def room_for_a_quality(adventurer: Adventurer) -> tuple[Option, ...]:
    held = Counter(each.attribute for each in adventurer.qualities)
    return tuple(Option(name, name) for name in ATTRIBUTES if held[name] < QUALITIES_EACH)
