"""Free rolls, which no rule asks for: from the sheet, called for by the GM, or contested."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from quarterdeck.sdk import (
    GM,
    SCENE,
    Args,
    Choice,
    Field,
    Many,
    Move,
    OnActor,
    Option,
    Tally,
    listed,
    named,
    own_skills,
    tell,
    term,
)
from ..characters.character import Person
from ..characters.names import knack_name
from ..characters.sheet import TRAITS, usual_trait
from ..words import N_, _
from ..world import PersonMove, Play, Position, World, people_in_play
from .attempt import Attempt, ask_for, roll_now
from .calling_raises import Rolling, free_raises, read_call
from .contest import hold_contest
from .roll_and_keep import RAISE, TASK, Terms, one, trait_roll

_NO_KNACK, _UNSKILLED = "none", "unskilled"
_TNS = {
    5: N_("Mundane"),
    10: N_("Easy"),
    15: N_("Average"),
    20: N_("Hard"),
    25: N_("Very hard"),
    30: N_("Heroic"),
}
_HIGHEST_TN = 60
FOR_EFFECT = N_("for a better result")


def free_roll_moves(view: Position) -> Iterator[Move[World]]:
    yield CallForRoll(view, GM)
    for id in people_in_play(view):
        yield RollFromSheet(view, id)


def contest_moves(view: Position) -> Iterator[Move[World]]:
    yield CallContest(view, GM)


def on_their_feet(view: Position) -> list[str]:
    return [id for id, each in people_in_play(view).items() if not each.down]


def heroes_among(view: Position, ids: Sequence[str]) -> list[str]:
    """Return the Heroes among `ids`, or the first id if there are none, as a form's default."""
    return [id for id in ids if id in view.world.heroes] or [*ids[:1]]


def _traits(
    view: Position, name: str, knack: str, person: Person | None = None, label: str = N_("Trait")
) -> Choice:
    ranks = {trait: f" {person.sheet.traits[trait]}" if person else "" for trait in TRAITS}
    usual = "Finesse" if knack in (_NO_KNACK, _UNSKILLED) else usual_trait(knack)
    if (own := own_skills(view).get(knack)) and own.trait in TRAITS:
        usual = own.trait
    return Choice(name, label, tuple(Option(t, term(t) + rank) for t, rank in ranks.items()), usual)


def _knacks(
    view: Position, name: str, people: Sequence[Person], label: str = N_("Knack"), most: int = 7
) -> Choice:
    """Offer these people's Knacks and the table's own, which anyone can try unskilled."""
    known = sorted({knack for person in people for knack in person.sheet.knacks})
    known += [each for each in own_skills(view) if each not in (*known, _NO_KNACK, _UNSKILLED)]
    ranks = {knack: max(person.sheet.rank(knack) for person in people) for knack in known}
    shown = sorted(known, key=lambda knack: -ranks[knack])[:most]
    options = (
        Option(
            k,
            f"{knack_name(k)} {ranks[k]}" if len(people) == 1 else knack_name(k),
            rare=k not in shown,
        )
        for k in known
    )
    lacking = Option(_UNSKILLED, _("Unskilled"), _("Tens don't explode, and the TN is 5 higher."))
    return Choice(name, label, (Option(_NO_KNACK, _("Trait alone")), *options, lacking))


def task_fields(view: Position, people: Sequence[Person], args: Args) -> Iterator[Field]:
    """Ask for the Knack and the Trait that these people are to roll."""
    yield _knacks(view, "knack", people)
    yield _traits(view, "trait", args.text("knack"), None if people[1:] else people[0])


def tn_field() -> Choice:
    numbers = range(RAISE, _HIGHEST_TN + 1, RAISE)
    options = (Option(str(tn), str(tn), _TNS.get(tn, ""), tn not in _TNS) for tn in numbers)
    return Choice("tn", _("TN"), tuple(options), "15")


def _calling_tn_field() -> Choice:
    """Return the TNs as buttons, each of which makes the call."""
    field, tn = tn_field(), _("TN")
    options = tuple(
        Option(e.id, f"{tn} {e.id}" if e.rare else f"{tn} {e.id} · {e.hint}", rare=e.rare)
        for e in field.options
    )
    return replace(field, options=options, decisive=True)


def free_terms(person: Person, trait: str, knack: str, tn: Tally) -> Terms:
    what = _("for {skill}", skill=knack_name(trait if knack in (_NO_KNACK, _UNSKILLED) else knack))
    used = "" if knack == _NO_KNACK else knack
    return trait_roll(person, trait, used, what=what, tn=tn, raises=FOR_EFFECT)


class RollFromSheet(Rolling, OnActor[World], PersonMove):
    name = "sheet-roll"
    tip = N_(
        "You roll Trait + Knack dice, and keep as many as the Trait. A Raise adds 5 "
        "to the TN, for a better result."
    )

    def label(self) -> str:
        return _("Roll for {person}", person=self.person.name)

    def withheld(self) -> str:
        if any(each.terms.roller == self.actor for each in self.view.running(Attempt)):
            return _("{person} has a roll to finish first.", person=self.person.name)
        if not self.person.down:
            return ""
        return _("{name} is {condition}.", name=self.person.name, condition=self.person.condition)

    def own_fields(self, args: Args) -> Iterator[Field]:
        yield from task_fields(self.view, [self.person], args)
        yield tn_field()

    def terms(self, args: Args) -> Terms:
        tn = one(TASK, args.number("tn"))
        return free_terms(self.person, args.text("trait"), args.text("knack"), tn).with_tn_picked()

    def apply(self, play: Play, args: Args) -> None:
        roll_now(play, self.terms(args), read_call(args))


class CallForRoll(Move[World]):
    name = "call-for-roll"
    tip = N_(
        "Pick who rolls and what, and then tap the TN, which is the total that they must "
        "reach. Each player rolls on their own screen."
    )
    piece = SCENE
    title = N_("Call for a roll")

    def withheld(self) -> str:
        return "" if on_their_feet(self.view) else _("Nobody is here to roll.")

    def fields(self, args: Args) -> Iterator[Field]:
        able = on_their_feet(self.view)
        yield Many("who", _("Who"), named(self.view, able), heroes_among(self.view, able), least=1)
        yield from task_fields(self.view, [self.world.people[id] for id in args.many("who")], args)
        yield free_raises()
        yield _calling_tn_field()

    def apply(self, play: Play, args: Args) -> None:
        tn, free = one(TASK, args.number("tn")), args.number("free_raises")
        play.log(
            _("The GM asks {names} for a roll.", names=listed(map(play.name_of, args.many("who"))))
        )
        for id in args.many("who"):
            terms = free_terms(play.world.people[id], args.text("trait"), args.text("knack"), tn)
            ask_for(play, terms.with_tn_picked().helped(_("the GM's Free Raises"), RAISE * free))


class CallContest(Move[World]):
    name = "contest"
    piece = SCENE
    title = N_("Contested roll")
    subtitle = N_("Each rolls against 5 × the other's Trait.")
    button = N_("Begin")

    def withheld(self) -> str:
        return "" if len(on_their_feet(self.view)) > 1 else _("A contest takes two.")

    def fields(self, args: Args) -> Iterator[Field]:
        able, people = on_their_feet(self.view), self.world.people
        yield Choice("who", _("Who"), named(self.view, able))
        yield _knacks(self.view, "knack", [people[args.text("who")]], most=2)
        yield _traits(self.view, "trait", args.text("knack"), people[args.text("who")])
        others = [id for id in able if id != args.text("who")]
        enemies = [id for id in others if people[id].side != people[args.text("who")].side]
        yield Choice("rival", _("Against"), named(self.view, others), (enemies or others)[-1])
        rival = people[args.text("rival")]
        yield _knacks(
            self.view, "rival_knack", [rival], _("{rival}'s Knack", rival=rival.name), most=2
        )
        yield _traits(
            self.view,
            "rival_trait",
            args.text("rival_knack"),
            rival,
            _("{rival}'s Trait", rival=rival.name),
        )

    def apply(self, play: Play, args: Args) -> None:
        first = (play.world.people[args["who"]], args["trait"], args["knack"])
        second = (play.world.people[args["rival"]], args["rival_trait"], args["rival_knack"])
        entries = (
            free_terms(
                *own,
                one(
                    _("{name}'s {trait}", name=other.name, trait=term(trait)),
                    RAISE * other.sheet.traits[trait],
                ),
            )
            for own, (other, trait, __) in ((first, second), (second, first))
        )
        tell(
            play,
            _(
                "{who} and {rival} are set against each other.",
                who=first[0].name,
                rival=second[0].name,
            ),
        )
        hold_contest(play, None, *entries)
