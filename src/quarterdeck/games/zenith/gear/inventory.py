"""Moves for equipment and the backpack: equipping, using, giving, selling and adding items."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from quarterdeck.sdk import (
    Args,
    Choice,
    Field,
    Many,
    Number,
    Option,
    Preview,
    Text,
    Topic,
    listed,
    named,
    nothing_to_add,
    tell,
    term,
)
from ..characters.character import Adventurer
from ..combat.actions import Action
from ..combat.menaces import coming_round
from ..effects.consequences import Task
from ..magic.ectoplasm import is_sentient, touch_with_ectoplasm
from ..recovery.healing import beyond_healing
from ..words import N_, _, counted, ngettext
from ..world import CLOSE, AdventurerMove, Play, give, take_from
from .items import Item, inventory, plain_item

MOST_ITEMS = 120
MOST_SILVER = 999_999


def backpack_full() -> str:
    return _("A backpack holds {number} things.", number=MOST_ITEMS)


def item_options(items: Iterable[Item]) -> tuple[Option, ...]:
    """Return one option for each group of identical items, with the key of the first."""
    alike: dict[Item, list[Item]] = {}
    for item in items:
        alike.setdefault(replace(item, key=""), []).append(item)
    return tuple(
        Option(same[0].key, inventory(same), term(same[0].text)) for same in alike.values()
    )


def cannot_carry(adventurer: Adventurer, items: Iterable[Item]) -> str:
    things = (*adventurer.items, *(items := tuple(items)))
    if any(each.needs_vessel for each in items) and all(each.use != "vessel" for each in things):
        return _("{name} has no wine or ceramic vessel to hold it.", name=adventurer.name)
    return ""


class Equip(Action, AdventurerMove):
    name = "equip"
    topic = Topic.SHEET
    tip = N_("Only what you tick counts in a fight, and it has to fit in your equipment slots.")
    title = N_("Open the backpack")

    def forbidden(self) -> str:
        return "" if self.adventurer.items else _("The backpack is empty.")

    def fields(self, args: Args) -> Iterator[Field]:
        items = self.adventurer.items
        options = (
            Option(i.key, f"{i.label} ({counted(i.slots, 'slot')})" if i.slots > 1 else i.label)
            for i in items
        )
        yield Many(
            "worn", _("Ready to hand"), tuple(options), [item.key for item in items if item.worn]
        )

    def dressed(self, args: Args) -> Adventurer:
        items = (replace(item, worn=item.key in args["worn"]) for item in self.adventurer.items)
        return replace(self.adventurer, items=tuple(items))

    def preview(self, args: Args) -> Preview:
        dressed = self.dressed(args)
        free = dressed.free_slots(self.world.options)
        worse = free < min(0, self.adventurer.free_slots(self.world.options))
        over = ngettext(
            "That is {n} slot more than you have.", "That is {n} slots more than you have.", -free
        )
        summary = ngettext(
            "{n} slot free. Armor {armor}.",
            "{n} slots free. Armor {armor}.",
            max(0, free),
            armor=dressed.max_armor,
        )
        return Preview(_("Done"), summary, over if worse else "")

    def apply(self, play: Play, args: Args) -> None:
        dressed = self.dressed(args)
        play.put_character(dressed)
        if items := listed(each.label for each in dressed.equipment):
            play.log(_("{who} has to hand: {items}.", who=dressed.name, items=items))
        else:
            play.log(_("{who} has to hand: nothing.", who=dressed.name))
        if self.fighting:
            self.act(play)


class UseItem(Action, AdventurerMove):
    name = "use"

    def usable(self) -> dict[str, Item]:
        items = self.adventurer.items
        return {
            each.key: each for each in items if each.effects and (each.worn or not self.fighting)
        }

    def label(self) -> str:
        only_a_staff = all(each.use == "staff" for each in self.usable().values())
        return _("Snap the staff") if only_a_staff else _("Use an item")

    def fields(self, args: Args) -> Iterator[Field]:
        yield Choice(
            "item",
            _("Item"),
            item_options(sorted(self.usable().values(), key=lambda i: i.use == "staff")),
        )
        if self.usable()[args["item"]].affects == "one":
            yield Choice(
                "target",
                _("On"),
                named(self.view, self._near()),
                self._usual_target(args),
                follows="item",
            )
        if things := self._wakeable(args):
            yield Choice("thing", _("On"), item_options(things))

    def _wakeable(self, args: Args) -> list[Item]:
        """Return the items that the chosen ectoplasm can be used on, with sentient ones first."""
        used, items = self.usable()[args["item"]], self.adventurer.items
        if all(effect.do != "awaken" for effect in used.effects):
            return []
        return sorted((i for i in items if i.id != used.id), key=lambda i: not is_sentient(i))

    def _thing(self, args: Args) -> Item | None:
        return next((each for each in self._wakeable(args) if each.key == args["thing"]), None)

    def _near(self) -> list[str]:
        world = self.world
        here = self.view.finished_among(world.characters())
        retired = [each.id for each in world.party.values() if each.fate]
        return [id for id in here if id not in retired and world.range(self.actor, id) == CLOSE]

    def _usual_target(self, args: Args) -> str:
        """Return the default target: someone dead to revive, a foe to harm, or else the user."""
        world, deeds = self.world, {each.do for each in self.usable()[args["item"]].effects}
        suited: list[str] = []
        if "revive" in deeds:
            suited = [id for id, each in world.characters().items() if each.dead]
        elif deeds & {"damage", "drain", "wound", "impair"}:
            suited = [each.id for each in world.enemies_of(self.actor)]
        return next((id for id in suited if id in self._near()), self.actor)

    def targets(self, args: Args) -> list[str]:
        affects = self.usable()[args["item"]].affects
        return self._near() if affects == "all near" else [args.text("target") or self.actor]

    def preview(self, args: Args) -> Preview:
        item = self.usable()[args["item"]]
        targets = listed(map(self.view.name_of, self.targets(args)))
        button = _("Use {item}", item=item.label)
        if thing := self._thing(args):
            if is_sentient(thing):
                return Preview(button, _("{item} stays awake a day longer.", item=thing.label))
            return Preview(button, _("{item} wakes up for a day.", item=thing.label))
        heals = item.affects != "all near" and any(each.do == "heal" for each in item.effects)
        patient = self.world.party.get(self.targets(args)[0])
        wakes = coming_round(patient, self.world.options) if heals and patient else ""
        does = _("For {names}: {effects}.", names=targets, effects=listed(map(str, item.effects)))
        return Preview(
            _("Snap {item}", item=item.label) if item.use == "staff" else button,
            f"{does}\n{wakes}".strip(),
            beyond_healing(patient) if heals and patient else "",
        )

    def apply(self, play: Play, args: Args) -> None:
        item, owner = self.usable()[args["item"]], play.world.party[self.actor]
        thing, targets = self._thing(args), self.targets(args)
        if item.doses == 1:
            take_from(play, owner.id, item)
        elif item.doses:
            left = (replace(i, doses=i.doses - (i.key == item.key)) for i in owner.items)
            play.amend_character(owner.id, items=tuple(left))
        tell(play, _("{who} uses {item}.", who=owner.name, item=item.label))
        if thing:
            touch_with_ectoplasm(play, owner.id, thing)
        effects = [each for each in item.effects if not (thing and each.do == "awaken")]
        self.act(play, *(Task(effect, id, self.actor) for id in targets for effect in effects))


class BackpackMove(AdventurerMove):
    """Base class for moves whose button sits beside the backpack on the actor's sheet."""

    topic = Topic.SHEET

    @property
    def piece(self) -> str:
        return f"{self.actor}:items"


class PartWith(BackpackMove):
    name = "part-with"
    title = N_("Give, sell or drop")

    def withheld(self) -> str:
        empty = not (self.adventurer.items or self.adventurer.silver)
        return self.adventurer.inert or (_("There is nothing to part with.") if empty else "")

    def item(self, args: Args) -> Item | None:
        return next((each for each in self.adventurer.items if each.key == args["item"]), None)

    def _in_use(self, key: str) -> str:
        held = inventory(each for each in self.adventurer.items if each.needs_vessel)
        last = [each.key for each in self.adventurer.carries("vessel")] == [key]
        return _("It is all that holds your {items}.", items=held) if held and last else ""

    def fields(self, args: Args) -> Iterator[Field]:
        owner, world = self.adventurer, self.world
        silver = [Option("silver", _("Silver"))] if owner.silver else []
        things = (
            replace(each, withheld=self._in_use(each.id)) for each in item_options(owner.items)
        )
        yield Choice("item", _("What"), (*things, *silver))
        item = self.item(args)
        if item is None:
            yield Number("silver", _("How much"), 1, owner.silver, follows="item")
        near = (
            e for e in world.living if e.id != owner.id and world.range(owner.id, e.id) == CLOSE
        )
        friends = (
            Option(
                e.id,
                _("Give to {name}", name=e.name),
                withheld=cannot_carry(e, [item] if item else []),
            )
            for e in near
            if len(e.items) < MOST_ITEMS
        )
        sale = [Option("sell", _("Sell it"))] if item and not world.is_fighting(owner.id) else []
        yield Choice(
            "to",
            _("What to do with it"),
            (*friends, *sale, Option("drop", _("Drop it") if item else _("Spend it"))),
        )
        if item and args["to"] == "sell":
            usual = item.price // 2 if item.shelf else item.price
            yield Number(
                "silver", _("Price, in silver"), 0, max(usual, 99_999), usual, follows="item"
            )

    def what(self, args: Args) -> str:
        return item.label if (item := self.item(args)) else _("{silver} SP", silver=args["silver"])

    def preview(self, args: Args) -> Preview:
        what, to = self.what(args), args["to"]
        if to in self.world.party:
            return Preview(_("Give {item} to {name}", item=what, name=self.view.name_of(to)))
        if to == "sell":
            return Preview(_("Sell {item} for {silver} SP", item=what, silver=args["silver"]))
        if self.item(args):
            return Preview(_("Drop {item} for good", item=what))
        return Preview(_("Spend {silver} SP", silver=args["silver"]))

    def apply(self, play: Play, args: Args) -> None:
        owner, item, what = self.adventurer, self.item(args), self.what(args)
        to, silver = args["to"], args.number("silver")
        if item:
            take_from(play, owner.id, item)
        pay(play, owner.id, silver if item else -silver)
        if to in play.world.party:
            give(play, to, item) if item else pay(play, to, silver)
            play.log(
                _("{who} gives {item} to {name}.", who=owner.name, item=what, name=play.name_of(to))
            )
        elif to == "sell":
            play.log(
                _("{who} sells {item} for {silver} SP.", who=owner.name, item=what, silver=silver)
            )
        else:
            play.log(_("{who} parts with {item}.", who=owner.name, item=what))


def pay(play: Play, id: str, silver: int) -> None:
    play.amend_character(id, silver=min(MOST_SILVER, play.world.party[id].silver + silver))


class WriteItem(BackpackMove):
    name = "add-item"
    title = N_("Add an item")

    def withheld(self) -> str:
        return backpack_full() if len(self.adventurer.items) >= MOST_ITEMS else ""

    def fields(self, args: Args) -> Iterator[Field]:
        yield Text("name", _("What"), limit=60)
        useful = (
            i
            for i in self.view.content.all(Item).values()
            if i.weapon or i.armor or i.use or i.effects
        )
        like = (
            Option(i.id, i.label, term(i.text), withheld=cannot_carry(self.adventurer, [i]))
            for i in useful
            if i.shelf in ("Weapons", "Armor") or i.use in ("potion", "vessel") or i.needs_vessel
        )
        yield Choice("like", _("It works like"), (Option("nothing", _("Nothing special")), *like))

    def item(self, args: Args) -> Item:
        """Return the new item. If no name was given, it is named after the item it works like."""
        model = self.view.content.all(Item).get(args["like"]) or plain_item("")
        return replace(model, name=args["name"] or model.name)

    def preview(self, args: Args) -> Preview:
        return Preview(_("Add it")) if self.item(args).name else nothing_to_add()

    def apply(self, play: Play, args: Args) -> None:
        item, owner = self.item(args), play.name_of(self.actor)
        if item.name:
            give(play, self.actor, item)
        play.log(
            _("{who} now has: {item}.", who=owner, item=item.label)
            if item.name
            else _("{who} adds no item.", who=owner)
        )
