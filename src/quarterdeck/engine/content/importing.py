"""Reads a batch of files into a table's content, and reports what came of each."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from quarterdeck.errors import BadInput
from quarterdeck.files.batches import Batch, File
from quarterdeck.files.exports import Exported, ExportReader
from quarterdeck.files.foundry_tables import is_roll_table, roll_table_grid
from quarterdeck.files.grids import Grid
from quarterdeck.files.problems import Problem
from quarterdeck.files.table_files import TableReader, is_table
from quarterdeck.files.text import MOST_BYTES
from quarterdeck.language import grouped, term
from quarterdeck.words import _, about, listed
from ..core.content import Content, Pack
from ..core.foreign_files import ForeignEntry
from ..core.game import Game
from .foreign_entries import read_entries, with_entries
from .pack_files import read_pack
from .packs import MOST_PACKS
from .sheets import Sheet, SheetChoice, pack_of, sheet_of


@dataclass
class Import:
    """One batch on its way to a table: what it holds, and what has come of it so far."""

    batch: Batch
    # Quarterdeck's own files, and the objects that other programs exported.
    own: list[File] = field(default_factory=list)
    exports: list[Exported] = field(default_factory=list)
    # The grids of each file of random tables or foes, by its name, and how each grid was read.
    grids: dict[str, list[Grid]] = field(default_factory=dict)
    sheets: list[Sheet] = field(default_factory=list)
    packs: list[Pack] = field(default_factory=list)
    entries: list[ForeignEntry] = field(default_factory=list)
    # How many of the entries take the place of one that the table had.
    updated: int = 0

    @property
    def added(self) -> str:
        """What came from other programs, as in "Advantages (12) and Styles (2)"."""
        counts = Counter(each.group for each in self.entries)
        return listed(f"{term(group)} ({grouped(count)})" for group, count in counts.items())

    def lists(self) -> Iterator[tuple[str, list[str]]]:
        """Yield a heading and its lines for everything that there is to say about the entries."""
        entries = self.entries
        tables = (each.table for each in self.sheets if each.table)
        lists = {
            _("Came with their workings"): _by_group(
                e for e in entries if e.entry and not e.as_text
            ),
            _("Came only as text"): _by_group(e for e in entries if e.entry and e.as_text),
            _("Came as pages of the GM's journal"): _by_group(e for e in entries if not e.entry),
            _("Had private text, which is now in the GM's journal"): _by_group(
                e for e in entries if e.entry and e.private
            ),
            _("Left behind"): [about(e.name, f"{line}.") for e in entries for line in e.skipped],
            _("Kept as a note, and not as a result"): [
                about(e.name, e.note) for e in tables if e.note
            ],
            _("Passed by"): _by_reason(self.batch.passed_by),
        }
        return ((heading, lines) for heading, lines in lists.items() if lines)

    @property
    def problems_of_sheets(self) -> list[Problem]:
        texts = {(each.line, each.text) for sheet in self.sheets for each in sheet.problems}
        return [each for each in self.problems if (each.line, each.text) in texts]

    @property
    def problems(self) -> list[Problem]:
        return list(dict.fromkeys(self.batch.problems))


def _by_group(entries: Iterable[ForeignEntry]) -> list[str]:
    groups: dict[str, list[str]] = {}
    for each in entries:
        groups.setdefault(each.group, []).append(each.name)
    return [about(term(group), f"{', '.join(names)}.") for group, names in groups.items()]


def _by_reason(problems: Iterable[Problem]) -> list[str]:
    files: dict[str, dict[str, None]] = {}
    for each in problems:
        files.setdefault(each.text, {})[each.file] = None
    return [about(", ".join(names), f"{why}.") for why, names in files.items()]


def begin_import(batch: Batch, most_yaml: int = MOST_BYTES) -> Import:
    """Sort a batch into Quarterdeck's own files, grids, and other programs' objects."""
    begun, reader, tables = Import(batch), ExportReader(batch, most_yaml), TableReader()
    for file in batch.files:
        # Two files of one batch may have the same name in different folders.
        name = file.path if file.name in begun.grids else file.name
        with batch.reading(file.path):
            if is_table(file.name):
                begun.grids[name] = tables.grids(file.raw, name)
            elif (exports := reader.read(file)) is None:
                begun.own.append(file)
            else:
                begun.exports += exports
    _take_roll_tables(begun)
    return begun


def _take_roll_tables(begun: Import) -> None:
    """Foundry exports a file for each table, so a batch's tables share one pack."""
    found = [each for each in begun.exports if is_roll_table(each.data)]
    begun.exports = [each for each in begun.exports if not is_roll_table(each.data)]
    files = list(dict.fromkeys(each.file.name for each in found))
    for each in found:
        with begun.batch.reading(each.file.path, each.line):
            grid = roll_table_grid(each.data, each.file.name)
            # A later import replaces the pack by this name, so it is the same in every language.
            name = f"{files[0].rpartition('.')[0]} and others.json" if files[1:] else files[0]
            begun.grids.setdefault(name, []).append(grid)


def add_packs(game: Game[Any], content: Content, to: Import, files: Iterable[File]) -> Content:
    """Return the content with each sound pack. A file may use entries from the earlier ones."""
    for file in files:
        name = file.path if any(each.file == file.name for each in to.packs) else file.name
        with to.batch.reading(name):
            _expect_room(to)
            to.packs.append(read_pack(game, file.raw, name, content))
            content = content.plus(to.packs[-1])
    return content


def add_sheets(
    game: Game[Any], content: Content, to: Import, choices: Mapping[int, SheetChoice] | None = None
) -> Content:
    """Return the content with a pack for each file of grids. `choices` come from a preview."""
    for file, grids in to.grids.items():
        numbered = enumerate(grids, start=len(to.sheets))
        sheets = [
            sheet_of(game, file, e, (choices or {}).get(n, SheetChoice())) for n, e in numbered
        ]
        to.sheets += sheets
        if wanted := [each for each in sheets if each.kind != "skip"]:
            with to.batch.reading(file):
                _expect_room(to)
                to.packs.append(pack_of(game, wanted, content, shown=choices is not None))
                content = content.plus(to.packs[-1])
    return content


def _expect_room(to: Import) -> None:
    if len(to.packs) >= MOST_PACKS:
        raise BadInput(_("A table can have {number} packs of its own.", number=MOST_PACKS))


def add_everything(
    game: Game[Any], content: Content, to: Import, choices: Mapping[int, SheetChoice] | None = None
) -> Content:
    content = add_sheets(game, add_packs(game, content, to, to.own), to, choices)
    return add_entries(game, content, to, to.exports)


def add_entries(
    game: Game[Any], content: Content, to: Import, exports: Iterable[Exported]
) -> Content:
    """Return the content with each sound object as an entry of the table's own pack."""
    found = read_entries(game, content, exports, to.batch)
    new, entries = with_entries(game, content, found, to.batch)
    to.entries += entries
    to.updated += sum(each.id in content.all(type(each.entry)) for each in entries)
    return new
