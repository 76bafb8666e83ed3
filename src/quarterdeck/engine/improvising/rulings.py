"""A quick ruling, which is a named modifier on anyone, and a Skill of the table's own."""

from collections.abc import Iterator
from dataclasses import dataclass

from quarterdeck.language import term
from quarterdeck.words import N_, _, listed, pgettext, plain, quoted
from ..content.homebrew import with_entry
from ..content.own_skills import LONGEST_SKILL, own_skills
from ..core.fields import Args, Choice, Field, Many, Number, Option, Text
from ..core.game import game_of
from ..core.modifiers import Modifier
from ..core.moves import SCENE, Move, Preview, Topic
from ..core.phrases import as_id
from ..core.play import Play
from ..core.position import Position
from ..core.seats import GM
from ..core.state import W

_LARGEST_RULING, _MOST_RULINGS_EACH, _MOST_SKILLS = 10, 12, 100


def ruling_moves(view: Position[W]) -> Iterator[Move[W]]:
    rules = game_of(view).improvising
    if rules.ruling_stats:
        yield MakeRuling(view, GM)
        yield from (LiftRuling(view, GM, id) for id in view.world.characters() if _on(view, id))
    if any(rules.known_skills(view)):
        yield AddSkill(view, GM)


def _on(view: Position[W], id: str) -> list[Modifier]:
    return [each for each in view.modifiers_on(id) if each.is_ruling]


def _only_for(view: Position[W], ids: tuple[str, ...]) -> tuple[()] | None:
    return None if set(ids) <= view.world.seen_by(frozenset()).characters().keys() else ()


class MakeRuling(Move[W]):
    name = "ruling"
    topic = Topic.RULE
    piece = SCENE
    title = N_("Quick ruling")
    subtitle = N_("A bonus or a penalty with a name, which the rolls count and explain.")

    def holders(self) -> list[str]:
        ids = game_of(self.view).improvising.ruling_holders(self.view)
        return [id for id in ids if len(_on(self.view, id)) < _MOST_RULINGS_EACH]

    def withheld(self) -> str:
        return "" if self.holders() else _("Nobody is here for a ruling to apply to.")

    def fields(self, args: Args) -> Iterator[Field]:
        rules, ids = game_of(self.view).improvising, self.holders()
        yield Text("name", _("Its name"), _("A ruling"), 40, required=True, hint=_("Slippery deck"))
        options = tuple(Option(id, self.view.name_of(id)) for id in ids)
        yield Many("who", pgettext("ruling: on whom", "On"), options, ids[:1], least=1)
        yield Choice("stat", _("It changes"), rules.ruling_stats)
        yield Number(
            "amount", pgettext("ruling: by how much", "By"), -_LARGEST_RULING, _LARGEST_RULING, 1
        )
        yield Choice("until", _("It lasts"), rules.ruling_ends)

    def _words(self, args: Args) -> str:
        rules = game_of(self.view).improvising
        stat = next(each.label for each in rules.ruling_stats if each.id == args["stat"])
        until = next(str(each.label) for each in rules.ruling_ends if each.id == args["until"])
        amount = f"{args['amount']:+}".replace("-", "−")
        whom = listed(map(self.view.name_of, args["who"]))
        # Each end is labelled to finish a sentence, so here it only loses its capital.
        duration = until[:1].lower() + until[1:]
        return _(
            "{stat} {amount} for {names}, {duration}.",
            stat=stat,
            amount=amount,
            names=whom,
            duration=duration,
        )

    def preview(self, args: Args) -> Preview:
        against = "" if args["amount"] else _("Give it a bonus or a penalty.")
        return Preview(_("Make the ruling"), self._words(args), against)

    def apply(self, play: Play[W], args: Args) -> None:
        # Anyone who is hidden gets a line of their own, which only the GM reads.
        for only in (None, ()):
            if ids := [id for id in args["who"] if _only_for(play, (id,)) == only]:
                told = _("{who} rules: {ruling}.", who=play.mover, ruling=quoted(args["name"]))
                play.log(told, upshot=self._words(Args(args, who=ids)), only=only)
        for id in args.many("who"):
            ruling = Modifier(
                args["name"], args["stat"], args["amount"], (), id, args["until"], True
            )
            game_of(play).improvising.grant_ruling(play, ruling)


@dataclass
class LiftRuling(Move[W]):
    name = "lift-ruling"
    topic = Topic.RULE

    holder: str

    @property
    def piece(self) -> str:
        return self.holder

    def names(self) -> dict[str, str]:
        return {as_id(each.source): each.source for each in _on(self.view, self.holder)}

    def label(self) -> str:
        return _("Lift a ruling from {name}", name=self.view.name_of(self.holder))

    def fields(self, args: Args) -> Iterator[Field]:
        yield Choice(
            "ruling",
            pgettext("ruling", "Lift"),
            tuple(Option(id, name) for id, name in self.names().items()),
            decisive=True,
        )

    def apply(self, play: Play[W], args: Args) -> None:
        which, name = (True, args["ruling"], self.holder), self.names()[args["ruling"]]
        play.revoke(lambda each: (each.is_ruling, as_id(each.source), each.holder) == which)
        told = _(
            "{who} lifts {ruling} from {name}.",
            who=play.mover,
            ruling=quoted(name),
            name=play.name_of(self.holder),
        )
        play.log(told, only=_only_for(play, (self.holder,)))


class AddSkill(Move[W]):
    """Adds to the table's homebrew, where the Skill can be edited or removed. Undo leaves it."""

    name = "add-skill"
    topic = Topic.TABLE
    title = N_("Add a Skill of your own")
    subtitle = N_("Anyone can then take it on their sheet, and you can call for it.")

    def taken(self) -> set[str]:
        known = [*game_of(self.view).improvising.known_skills(self.view)]
        return set(map(plain, (*known, *map(term, known), *own_skills(self.view))))

    def withheld(self) -> str:
        is_full = len(own_skills(self.view)) >= _MOST_SKILLS
        return (
            _("A table can have {number} Skills of its own.", number=_MOST_SKILLS)
            if is_full
            else ""
        )

    def fields(self, args: Args) -> Iterator[Field]:
        spare = (_("New Skill {number}", number=number) for number in range(1, _MOST_SKILLS + 2))
        usual = next(name for name in spare if plain(name) not in self.taken())
        yield Text("name", _("Name"), usual, LONGEST_SKILL, required=True)
        if traits := game_of(self.view).improvising.skill_traits:
            yield Choice(
                "trait", _("It goes with"), tuple(Option(name, term(name)) for name in traits)
            )

    def preview(self, args: Args) -> Preview:
        is_taken = plain(args["name"]) in self.taken()
        return Preview(
            _("Add it"),
            against=_("There is already {name}.", name=quoted(args["name"])) if is_taken else "",
        )

    def apply(self, play: Play[W], args: Args) -> None:
        play.content = with_entry(game_of(play), play.content, "skills", "", dict(args))
        play.log(
            _(
                "{who} adds the Skill {name} to this table.",
                who=play.mover,
                name=quoted(args["name"]),
            ),
            kind="table",
        )
