"""The simple Risk: an Intent to win, and Wounds to avoid."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace

from quarterdeck.engine.fields import Allocation, Args, Field, Many, Number, Option, Slot, Text
from quarterdeck.engine.moves import SCENE, Move, Place, Preview, Step
from quarterdeck.engine.procedure import Procedure
from quarterdeck.engine.seats import GM
from quarterdeck.games.seventh_sea_2.throw import Throw, throw_of
from quarterdeck.games.seventh_sea_2.world import Outcome, Sight, Theah, Turn
from quarterdeck.games.seventh_sea_2.wounds import wound
from quarterdeck.words import counted, listed

MOST_WOUNDS = 20


@dataclass(frozen=True, kw_only=True)
class Risk(Procedure[Theah]):
    kind = "risk"

    intent: str
    wounds: int
    # For each Hero who has spent: the Raises that went on each thing.
    spending: Mapping[str, Mapping[str, int]] = field(default_factory=dict)

    @property
    def title(self) -> str:
        return "Risk"

    def throws(self, view: Sight) -> list[Throw]:
        return view.children(self, Throw)

    def queue(self, view: Sight) -> list[Throw]:
        """Those who have rolled and not yet spent, most Raises first."""
        ready = (t for t in self.throws(view) if t.stage == "rolled")
        return sorted((t for t in ready if t.roller not in self.spending), key=lambda t: -t.left)

    def all_rolled(self, view: Sight) -> bool:
        return all(throw.stage == "rolled" for throw in self.throws(view))

    def wounds_for(self, hero: str) -> int:
        avoided = self.spending.get(hero, {}).get("avoid", 0)
        shielded = sum(spent.get(f"shield:{hero}", 0) for spent in self.spending.values())
        return max(0, self.wounds - avoided - shielded)

    def moves(self, view: Sight) -> Iterator[Move[Theah]]:
        for position, throw in enumerate(self.queue(view)):
            if throw.left:
                yield Spend(view, throw.roller, self, throw, not position and self.all_rolled(view))
        yield ChangeRisk(view, GM, self)

    def advance(self, play: Turn) -> None:
        if self.all_rolled(play) and not any(throw.left for throw in self.queue(play)):
            self._conclude(play)

    def skip(self, play: Turn, actor: str) -> None:
        play.put(replace(self, spending={**self.spending, actor: {}}))

    def _conclude(self, play: Turn) -> None:
        lines = []
        for throw in self.throws(play):
            name, wounds = play.name_of(throw.roller), self.wounds_for(throw.roller)
            if not throw.grouping.raises:
                result = "has no Raises, so the GM says what happens"
            elif self.spending.get(throw.roller, {}).get("intent"):
                result = "makes it"
            else:
                result = "doesn't make it"
            play.log(f"{result}.", who=name)
            lines.append(f"{name} {result}, and takes {_harm(wounds)}.")
            if wounds:
                wound(play, throw.roller, wounds)
        outcome = Outcome(self.intent or "A Risk", tuple(lines)) if lines else None
        play.change(replace(play.world, outcome=outcome))
        play.finish(self)


def _harm(wounds: int) -> str:
    return counted(wounds, "Wound") if wounds else "no Wounds"


@dataclass
class Spend(Step[Theah, Risk]):
    """The most Raises spends first, but order changes nothing, so nobody has to wait for it."""

    name = "spend"

    throw: Throw
    up_next: bool

    @property
    def turn(self) -> str:
        return self.throw.id

    @property
    def place(self) -> Place:
        return Place.PROMPT if self.up_next else Place.PIECE

    def label(self) -> str:
        raises = counted(self.throw.left, "Raise")
        return f"Your turn: {raises}" if self.up_next else f"Spend {raises} now"

    def fields(self, args: Args) -> Iterator[Field]:
        risk, raises = self.procedure, self.throw.left
        slots = [Slot("intent", risk.intent or "Make it", 1)]
        wanted = {"intent": 1, "avoid": risk.wounds_for(self.actor)}
        if wanted["avoid"]:
            slots.append(Slot("avoid", "Avoid a Wound", wanted["avoid"]))
        for friend in risk.throws(self.view):
            if friend.roller != self.actor and (wounds := risk.wounds_for(friend.roller)):
                slot = f"shield:{friend.roller}"
                slots.append(Slot(slot, f"Shield {self.view.name_of(friend.roller)}", wounds))
                if friend.stage == "rolled":
                    wanted[slot] = max(0, wounds - max(0, friend.left - 1))
        slots.append(Slot("detail", "Add a detail", raises))
        default: dict[str, int] = {}
        for slot, amount in wanted.items():
            if amount := min(amount, raises - sum(default.values())):
                default[slot] = amount
        yield Allocation("raises", "Raises", raises, tuple(slots), default)

    def preview(self, args: Args) -> Preview:
        spent = args.allocation("raises")
        result = "You make it" if spent.get("intent") else "You don't make it"
        wounds = self.procedure.wounds_for(self.actor) - spent.get("avoid", 0)
        button = f"Spend {counted(sum(spent.values()), 'Raise')}"
        return Preview(button, f"{result}, and take {_harm(wounds)}.")

    def apply(self, play: Turn, args: Args) -> None:
        risk, spent = self.procedure, args.allocation("raises")
        play.put(replace(risk, spending={**risk.spending, self.actor: spent}))
        play.put(replace(self.throw, spent=self.throw.grouping.raises))
        uses = {"intent": "on the Intent", "avoid": "to avoid Wounds", "detail": "on details"}
        parts = [
            f"{amount} {uses.get(slot) or 'to shield ' + play.name_of(slot.split(':')[1])}"
            for slot, amount in spent.items()
        ]
        play.log(f"spends {listed(parts) or 'nothing'}.", who=play.name_of(self.actor))


class _Stakes(Move[Theah]):
    """The form for a Risk, new or changed."""

    def stakes(self, risk: Risk, chosen: list[str]) -> Iterator[Field]:
        yield Number("wounds", "Wounds it costs", 0, MOST_WOUNDS, risk.wounds)
        heroes = self.view.world.heroes.values()
        options = tuple(Option(h.id, h.name, withheld=_busy(self.view, h.id, risk)) for h in heroes)
        free = [each.id for each in options if each.id in chosen and not each.withheld]
        yield Many("heroes", "Who takes it", options, free, least=1)
        yield Text("intent", "What they want", risk.intent, 80, hint="Reach the ground")

    def set_stakes(self, play: Turn, risk: Risk, args: Args) -> str:
        heroes, wounds = args.many("heroes"), args.number("wounds")
        spending = {hero: spent for hero, spent in risk.spending.items() if hero in heroes}
        if wounds != risk.wounds:
            spending = {}  # They spent on other stakes, and may think again.
        risk = replace(risk, intent=args.text("intent"), wounds=wounds, spending=spending)
        play.put(risk)
        for throw in risk.throws(play):
            if throw.roller not in heroes:
                play.cancel(throw)
        stakes = "1 Raise to make it" + (f", {wounds} more to come out unhurt." if wounds else ".")
        for hero in heroes:
            throw = throw_of(play, hero) or play.start(Throw(roller=hero))
            spent = 0 if throw.parent and hero not in spending else throw.spent
            play.put(replace(throw, parent=risk.id, stakes=stakes, goal=1 + wounds, spent=spent))
        intent = f": {risk.intent}" if risk.intent else ""
        return f"for {listed(map(play.name_of, heroes))}{intent}. It costs {_harm(wounds)}."


def _busy(view: Sight, hero: str, risk: Risk) -> str:
    throw = throw_of(view, hero)
    if throw and throw.parent not in ("", risk.id):
        return f"{view.name_of(hero)} is already in another Risk."
    return ""


_NEW = Risk(intent="", wounds=2)


def risk_moves(view: Sight) -> Iterator[Move[Theah]]:
    yield OpenRisk(view, GM)
    for throw in view.running(Throw):
        if not throw.parent:
            yield HangStakes(view, GM, throw)


class OpenRisk(_Stakes):
    name = "risk"

    @property
    def piece(self) -> str:
        return SCENE

    def label(self) -> str:
        return "Set a Risk"

    def withheld(self) -> str:
        if all(_busy(self.view, hero, _NEW) for hero in self.view.world.heroes):
            return "A Risk needs a Hero who isn't already in one."
        return ""

    def fields(self, args: Args) -> Iterator[Field]:
        return self.stakes(_NEW, list(self.view.world.heroes))

    def preview(self, args: Args) -> Preview:
        return Preview("Open the Risk")

    def apply(self, play: Turn, args: Args) -> None:
        play.change(replace(play.world, outcome=None))
        # An old roll left lying on the table isn't the answer to a new Risk.
        for hero in args.many("heroes"):
            if (old := throw_of(play, hero)) and old.stage == "rolled":
                play.cancel(old)
        play.log(f"The GM sets a Risk {self.set_stakes(play, play.start(_NEW), args)}")


class HangStakes(_Stakes, Step[Theah, Throw]):
    name = "stakes"

    def label(self) -> str:
        return "Make it a Risk"

    def fields(self, args: Args) -> Iterator[Field]:
        return self.stakes(_NEW, [self.procedure.roller])

    def preview(self, args: Args) -> Preview:
        return Preview("Set the stakes")

    def apply(self, play: Turn, args: Args) -> None:
        play.change(replace(play.world, outcome=None))
        play.log(f"The GM makes it a Risk {self.set_stakes(play, play.start(_NEW), args)}")


class ChangeRisk(_Stakes, Step[Theah, Risk]):
    name = "change"

    def label(self) -> str:
        return "Change the Risk"

    def fields(self, args: Args) -> Iterator[Field]:
        risk = self.procedure
        return self.stakes(risk, [throw.roller for throw in risk.throws(self.view)])

    def preview(self, args: Args) -> Preview:
        again = self.procedure.spending and args.number("wounds") != self.procedure.wounds
        return Preview("Change it", "Whoever has spent will spend again." if again else "")

    def apply(self, play: Turn, args: Args) -> None:
        play.log(f"The Risk is now {self.set_stakes(play, self.procedure, args)}")
