"""The GM's move that rolls on a random table from one of the table's own packs."""

from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import nullcontext

from quarterdeck.words import N_, _, clauses, pgettext
from ..content.random_tables import RandomTable
from ..content.table_links import Links
from ..core.fields import Args, Choice, Field, Many, Number, Option, Toggle
from ..core.moves import SCENE, Move, Preview, Topic
from ..core.play import Play
from ..core.position import Position
from ..core.seats import GM
from ..core.state import W

_LARGEST_MODIFIER = 100


def own_tables(view: Position[W]) -> Mapping[str, RandomTable]:
    ids = (id for pack in view.content.own for id in pack.entries.get(RandomTable, ()))
    return {id: view.content.all(RandomTable)[id] for id in ids}


def _table_options(view: Position[W]) -> Iterator[Option]:
    """Yield an option for each table. Those that share a name also say their file."""
    files = {id: pack.file for pack in view.content.own for id in pack.entries.get(RandomTable, ())}
    tables = own_tables(view)
    names = Counter(each.name for each in tables.values())
    for id, each in tables.items():
        label = f"{each.name} ({files[id]})" if names[each.name] > 1 else each.name
        yield Option(id, label, each.note[:300])


class RollOnTable(Move[W]):
    name = "consult"
    topic = Topic.PREPARE
    piece = SCENE
    title = N_("Roll on a table")

    def fields(self, args: Args) -> Iterator[Field]:
        yield Choice("table", pgettext("random", "Table"), tuple(_table_options(self.view)))
        table = own_tables(self.view)[args["table"]]
        if table.columns:
            columns = tuple(Option(str(n), name) for n, name in enumerate(table.columns))
            every = [each.id for each in columns]
            yield Many("columns", _("Columns"), columns, every, least=1, follows="table")
            if args.many("columns")[1:]:
                yield Toggle("apart", _("Roll each column alone"))
        is_usual = any(row.is_open for row in table.results)
        most = _LARGEST_MODIFIER
        yield Number("modifier", _("Modifier"), -most, most, rare=not is_usual, follows="table")
        yield Toggle("secret", pgettext("of a roll", "Secret"), hint=_("only you see it"))
        if not args.toggle("apart"):
            yield Toggle("own", _("I rolled my own dice"), rare=True)
        if args.toggle("own"):
            yield Number(
                "total", _("What they came to"), table.totals[0], table.totals[-1], rare=True
            )

    def preview(self, args: Args) -> Preview:
        table, modifier = own_tables(self.view)[args["table"]], args.number("modifier")
        if not args.toggle("own"):
            dice = f"{table.die}{modifier:+}" if modifier else table.die
            return Preview(_("Roll {dice} on {table}", dice=dice, table=table.name))
        if args["total"] not in table.totals:
            return Preview(
                _("Use it"),
                against=_("A {die} can't roll {total}.", die=table.die, total=args["total"]),
            )
        return Preview(_("Use it"), _result(table, [args["total"] + modifier], args))

    def apply(self, play: Play[W], args: Args) -> None:
        table, dice, modifier = (
            own_tables(play)[args["table"]],
            play.chance(),
            args.number("modifier"),
        )
        times = len(args.many("columns")) if args.toggle("apart") else 1
        rolls = [args["total"]] if args.toggle("own") else [table.roll(dice) for __ in range(times)]
        result = _result(table, [each + modifier for each in rolls], args)
        told = ", ".join(f"{e}{modifier:+} = {e + modifier}" if modifier else str(e) for e in rolls)
        with play.typed_in(GM, str(rolls[0])) if args.toggle("own") else nullcontext():
            rolled = Links(play.content.all(RandomTable)).rolled(result, dice)
            play.log(
                _(
                    "{who} rolls {totals} on {table}: **{result}**",
                    who=play.mover,
                    totals=told,
                    table=table.name,
                    result=rolled,
                ),
                kind="roll",
                only=() if args.toggle("secret") else None,
            )


def _result(table: RandomTable, totals: list[int], args: Args) -> str:
    """Return the chosen columns of one total's row, or each column from its own total's."""
    rows, chosen = [table.row_for(total) for total in totals], args.many("columns")
    if not all(row.cells for row in rows):
        return clauses(row.text for row in rows)
    sources = dict(zip(map(int, chosen), rows if rows[1:] else rows * len(chosen), strict=True))
    cells = (sources[n].cells[n] if n in sources else "" for n in range(len(table.columns)))
    return table.in_words(cells) or _("nothing")
