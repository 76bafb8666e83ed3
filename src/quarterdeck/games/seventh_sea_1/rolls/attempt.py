"""The procedure for one roll: calling Raises, rolling, and adding Drama Dice after a miss."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal

from quarterdeck.sdk import (
    GM,
    Args,
    Decision,
    Move,
    Option,
    Procedure,
    Prompt,
    Roll,
    ShownDie,
    about,
    listed,
    percent,
    roll,
    tell,
)
from ..ships.ship import POSTS
from ..words import N_, _, counted, ngettext
from ..world import CheckKind, MadeRoll, Play, Position, World
from .calling_raises import Call, Rolling, read_call
from .drama_dice import drama_pools, holds_murder_die, spend_on_roll, spendable
from .roll_and_keep import MOST_ROLLED, Terms, chance, rulings_on, with_modifiers
from .rulings import ONE_ROLL

LATE_DRAMA, _FORGOTTEN = "drama", "forgotten"
_STAND, _NEVER = "stand", "never"
_ROLLS = N_("{who} rolls {dice} {purpose}.")
_ROLLS_WITH_RAISES = N_("{who} rolls {dice} {purpose}, with {raises}.")


@dataclass(frozen=True, kw_only=True)
class Attempt(Procedure[World]):
    """One roll by one actor. When it finishes, its parent reads `total` and `made`."""

    kind = "attempt"
    title = N_("roll")

    terms: Terms
    # A tag that the parent procedure sets, to tell its rolls apart.
    purpose: str = ""
    stage: Literal["calling", "rolling", "landed"] = "calling"
    raises: int = 0
    drama: int = 0
    murder: bool = False
    total: int = 0
    # In a contest, the rival's total that this roll has to beat.
    rival: int | None = None
    # The pool's kept dice, which are unknown if only the total was typed in.
    kept_dice: tuple[int, ...] = ()
    # Of the forgotten dice that are being rolled, how many are kept whatever they show.
    forgotten_kept: int = 0

    @property
    def tn(self) -> int:
        return self.terms.target(self.raises)

    @property
    def made(self) -> bool:
        return self.terms.tn is None or self.total >= self.tn

    @property
    def missed_by(self) -> int:
        return 0 if self.made else self.tn - self.total

    @property
    def short_by(self) -> int:
        if self.rival is None:
            return self.missed_by
        return max(self.missed_by, self.rival + (0 if self.terms.wins_ties else 1) - self.total)

    def moves(self, view: Position) -> Iterator[Move[World]]:
        if self.stage == "calling":
            yield CallRaises(view, self.terms.roller, self)
        elif self.stage == "landed":
            yield AddDrama(view, self.terms.roller, self)

    def advance(self, play: Play) -> None:
        roller = self.terms.roller
        if self.stage == "calling":
            # Players always start their own rolls. The GM is asked only if Raises can be called.
            if play.seat_of(roller) == GM and not self.terms.raises:
                self.throw(play, Call())
        elif self.stage == "landed":
            standing = play.standing_answer(roller, LATE_DRAMA)
            if self.short_by <= 0 or standing is False or not drama_pools(play, self.terms):
                play.finish(self)
            elif standing:
                self.add_drama(play)

    def throw(self, play: Play, call: Call) -> None:
        terms = call.applied_to(with_modifiers(play, self.terms))
        if used := [each for each in rulings_on(play, terms) if each.until == ONE_ROLL]:
            play.revoke(used.__contains__)
        if (person := play.world.person_at(terms.roller)) and person.between_adventures:
            play.amend_character(person.id, between_adventures=False)
        drama = min(call.drama, spendable(play, terms))
        for __ in range(drama):
            spend_on_roll(play, terms)
        murder = call.murder and holds_murder_die(play.world, terms)
        attempt = replace(
            self, terms=terms, stage="rolling", raises=call.raises, drama=drama, murder=murder
        )
        expr = terms.expr(drama, murder)
        label = _("Roll {dice} {purpose}", dice=expr, purpose=terms.what)
        play.start(Roll[World](roller=terms.roller, expr=expr, label=label), play.put(attempt))

    def add_drama(self, play: Play, pool: str = "") -> None:
        spend_on_roll(play, self.terms, pool)
        die = Roll[World](
            roller=self.terms.roller, expr="1k1", label=_("Roll the Drama Die"), purpose=LATE_DRAMA
        )
        play.start(die, play.put(replace(self, stage="rolling", drama=self.drama + 1)))

    def add_forgotten_dice(self, play: Play, unkept: int, kept: int) -> None:
        """Roll dice that were left out. As in any pool, those past the tenth are kept."""
        count, pool = unkept + kept, self.terms.rolled.total
        free = max(0, pool + unkept - MOST_ROLLED, self.terms.kept - pool)
        dice = Roll[World](
            roller=self.terms.roller,
            expr=f"{count}k{count}{'' if self.terms.explodes else 'n'}",
            label=_("Roll {dice}", dice=counted(count, "forgotten die", "forgotten dice")),
            purpose=_FORGOTTEN,
            die_by_die=True,
        )
        terms = self.terms.with_dice(_("forgotten dice"), unkept)
        waiting = replace(self, terms=terms, forgotten_kept=kept + min(unkept, free))
        play.start(dice, play.put(replace(waiting, stage="rolling")))

    def _count_forgotten_dice(self, play: Play, child: Roll[World]) -> None:
        """The first dice are the kept ones. Each of the others can replace a lower kept die."""
        values = [die.value for die in roll(child.expr, faces=child.faces).terms[0].dice]
        added, rivals = values[: self.forgotten_kept], values[self.forgotten_kept :]
        best = sorted((*self.kept_dice, *rivals), reverse=True)[: len(self.kept_dice)]
        gained = sum(added) + sum(best) - sum(self.kept_dice)
        total = self.total + gained
        landed = play.put(replace(self, stage="landed", total=total, kept_dice=tuple(best)))
        text = _(
            "{who} rolls {faces} for what was forgotten, which adds {number}.",
            who=play.world.roller_name(self.terms.roller),
            faces=listed(map(str, values)),
            number=gained,
        )
        tell(play, text, landed.verdict, dice=map(ShownDie, values))

    def announce_again(self, play: Play) -> None:
        who = play.world.roller_name(self.terms.roller)
        tell(
            play,
            _("{who} has the roll {purpose} judged again.", who=who, purpose=self.terms.what),
            self.verdict,
        )

    def resume(self, play: Play, child: Procedure[World]) -> None:
        if not isinstance(child, Roll):
            return
        if child.purpose == _FORGOTTEN:
            self._count_forgotten_dice(play, child)
            return
        landed = replace(self, stage="landed", total=self.total + child.total)
        rolled = roll(child.expr, faces=child.faces) if child.faces else None
        if rolled and not child.purpose:
            kept = (die.value for die in rolled.terms[0].dice if die.fate == "kept")
            landed = replace(landed, kept_dice=tuple(kept))
        play.put(landed)
        who = play.world.roller_name(self.terms.roller)
        if child.purpose == LATE_DRAMA:
            text = _("{who} adds a Drama Die: {total}.", who=who, total=child.total)
            looks, working = ["drama"], ""
        else:
            told, raises = (
                _ROLLS_WITH_RAISES if self.raises else _ROLLS,
                counted(self.raises, "Raise"),
            )
            text = _(told, who=who, dice=child.expr, purpose=self.terms.what, raises=raises)
            looks = ["kept", "drama", "murder"] if self.drama else ["kept", "murder"]
            working = (
                f"{about(self.terms.rolled, rolled.working) if rolled else self.terms.rolled}."
            )
            if self.terms.bonus.parts:
                working += " " + _("To the total: {bonuses}.", bonuses=self.terms.bonus.signed)
        if play.has_hidden_numbers(self.terms.roller):
            working = ""
        dice = (
            ShownDie(die.value, look if die.fate == "kept" else "dropped")
            for term, look in zip(rolled.terms if rolled else (), looks, strict=False)
            for die in sorted(term.dice, key=lambda die: -die.value)
        )
        kept_first = sorted(dice, key=lambda die: die.look == "dropped")
        tell(play, text, landed.verdict, dice=kept_first, working=working)

    def wind_up(self, play: Play) -> None:
        if not self.parent and self.stage == "landed":
            self.remember(play)

    def remember(
        self, play: Play, check: CheckKind = "", source: str = "", rating: int = 0
    ) -> None:
        """Keep this as its roller's last roll, which the GM can still correct."""
        if play.quiet:
            return
        terms = self.terms
        made = MadeRoll(
            roller=terms.roller,
            what=terms.what,
            rolled=terms.rolled.total,
            kept=terms.kept,
            explodes=terms.explodes,
            tn=terms.target(0),
            raises=self.raises,
            total=self.total,
            kept_dice=self.kept_dice,
            check=check,
            source=source,
            rating=rating,
        )
        play.amend(last_rolls={**play.world.last_rolls, terms.roller.partition(":")[0]: made})

    @property
    def verdict(self) -> str:
        if self.terms.tn is None:
            return f"{self.total}."
        if self.made:
            return _("{total} makes TN {tn}.", total=self.total, tn=self.tn)
        return _("{total} misses TN {tn}.", total=self.total, tn=self.tn)


def ask_for(
    play: Play, terms: Terms, parent: Procedure[World] | None = None, purpose: str = ""
) -> Attempt:
    """Start a roll that waits for its roller to call any Raises."""
    return play.start(Attempt(terms=terms, purpose=purpose), parent)


def roll_now(
    play: Play,
    terms: Terms,
    call: Call,
    parent: Procedure[World] | None = None,
    purpose: str = "",
) -> None:
    ask_for(play, terms, parent, purpose).throw(play, call)


class CallRaises(Prompt[World, Attempt], Rolling):
    name = "call"
    tip = N_("5k3 means roll five dice and add up the best three. The total must reach the TN.")

    def label(self) -> str:
        prompt = _("Roll {purpose}", purpose=self.procedure.terms.what)
        return at_post(self.world, self.actor, prompt)

    def terms(self, args: Args) -> Terms:
        return self.procedure.terms

    def stakes(self, args: Args) -> str:
        return self.procedure.terms.peril

    def apply(self, play: Play, args: Args) -> None:
        self.procedure.throw(play, read_call(args))


def at_post(world: World, actor: str, prompt: str) -> str:
    """Head a prompt with the post that is asked, and with its ship unless a Hero is."""
    if not (ship := world.ship_of(actor)):
        return prompt
    title = next(duty.title for post, duty in POSTS.items() if ship.at(post) == actor)
    if world.character_at(actor) not in world.heroes:
        return _("{ship}'s {post}: {prompt}", ship=ship.name, post=title, prompt=prompt)
    if world.person_at(actor):
        return _("{post}: {prompt}", post=title, prompt=prompt)
    return _("{post} (the crew): {prompt}", post=title, prompt=prompt)


class AddDrama(Decision[World, Attempt]):
    name = "drama"
    tip = N_("A Drama Die adds to the total. Heroes get more for daring, and with each adventure.")

    @property
    def turn(self) -> str:
        return str(self.procedure.drama)

    def label(self) -> str:
        return _("{number} short. Add a Drama Die?", number=self.procedure.short_by)

    def hint(self) -> str:
        attempt = self.procedure
        enough = percent(chance("1k1", attempt.short_by))
        told = N_("You rolled {total} {purpose}.")
        if attempt.rival is not None:
            told = N_("You rolled {total} {purpose}, against their {rival_total}.")
        rolled = _(told, total=attempt.total, purpose=attempt.terms.what, rival_total=attempt.rival)
        odds = _("One die is enough {chance} of the time.", chance=enough)
        step = attempt.terms.peril_step
        if step and attempt.missed_by >= step:
            helps = percent(chance("1k1", attempt.missed_by % step + 1))
            odds = _(
                "One die is enough {chance} of the time, "
                "and lessens the harm {lessens} of the time.",
                chance=enough,
                lessens=helps,
            )
        return f"{rolled} {odds} {attempt.terms.peril}".strip()

    def options(self) -> Iterator[Option]:
        yield Option(_STAND, _("Let it stand"))
        for pool in drama_pools(self.view, self.procedure.terms):
            yield Option(pool.id, pool.button, ngettext("{n} left", "{n} left", pool.dice))
        if self.view.seat_of(self.actor) == self.view.seat:
            yield Option(_NEVER, _("Let it stand, and stop asking"), rare=True)

    def decide(self, play: Play, choice: str) -> None:
        if choice == _NEVER:
            play.amend_seat(standing={**play.seats[play.seat].standing, LATE_DRAMA: False})
        if choice in (_STAND, _NEVER):
            play.log(_("{who} lets the roll stand.", who=play.world.roller_name(self.actor)))
            play.finish(self.procedure)
        else:
            self.procedure.add_drama(play, choice)
