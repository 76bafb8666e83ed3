"""Damage to a ship: superficial hits, the hull check, critical hits and sinking."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace

from quarterdeck.sdk import (
    Allocation,
    Args,
    Choice,
    Field,
    Move,
    Option,
    Preview,
    Procedure,
    Prompt,
    Slot,
    about,
    tell,
    term,
)
from ..characters.character import FailedCheck
from ..characters.sheet import TRAITS
from ..combat.correctable_lines import (
    forget_lines,
    forget_old_blows,
    is_taken_from,
    latest_line,
    mark_blow,
)
from ..combat.taking_back import LightHarm, rejoin_fight
from ..combat.wounds import MOST_WOUNDS
from ..rolls.attempt import Attempt, ask_for, at_post
from ..rolls.roll_and_keep import HULL_CHECK, Terms, one
from ..words import N_, _, counted, ngettext
from ..world import Play, Position, World
from .ship import HULL, PARTS, Ship

# The keys of the adjustments that correct a line of the log about superficial hits.
SUPERFICIAL, REPAIRED = "superficial", "repaired"
_MISS_PER_EXTRA_HIT = 10
_SUPERFICIAL_HITS = LightHarm(
    "superficial",
    "superficial hit",
    N_("{who} no longer has those superficial hits."),
    N_("{who} made that hull check after all, and keeps {harm}."),
)
_AT_ZERO = {
    "Brawn": N_("Her guns are silenced."),
    "Finesse": N_("She is adrift."),
    "Wits": N_("Her rudder is shot away."),
    "Panache": N_("Her masts are down."),
}


def critical(trait: str) -> str:
    """Return the key of the adjustment that corrects critical hits on this Trait."""
    return f"critical-{trait.lower()}"


def critical_hits_for(missed_by: int) -> int:
    return 1 + missed_by // _MISS_PER_EXTRA_HIT if missed_by > 0 else 0


@dataclass(frozen=True, kw_only=True)
class ShipDamage(Procedure[World]):
    """One lot of damage to a ship: her hull check, then placing the critical hits on her Traits."""

    kind = "pounding"
    title = N_("hull check")

    ship: str
    # The Traits that the first critical hits must fall on, in order.
    forced: tuple[str, ...] = ()
    unplaced: int = 0
    # The superficial hits that this blow dealt, and its number in the log.
    hits: int = 0
    blow: int = 0

    def resume(self, play: Play, child: Procedure[World]) -> None:
        if isinstance(child, Attempt) and not child.made:
            ship, hits = play.world.ships[self.ship], critical_hits_for(child.missed_by)
            cleared = counted(ship.superficial, "superficial hit")
            play.log(
                _(
                    "{who} has {critical_hits} in place of {cleared}.",
                    who=ship.name,
                    critical_hits=counted(hits, "critical hit"),
                    cleared=cleared,
                )
            )
            failed = FailedCheck(ship.superficial, child.total, _MISS_PER_EXTRA_HIT, hits)
            play.amend_character(self.ship, superficial=0, last_check=failed)
            child.remember(play, check="harm")
            play.put(replace(self, unplaced=hits))

    def advance(self, play: Play) -> None:
        if not play.is_idle(self):
            return
        ship = play.world.ships[self.ship]
        open_to_hits = [trait for trait in TRAITS if ship.room(trait)]
        if not (self.unplaced and open_to_hits):
            play.finish(self)
        elif self.forced:
            first, *rest = self.forced
            replace(self, forced=tuple(rest)).place_hits(play, {first: 1})
        elif len(open_to_hits) == 1:
            self.place_hits(play, {open_to_hits[0]: self.unplaced})

    def moves(self, view: Position) -> Iterator[Move[World]]:
        if self.unplaced and view.is_idle(self):
            yield PlaceHits(view, view.world.ships[self.ship].at("carpenter"), self)

    def place_hits(self, play: Play, wanted: Mapping[str, int]) -> None:
        """Put critical hits on Traits. Hits that a Trait has no room for stay unplaced."""
        left = self.unplaced
        for trait, hits in wanted.items():
            ship = play.world.ships[self.ship]
            if hits := min(hits, ship.room(trait)):
                left -= hits
                ship = replace(ship, hits={**ship.hits, trait: ship.hits.get(trait, 0) + hits})
                play.put_character(ship)
                gone = "" if ship.trait(trait) else _AT_ZERO.get(trait, "")
                text = _(
                    "{who} takes {critical_hits} to the {part}.",
                    who=ship.name,
                    critical_hits=counted(hits, "critical hit"),
                    part=PARTS[trait],
                )
                tell(play, text, f"{term(trait)} {ship.trait(trait)}. {gone}".strip())
                play.correctable(critical(trait), ship.id, hits)
                play.highlight()
                if self.hits and (failed := ship.last_check):
                    traits = (*failed.traits, *[trait] * hits)
                    failed = replace(
                        failed, traits=traits, lines=(*failed.lines, latest_line(play))
                    )
                    play.amend_character(ship.id, last_check=failed)
        play.put(replace(self, unplaced=left))
        check_for_sinking(play, self.ship)


def check_for_sinking(play: Play, id: str) -> None:
    ship = play.world.ships[id]
    if ship.sinking is None and ship.is_foundering(all_hits=play.world.options.all_hits_sink):
        play.amend_character(id, sinking=ship.rounds_to_sink)
        tell(
            play,
            _("{who} is sinking.", who=ship.name),
            _("She has {rounds}.", rounds=counted(ship.rounds_to_sink, "round")),
        )


def count_down_sinking(play: Play, id: str) -> None:
    """Take one round off the time that a sinking ship has left. Other ships are unaffected."""
    if rounds := play.world.ships[id].sinking:
        play.amend_character(id, sinking=rounds - 1)
        if rounds > 1:
            left = counted(rounds - 1, "round")
            tell(play, _("{who} has {rounds} left afloat.", who=play.name_of(id), rounds=left))
        else:
            tell(play, _("{who} goes down.", who=play.name_of(id)))


def damage_ship(
    play: Play, parent: Procedure[World] | None, id: str, damage: int, forced: Iterable[str] = ()
) -> None:
    ship = play.world.ships[id]
    if damage <= 0:
        return
    if not ship.superficial:
        forget_old_blows(play, id, SUPERFICIAL)
    superficial = min(MOST_WOUNDS, ship.superficial + damage)
    play.amend_character(id, superficial=superficial)
    tell(play, _("{who} takes {harm}.", who=ship.name, harm=counted(damage, "superficial hit")))
    blow = mark_blow(play, SUPERFICIAL, id, damage)
    play.highlight("broadside")
    dice = max(1, ship.trait(HULL))
    check = Terms(
        roller=ship.at("carpenter"),
        what=_("for the hull check"),
        rolled=one(_("Ship's Resolve"), dice),
        kept=dice,
        tn=one(_("superficial hits"), superficial),
        tags=(HULL_CHECK,),
        peril=_(
            "A miss is a critical hit, and another for each {step} short.", step=_MISS_PER_EXTRA_HIT
        ),
        peril_step=_MISS_PER_EXTRA_HIT,
    )
    pounding = ShipDamage(ship=id, forced=tuple(forced), hits=damage, blow=blow)
    ask_for(play, check, play.start(pounding, parent))


def waiting_hull_check(view: Position, id: str) -> tuple[ShipDamage, Attempt] | None:
    """Return this ship's latest hull check that is not yet settled, with its roll."""
    blows = (each for each in reversed(view.running(ShipDamage)) if each.ship == id)
    return next(((blow, roll) for blow in blows for roll in view.children(blow, Attempt)), None)


def _change_waiting_hits(play: Play, damage: ShipDamage, check: Attempt, change: int) -> None:
    carried = play.world.ships[damage.ship].superficial
    if (unchecked := min(carried, damage.hits + change)) <= 0:
        play.cancel(damage)
        return
    play.put(replace(damage, hits=unchecked))
    play.put(replace(check, terms=replace(check.terms, tn=one(_("superficial hits"), carried))))


def damage_ship_more(play: Play, id: str, hits: int) -> None:
    """Deal superficial hits that were left out. If a hull check is waiting, they join it."""
    if not (waiting := waiting_hull_check(play, id)):
        damage_ship(play, None, id, hits)
        return
    ship = play.world.ships[id]
    play.amend_character(id, superficial=min(MOST_WOUNDS, ship.superficial + hits))
    tell(play, _("{who} takes {harm} more.", who=ship.name, harm=counted(hits, "superficial hit")))
    mark_blow(play, SUPERFICIAL, id, hits, waiting[0].blow)
    _change_waiting_hits(play, *waiting, hits)


def take_back_superficial_hits(play: Play, id: str, amount: int) -> None:
    """Remove superficial hits. Any that became critical hits have their check judged again."""
    failed = play.world.ships[id].last_check
    checked = _SUPERFICIAL_HITS.take_back(play, id, amount, failed)
    if waiting := waiting_hull_check(play, id):
        _change_waiting_hits(play, *waiting, -amount if is_taken_from(play, waiting[0].blow) else 0)
    if checked and failed:
        judge_hull_check(play, id, replace(failed, harm=max(0, failed.harm - checked)))


def judge_hull_check(play: Play, id: str, failed: FailedCheck) -> None:
    """Judge a missed check again, now that it has fewer superficial hits or a higher total."""
    deserved = critical_hits_for(failed.harm - failed.total)
    for damage in play.running(ShipDamage):
        if damage.ship == id and damage.hits and damage.unplaced:
            play.put(replace(damage, unplaced=max(0, deserved - len(failed.traits))))
    for trait, hits in Counter(failed.traits[deserved:]).items():
        forget_lines(play, failed.lines)
        take_back_critical_hits(play, id, trait, hits)
    failed = replace(failed, cost=deserved, traits=failed.traits[:deserved])
    play.amend_character(id, last_check=failed if deserved else None)
    if failed.harm and not deserved:
        _SUPERFICIAL_HITS.keep(play, id, failed.harm)


def take_back_critical_hits(play: Play, id: str, trait: str, amount: int) -> None:
    ship = play.world.ships[id]
    hits = min(amount, ship.hits.get(trait, 0))
    text = _(
        "{who} is rid of {critical_hits} to the {part}.",
        who=ship.name,
        critical_hits=counted(hits, "critical hit"),
        part=PARTS[trait],
    )
    tell(play, text, mend_critical_hits(play, id, trait, hits))
    if ship.adrift and not (ship.struck or play.world.ships[id].adrift):
        play.amend_character(id, captor=None)
    rejoin_fight(play, id)


def mend_critical_hits(play: Play, id: str, trait: str, mended: int) -> str:
    """Remove critical hits from a Trait, and return the log's words for how the ship is now."""
    ship = play.world.ships[id]
    hits = {**ship.hits, trait: ship.hits.get(trait, 0) - mended}
    ship = replace(ship, hits={each: left for each, left in hits.items() if left}, last_check=None)
    sinking = ship.is_foundering(all_hits=play.world.options.all_hits_sink)
    play.put_character(replace(ship, sinking=ship.sinking if sinking else None))
    saved = _("She has stopped sinking.") if ship.sinking is not None and not sinking else ""
    return f"{term(trait)} {ship.trait(trait)}. {saved}".strip()


def patch_up(play: Play, id: str, hits: int) -> None:
    ship = play.world.ships[id]
    left = max(0, ship.superficial - hits)
    play.amend_character(id, superficial=left, last_check=None)
    hits_left = counted(left, "superficial hit")
    tell(play, _("{who} is patched up: **{hits} left.**", who=ship.name, hits=hits_left))
    play.correctable(REPAIRED, id, ship.superficial - left)


class PlaceHits(Prompt[World, ShipDamage]):
    name = "place-hits"
    tip = N_(
        "Each critical hit takes 1 from a Trait until she is refitted. Choose what she can spare."
    )

    @property
    def turn(self) -> str:
        return str(self.procedure.unplaced)

    @property
    def ship(self) -> Ship:
        return self.world.ships[self.procedure.ship]

    def label(self) -> str:
        hits = counted(self.procedure.unplaced, "critical hit")
        return at_post(self.world, self.actor, _("Place {critical_hits}", critical_hits=hits))

    def fields(self, args: Args) -> Iterator[Field]:
        ship, hits = self.ship, self.procedure.unplaced
        traits = [trait for trait in TRAITS if ship.room(trait)]
        sturdiest = max(traits, key=ship.trait)
        if self.world.options.spread_hits and hits > 1:
            slots = (
                Slot(t, about(PARTS[t], f"{term(t)} {ship.trait(t)}"), ship.room(t)) for t in traits
            )
            usual = {sturdiest: min(hits, ship.room(sturdiest))}
            yield Allocation("hits", _("Critical hits"), hits, tuple(slots), usual)
        else:
            options = tuple(Option(t, PARTS[t], self._effect(t, hits)) for t in traits)
            yield Choice("trait", _("Where"), options, sturdiest, decisive=True)

    def _effect(self, trait: str, hits: int) -> str:
        ship = self.ship
        after = max(0, ship.trait(trait) - hits)
        warning = "" if after else str(_AT_ZERO.get(trait, ""))
        all_hits = self.world.options.all_hits_sink
        if (trait == HULL or all_hits) and ship.sinking is None:
            spare = ship.hits_to_sink(all_hits=all_hits) - hits
            sinks = ngettext("{n} more would sink her.", "{n} more would sink her.", spare)
            warning += " " + (sinks if spare > 0 else _("She starts to sink."))
        return f"{term(trait)} {ship.trait(trait)} → {after}. {warning.strip()}".strip()

    def preview(self, args: Args) -> Preview:
        if "hits" not in args:
            return Preview(_("Take it on the {part}", part=PARTS[args.text("trait")]))
        return Preview(_("Place them"), against="" if args["hits"] else _("Place at least one."))

    def apply(self, play: Play, args: Args) -> None:
        wanted = args.allocation("hits") or {args.text("trait"): self.procedure.unplaced}
        self.procedure.place_hits(play, wanted)
