"""Changing a roll: before it is made, or while its dice still lie untouched."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from quarterdeck.dice import limits
from quarterdeck.dice.rerolls import Advice, advise
from quarterdeck.engine.fields import Args, Choice, Field, Many, Number, Option, Toggle
from quarterdeck.engine.modifiers import total
from quarterdeck.engine.moves import Move, Place, Preview, Step
from quarterdeck.engine.procedure import Procedure
from quarterdeck.engine.roll import Roll
from quarterdeck.engine.seats import GM
from quarterdeck.games.seventh_sea_2 import points
from quarterdeck.games.seventh_sea_2.advantages import HERO_POINT, Action, Advantage, Stat
from quarterdeck.games.seventh_sea_2.hand import Hand
from quarterdeck.games.seventh_sea_2.pool import DANGER_DICE, GIFT_DICE, Choices, rank_in
from quarterdeck.games.seventh_sea_2.world import Sight, Theah, Turn
from quarterdeck.words import counted, listed, percent


def reactions(view: Sight, hand: Hand) -> Iterator[Move[Theah]]:
    roller, heroes = hand.roller, view.world.heroes
    if hand.stage == "choosing" and roller in heroes:
        if view.world.is_down(roller):
            yield StayDown(view, roller, hand)
        elif hand.occasion in ("risk", "round") and not (hand.fails or hand.thread):
            yield Fail(view, roller, hand)
    if hand.stage == "weighing":
        yield Keep(view, roller, hand)
    if hand.open:
        if can_reroll(hand):
            yield RerollLowest(view, roller, hand)
            yield RerollAnother(view, roller, hand)
        if hand.faces and not hand.kept:
            yield from (Luck(view, roller, hand, each) for each in _with(view, roller, Action.LUCK))
        for each in _with(view, roller, Action.JOIE_DE_VIVRE) if hand.faces else ():
            yield JoieDeVivre(view, roller, hand, each)
    if hand.open or (hand.closed and hand.left and hand.occasion == "duel"):
        yield AddDice(view, roller, hand)
    if roller in heroes and (hand.open or hand.stage == "choosing"):
        yield from (Gift(view, id, hand) for id in heroes if id != roller and not heroes[id].dead)
    # The GM isn't asked about a roll from the sheet, and may want only some of the unused dice.
    optional = view.world.core or not hand.parent
    if optional and hand.ready and not hand.sold and for_sale(view, hand):
        yield Buy(view, GM, hand)


def can_reroll(hand: Hand) -> bool:
    return bool(hand.rerolls and hand.faces) and not hand.kept


def has_second_chance(view: Sight, hand: Hand) -> bool:
    """Is there a reroll, or the like, that could gain anything?"""
    if not hand.faces:
        return False
    untried = [] if hand.lucky else _with(view, hand.roller, Action.LUCK)
    untried += [] if hand.lifted else _with(view, hand.roller, Action.JOIE_DE_VIVRE)
    usable = any(not points.cannot_use(view, hand.roller, each) for each in untried)
    return usable or (can_reroll(hand) and advice_on(hand).gain > 0)


def _with(view: Sight, id: str, action: Action) -> list[Advantage]:
    hero = view.world.heroes.get(id)
    return [each for each in hero.sheet.advantages if each.action is action] if hero else []


def sit_out(play: Turn, hand: Hand) -> None:
    for waiting in play.children(hand, Procedure):
        play.cancel(waiting)
    play.put(replace(hand, stage="ready", closed=True, done=True))


def throw_again(play: Turn, hand: Hand, *, lifting: Iterable[int] = (), adding: int = 0) -> None:
    """Roll the dice at these places again, and so many more."""
    lifted = set(lifting)
    faces = tuple(face for at, face in enumerate(hand.faces) if at not in lifted)
    hand = play.put(replace(hand, stage="rolling", faces=faces, dice=hand.dice + adding))
    if hand.declared is not None:
        expr, label = str(hand.counting._replace(number=hand.dice)), "Add the dice, and count again"
        roll = Roll[Theah](roller=hand.roller, expr=expr, label=label, purpose="recount")
    else:
        number = len(lifted) + adding
        expr = f"{number}d10{'!' * hand.counting.explode}"
        label = f"Roll {counted(number, 'die', 'dice')}"
        roll = Roll(roller=hand.roller, expr=expr, label=label, purpose="more", die_by_die=True)
    play.start(roll, hand)


def _full(hand: Hand, adding: int) -> str:
    too_many = max(hand.dice, len(hand.faces)) + adding > limits.RAISE_DICE
    return f"A pool holds at most {limits.RAISE_DICE} dice." if too_many else ""


class _OnHand(Step[Theah, Hand]):
    @property
    def hand(self) -> Hand:
        return self.procedure

    @property
    def turn(self) -> str:
        return str(self.hand.throws)

    def tell(self, play: Turn, text: str) -> None:
        play.log(text, who=play.name_of(self.actor))


class Fail(_OnHand):
    name = "fail"

    def label(self) -> str:
        return "My Hero fails"

    def apply(self, play: Turn, args: Args) -> None:
        goal = self.hand.goal and (self.hand.goal - 1 or None)
        play.put(replace(self.hand, fails=True, goal=goal))
        points.gain(play, self.actor, 1)
        self.tell(play, "chooses to fail, and gains a Hero Point.")


class StayDown(_OnHand):
    name = "stay-down"

    def label(self) -> str:
        return "Stay down, and keep the point"

    def apply(self, play: Turn, args: Args) -> None:
        self.tell(play, "is Helpless, and stays down.")
        sit_out(play, self.hand)


def advice_on(hand: Hand) -> Advice:
    return advise(hand.counting, tuple(hand.counted_faces))


def reroll_is_best(hand: Hand) -> bool:
    return can_reroll(hand) and (advice := advice_on(hand)).gain > advice.loss


class Keep(_OnHand):
    """Play waits for a roller's second thoughts only when something else depends on them."""

    name = "keep"

    @property
    def place(self) -> Place:
        return Place.PIECE if reroll_is_best(self.hand) else Place.PROMPT

    def label(self) -> str:
        if self.place is Place.PIECE:
            return "Keep these dice"
        return f"{counted(self.hand.raises, 'Raise')}. Keep these dice?"

    def preview(self, args: Args) -> Preview:
        return Preview("Keep them")

    def apply(self, play: Turn, args: Args) -> None:
        self.tell(play, "keeps the dice.")
        play.put(replace(self.hand, stage="landed", kept=True))


class RerollLowest(_OnHand):
    name = "reroll"

    @property
    def place(self) -> Place:
        if self.hand.stage == "weighing" and reroll_is_best(self.hand):
            return Place.PROMPT
        return Place.PIECE if advice_on(self.hand).gain else Place.MENU

    def label(self) -> str:
        if self.place is Place.PROMPT:
            return f"{counted(self.hand.raises, 'Raise')}, and a reroll"
        advice = advice_on(self.hand)
        risk = f", {percent(advice.loss)} to lose" if advice.loss else ""
        return f"Reroll the {advice.die}: {percent(advice.gain)} to gain a Raise{risk}"

    def preview(self, args: Args) -> Preview:
        advice = advice_on(self.hand)
        return Preview(f"Reroll the {advice.die}", str(advice))

    def apply(self, play: Turn, args: Args) -> None:
        faces = self.hand.counted_faces
        self.reroll(play, faces.index(min(faces)))

    def reroll(self, play: Turn, at: int) -> None:
        source, *rest = self.hand.rerolls
        self.tell(play, f"rerolls the {self.hand.faces[at]}, for {source}.")
        throw_again(play, replace(self.hand, rerolls=tuple(rest)), lifting=[at])


def _dice_options(hand: Hand) -> tuple[Option, ...]:
    places = sorted(range(len(hand.faces)), key=hand.faces.__getitem__)
    return tuple(Option(str(at), str(hand.faces[at])) for at in places)


class RerollAnother(RerollLowest):
    name = "reroll-another"

    @property
    def place(self) -> Place:
        return Place.MENU

    def label(self) -> str:
        return "Reroll a die of my choice"

    def hint(self) -> str:
        return str(advice_on(self.hand))

    def fields(self, args: Args) -> Iterator[Field]:
        yield Choice("die", "Die", _dice_options(self.hand), decisive=True)

    def preview(self, args: Args) -> Preview:
        return Preview()

    def apply(self, play: Turn, args: Args) -> None:
        self.reroll(play, int(args.text("die")))


@dataclass
class _ByAdvantage(_OnHand):
    advantage: Advantage

    @property
    def turn(self) -> str:
        return f"{self.advantage.id}.{self.hand.throws}"

    def label(self) -> str:
        return self.advantage.name

    def withheld(self) -> str:
        return points.cannot_use(self.view, self.actor, self.advantage)


class Luck(_ByAdvantage):
    name = "luck"

    def withheld(self) -> str:
        return "The new roll must be kept." if self.hand.lucky else super().withheld()

    def fields(self, args: Args) -> Iterator[Field]:
        options = _dice_options(self.hand)
        unused = [option.id for option in options[: len(self.hand.grouping.unused) or 1]]
        yield Many("dice", "Dice to roll again", options, unused, 1)

    def preview(self, args: Args) -> Preview:
        return Preview(f"Reroll {counted(len(args.many('dice')), 'die', 'dice')}")

    def apply(self, play: Turn, args: Args) -> None:
        places = [int(at) for at in args.many("dice")]
        points.use(play, self.actor, self.advantage)
        faces = listed(str(self.hand.faces[at]) for at in places)
        self.tell(play, f"trusts to {self.advantage.name}, and rerolls {faces}.")
        throw_again(play, replace(self.hand, lucky=True), lifting=places)


class JoieDeVivre(_ByAdvantage):
    name = "joie-de-vivre"

    def withheld(self) -> str:
        return "It already applies to this roll." if self.hand.lifted else super().withheld()

    def apply(self, play: Turn, args: Args) -> None:
        rank = rank_in(play, play.world.heroes[self.actor], self.hand.skill)
        points.use(play, self.actor, self.advantage)
        hand = play.put(
            replace(self.hand, lifted=rank, stage="landed", throws=self.hand.throws + 1)
        )
        text = f"uses {self.advantage.name}: dice up to {rank} count as 10."
        play.log(text, who=play.name_of(self.actor), upshot=f"{counted(hand.raises, 'Raise')}.")


class AddDice(_OnHand):
    name = "add-dice"

    @property
    def dice(self) -> int:
        return 1 if self.actor in self.view.world.heroes else DANGER_DICE

    def label(self) -> str:
        dice = counted(self.dice, "die", "dice")
        return f"+{dice} for a {points.point_name(self.view, self.actor)}"

    def withheld(self) -> str:
        if self.hand.closed:
            return "Once a Round's Beats begin, points buy no more dice."
        return points.cannot_pay(self.view, self.actor) or _full(self.hand, self.dice)

    def _keener(self) -> dict[Advantage, int]:
        """Advantages, like Keen Sense, that add dice only because a point is spent."""
        hero, hand = self.view.world.heroes.get(self.actor), self.hand
        tags, found = Choices(hand.trait, hand.skill, points=1).tags, {}
        for each in hero.sheet.advantages if hero else ():
            with_point = (m for m in each.modifiers(ticked=True) if HERO_POINT in m.when)
            if each.id not in hand.extras and (dice := total(with_point, Stat.DICE, tags)):
                found[each] = dice
        return {} if _full(hand, 1 + sum(found.values())) else found

    def fields(self, args: Args) -> Iterator[Field]:
        for each, dice in self._keener().items():
            yield Toggle(each.id, f"{each.name} +{dice}", hint=each.text)

    def apply(self, play: Turn, args: Args) -> None:
        ticked = {each.id: dice for each, dice in self._keener().items() if args.toggle(each.id)}
        points.pay(play, self.actor)
        self.tell(play, f"spends a {points.point_name(play, self.actor)} on the roll.")
        hand = replace(self.hand, extras=(*self.hand.extras, *ticked))
        throw_again(play, hand, adding=self.dice + sum(ticked.values()))


class Gift(_OnHand):
    name = "gift"

    @property
    def piece(self) -> str:
        return f"{self.hand.id}:help"

    def label(self) -> str:
        return f"Help {self.view.name_of(self.hand.roller)}: a Hero Point for {GIFT_DICE} dice"

    def withheld(self) -> str:
        if self.hand.gift:
            return "A Hero can be given only one Hero Point on a Risk."
        return points.cannot_pay(self.view, self.actor) or _full(self.hand, GIFT_DICE)

    def apply(self, play: Turn, args: Args) -> None:
        points.pay(play, self.actor)
        self.tell(
            play, f"gives {play.name_of(self.hand.roller)} a Hero Point, worth {GIFT_DICE} dice."
        )
        hand = play.put(replace(self.hand, gift=True))
        if hand.open:
            throw_again(play, hand, adding=GIFT_DICE)


def for_sale(view: Sight, hand: Hand) -> int:
    """How many dice the GM could buy: natural 1s, or in the published game those unused."""
    if hand.roller not in view.world.heroes:
        return 0
    if view.world.core:
        return len(hand.grouping.unused)
    return 0 if hand.closed else hand.faces.count(1)


def dice_in_words(view: Sight, number: int) -> str:
    if view.world.core:
        return counted(number, "unused die", "unused dice")
    return counted(number, "die that shows 1", "dice that show 1")


def buy(play: Turn, hand: Hand, number: int) -> None:
    core = play.world.core
    lowest = sorted(
        range(len(hand.faces)), key=(hand.counted_faces if core else hand.faces).__getitem__
    )
    faces = tuple(face for at, face in enumerate(hand.faces) if at not in lowest[:number])
    hand = play.put(replace(hand, faces=faces, offered_to_gm=True, sold=True))
    points.gain(play, hand.roller, number if core else 1)
    points.gain(play, GM, number)
    what = dice_in_words(play, number)
    play.log(
        f"The GM buys {what} for {counted(number, 'Danger Point')}, and "
        f"{play.name_of(hand.roller)} gains {counted(number if core else 1, 'Hero Point')}.",
        upshot="" if core else f"{counted(hand.raises, 'Raise')}.",
    )


class Buy(_OnHand):
    name = "buy"

    def label(self) -> str:
        what = "unused dice" if self.view.world.core else "1s"
        return f"Buy {self.view.name_of(self.hand.roller)}'s {what}"

    def fields(self, args: Args) -> Iterator[Field]:
        if self.view.world.core and (most := for_sale(self.view, self.hand)) > 1:
            yield Number(
                "dice", "Dice", 1, most, most, hint="each is a Hero Point and a Danger Point"
            )

    def apply(self, play: Turn, args: Args) -> None:
        buy(play, self.hand, args.number("dice") or for_sale(play, self.hand))
