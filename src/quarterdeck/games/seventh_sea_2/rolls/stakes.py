"""The rules that a Risk and a Round share: stakes, spent Raises, contests and the outcome."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Self

from quarterdeck.sdk import Args, Choice, Field, Option, Prompt, joined, listed, named
from ..characters.skills import PROFESSION, family
from ..characters.wealth import earn_wealth
from ..combat.wounds import end_round, wound
from ..magic.blessings_and_curses import BLESSING, CURSE
from ..words import N_, _, counted, pgettext
from ..world import Play, Position, Result, World, events_in_words, suffering
from .hand import Engagement, Hand, hand_of

NOBODY = "nobody"
# No Consequence or Opportunity can have these names, since its text is stripped and never empty.
THE_WOUNDS, THE_HITS = "", " hits"
_HARM = {THE_WOUNDS: N_("the Wounds"), THE_HITS: N_("the Hits")}
MAKES_IT = N_("makes it", "after a name")
NO_RAISES = N_("has no Raises (the GM says what happens)", "after a name")

_LOSES_THE = {
    BLESSING: N_("loses the Blessing to the interruption", "after a name"),
    CURSE: N_("loses the Curse to the interruption", "after a name"),
}
_LAYS_A = {
    BLESSING: N_("lays a Blessing on {name}", "after a name"),
    CURSE: N_("lays a Curse on {name}", "after a name"),
}

# The Raises spent on each slot. A slot names a use and any target, such as "shield:ennio".
Spent = Mapping[str, int]


def stake_in_words(what: str) -> str:
    return str(_HARM[what]) if what in _HARM else _("“{text}”", text=what)


@dataclass(frozen=True)
class Stakes:
    intent: str = ""
    wounds: int = 0
    consequences: tuple[str, ...] = ()
    opportunities: tuple[str, ...] = ()
    # The Trait and Skill that the GM calls for, if any.
    trait: str = ""
    skill: str = ""
    # A Sequence's time limits: one of the stakes, such as `THE_WOUNDS`, and its Raises.
    limits: tuple[tuple[str, int], ...] = ()
    # The Hits that each Round of a Sequence costs each of the party's ships in it.
    hits: int = 0

    def limit_of(self, what: str) -> int:
        return dict(self.limits).get(what, 0)

    def deadline(self, what: str) -> str:
        """Return words to put after one of the stakes, such as " (until 2 Raises)", or ""."""
        if not (limit := self.limit_of(what)):
            return ""
        until = _("(until {raises})", raises=counted(limit, "Raise"))
        return joined((" ", until), "")

    def after(self, lapsed: Collection[str]) -> Self:
        """Return the next Round's stakes. Wounds and Hits come again, but a timed event is over."""
        over = set(lapsed) - _HARM.keys()
        return replace(
            self,
            consequences=tuple(each for each in self.consequences if each not in over),
            opportunities=tuple(each for each in self.opportunities if each not in over),
            limits=tuple((what, raises) for what, raises in self.limits if what not in over),
        )

    @property
    def price(self) -> int:
        """The number of Raises that it takes to avoid every Wound and Consequence."""
        return self.wounds + len(self.consequences)

    @property
    def price_in_words(self) -> str:
        """A sentence that gives the price, or "" if there is nothing to avoid."""
        return (
            _(
                "It takes {raises} to avoid {stakes}.",
                raises=counted(self.price, "Raise"),
                stakes=self,
            )
            if self.price
            else ""
        )

    @property
    def cost_in_words(self) -> str:
        return _("It costs {stakes}.", stakes=self) if self.price else _("It costs nothing.")

    def __str__(self) -> str:
        harm = [(counted(self.wounds, "Wound"), THE_WOUNDS)] if self.wounds else []
        harm += ((stake_in_words(each), each) for each in self.consequences)
        return listed(joined((words, self.deadline(key)), "") for words, key in harm)


@dataclass(frozen=True, kw_only=True)
class RiskOrRound(Engagement):
    stakes: Stakes
    # The stakes that the GM has set for single Heroes, in place of the shared ones.
    own_stakes: Mapping[str, Stakes] = field(default_factory=dict)
    # The characters whose Intents oppose each other, and the winner if the GM broke a tie.
    rivals: tuple[str, ...] = ()
    victor: str = ""
    spending: Mapping[str, Spent] = field(default_factory=dict)
    # The Wounds that Brute Squads are about to deal to each Hero.
    threats: Mapping[str, int] = field(default_factory=dict)
    # The Wounds that each character has already taken, before the Round is resolved.
    landed: Mapping[str, int] = field(default_factory=dict)
    # Raises that Heroes have held back, to shield a friend or to answer attacks.
    held: Mapping[str, int] = field(default_factory=dict)
    # The Wounds that the GM's corrections add to those coming at each character, or take away.
    corrected: Mapping[str, int] = field(default_factory=dict)
    # The character whom the GM has put next, ahead of the usual order.
    next_up: str = ""
    # Whether this is a search for work, in which a Profession earns Wealth.
    for_wages: bool = False
    # The stakes whose time limits have run out in this Round.
    lapsed: tuple[str, ...] = ()

    @property
    def contenders(self) -> tuple[str, ...]:
        return self.rivals

    def rival_names(self, view: Position) -> list[str]:
        return [view.name_of(id) for id in self.rivals]

    def has_lapsed(self, *, hits: bool = False) -> bool:
        """Return whether it is too late to avoid the shared Wounds, or the Hits."""
        return (THE_HITS if hits else THE_WOUNDS) in self.lapsed

    def harm_deadline(self, *, hits: bool = False) -> str:
        return self.stakes.deadline(THE_HITS if hits else THE_WOUNDS)

    def stakes_for(self, view: Position, id: str) -> Stakes:
        """Return a character's stakes. Only Heroes who are rolling face Consequences."""
        if id in view.world.heroes and any(hand.roller == id for hand in self.hands(view)):
            return self.own_stakes.get(id, self.stakes)
        return Stakes(self.stakes.intent)

    def only_brutes(self, view: Position) -> bool:
        """Return whether this is a Quickstart fight against Brutes, with no foe who rolls."""
        world = view.world
        squads = [] if world.published else [id for id in self.cast if id in world.squads]
        rollers = [hand.roller for hand in self.hands(view)] if squads else []
        return any(all(world.are_opposed(squad, id) for id in rollers) for squad in squads)

    def turn_order(self, view: Position) -> list[Hand]:
        """Return the hands that have Raises left, in the order that they will next act."""
        waiting = (hand for hand in self.hands(view) if hand.ready and hand.left)
        return sorted(waiting, key=lambda h: (h.roller != self.next_up, self.rank(view, h)))

    def rank(self, view: Position, hand: Hand) -> tuple[int, ...]:
        """Return a hand's sort key for the turn order. The most Raises go first."""
        return (-hand.left,)

    def takes_turns(self, view: Position) -> bool:
        """Return whether the order in which the characters spend their Raises matters."""
        return self.goes_by_beats(view)

    def can_hold_back(self, view: Position, id: str) -> bool:
        return False

    def holding(self, view: Position, id: str, unspent: int) -> Self:
        if unspent and self.can_hold_back(view, id):
            return replace(self, held={**self.held, id: self.held.get(id, 0) + unspent})
        return self

    def spent_by(self, id: str, slot: str) -> int:
        return self.spending.get(id, {}).get(slot, 0)

    def spent_on(self, slot: str) -> int:
        return sum(spent.get(slot, 0) for spent in self.spending.values())

    def with_spending(self, id: str, spent: Spent) -> Self:
        before = self.spending.get(id, {})
        after = {slot: before.get(slot, 0) + spent.get(slot, 0) for slot in (*before, *spent)}
        return replace(self, spending={**self.spending, id: after})

    def with_landed(self, id: str, wounds: int) -> Self:
        return replace(self, landed={**self.landed, id: self.landed.get(id, 0) + wounds})

    def wounds_for(self, view: Position, id: str) -> int:
        """Return the Wounds that are coming at a character, or the Hits at a ship."""
        return max(0, self._wound_balance(view, id))

    def with_wounds_for(self, view: Position, id: str, wounds: int) -> Self:
        """Return this scene, corrected so that exactly this many Wounds are coming at someone."""
        change = self.corrected.get(id, 0) + wounds - self._wound_balance(view, id)
        return replace(self, corrected={**self.corrected, id: change})

    def aimed_at(self, id: str) -> int:
        dealt = sum(self.spent_on(f"{use}:{id}") for use in ("wound", "shoot", "hit"))
        return dealt + self.corrected.get(id, 0)

    def is_interrupted(self, witch: str) -> bool:
        return self.spent_on(f"interrupt:{witch}") > 0

    def cost_to(self, view: Position, id: str) -> int:
        """Return the Wounds, or a ship's Hits, that come without anyone spending a Raise."""
        return self.stakes_for(view, id).wounds

    def _wound_balance(self, view: Position, id: str) -> int:
        coming = self.cost_to(view, id) + self.threats.get(id, 0) + self.aimed_at(id)
        stopped = self.spent_by(id, "avoid") + self.spent_on(f"shield:{id}")
        return coming - stopped - self.landed.get(id, 0)

    def consequences_for(self, view: Position, id: str) -> dict[str, str]:
        """Return the text of a character's Consequences that can still be overcome, by slot."""
        numbered = enumerate(self.stakes_for(view, id).consequences)
        slots = {f"overcome:{id}:{n}": text for n, text in numbered if text not in self.lapsed}
        return {slot: text for slot, text in slots.items() if not self.spent_on(slot)}

    @property
    def leaders(self) -> list[str]:
        """The ids of the rivals who have spent the most Raises on their Intent."""
        bids = {id: self.spent_by(id, "intent") for id in self.rivals}
        return [id for id, bid in bids.items() if bid and bid == max(bids.values())]

    @property
    def undecided(self) -> bool:
        return len(self.leaders) > 1 and not self.victor

    def made_it(self, id: str) -> bool:
        if id in self.rivals:
            return id == self.victor or self.leaders == [id]
        return self.spent_by(id, "intent") > 0

    def earns_wages(self, hand: Hand) -> bool:
        return self.for_wages and family(hand.skill) == PROFESSION and not hand.fails

    def verdict(self, view: Position, hand: Hand) -> str:
        if not hand.expr:
            return pgettext("after a name", "can't act")
        if not hand.raises:
            return str(NO_RAISES)
        made_it = self.made_it(hand.roller)
        if hand.roller not in self.rivals:
            return str(MAKES_IT) if made_it else pgettext("after a name", "doesn't make it")
        if made_it:
            return pgettext("after a name", "wins the contest")
        return pgettext("after a name", "loses the contest")

    def resolve(self, play: Play) -> list[Result]:
        """Apply Wounds, Consequences and Sorte, and return a result for each character affected."""
        hands = {hand.roller: hand for hand in self.hands(play)}
        results = []
        for id in (*play.world.heroes, *play.world.villains):
            hand, wounds = hands.get(id), self.wounds_for(play, id)
            parts = list(filter(None, [self.verdict(play, hand)])) if hand else []
            chances = enumerate(self.stakes_for(play, id).opportunities)
            parts += [
                pgettext("after a name", "seizes “{text}”", text=text)
                for n, text in chances
                if self.spent_by(id, f"seize:{n}")
            ]
            parts += map(suffering, self.consequences_for(play, id).values())
            thread = hand.thread if hand and hand.expr else None
            if thread and self.is_interrupted(id):
                parts.append(str(_LOSES_THE[thread.weave]))
                thread = None
            if parts:
                play.log(events_in_words(play.name_of(id), parts))
            if thread:
                thread.lay(play, id, self.spent_by(id, "weave"))
                parts.append(_(_LAYS_A[thread.weave], name=play.name_of(thread.target)))
            if hand and self.earns_wages(hand) and self.made_it(id):
                parts.append(earn_wealth(play, id, 1 + self.spent_by(id, "wealth")))
            elif hand and self.for_wages and self.made_it(id):
                play.log(
                    _(
                        "{who} earns no Wealth, because that takes a Profession.",
                        who=play.name_of(id),
                    )
                )
            if (harm := wounds + self.landed.get(id, 0)) or hand:
                dice = hand.grouping if hand else None
                results.append(Result(play.name_of(id), tuple(parts), harm, dice))
                self.land_wounds(play, id, wounds)
        return results

    def land_wounds(self, play: Play, id: str, wounds: int) -> None:
        wound(play, id, wounds)

    def skip(self, play: Play, actor: str) -> None:
        if hand := hand_of(play, actor):
            play.put(replace(hand, closed=True, done=True))

    def wind_up(self, play: Play) -> None:
        end_round(play, self.cast)


class BreakTie(Prompt[World, RiskOrRound]):
    name = "break-tie"
    title = N_("The contest is tied. Who gets their way?")

    @property
    def turn(self) -> str:
        return "".join(hand.id for hand in self.procedure.hands(self.view)[:1])

    def fields(self, args: Args) -> Iterator[Field]:
        tied = named(self.view, self.procedure.leaders)
        yield Choice("victor", _("Victor"), (*tied, Option(NOBODY, _("Nobody"))), decisive=True)

    def apply(self, play: Play, args: Args) -> None:
        victor = args.text("victor")
        if victor == NOBODY:
            play.log(_("The GM breaks the tie: nobody gets their way."))
        else:
            play.log(_("The GM breaks the tie in favour of {name}.", name=play.name_of(victor)))
        play.put(replace(self.procedure, victor=victor))
