"""`tables`, `export` and `import`. They work on the data folder, whether or not it is served."""

import json
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import asdict
from pathlib import Path

from quarterdeck.errors import BadInput
from quarterdeck.files.text import read_file
from quarterdeck.host.data_folder import host_key, prepare_folder
from quarterdeck.host.host import Host
from quarterdeck.store import export
from quarterdeck.store.journal import as_text
from quarterdeck.words import one_line


@contextmanager
def opened(data: Path | None) -> Iterator[Host]:
    folder = prepare_folder(data)
    with closing(Host(folder, host_key(folder), serving=False)) as host:
        yield host


def write_new(file: Path, text: str) -> None:
    try:
        with file.open("x", encoding="utf-8") as new:
            new.write(text)
    except OSError as problem:
        cause = "it exists already" if isinstance(problem, FileExistsError) else problem.strerror
        raise BadInput(f"{file} can't be written: {cause}.") from None


def print_tables(data: Path | None, *, as_json: bool) -> None:
    with opened(data) as host:
        listings = host.shelf.listings()
    if as_json:
        print(json.dumps([asdict(each) for each in listings]))
        return
    lines = [f"{each.id}  {each.game:8} {one_line(each.name)}" for each in listings]
    print("\n".join(lines) or "There are no tables yet. Make one with: quarterdeck serve")


def export_table(id: str, file: Path | None, data: Path | None) -> None:
    with opened(data) as host:
        text = as_text(export.write_export(host.table(id).whole()))
    if file:
        write_new(file, text)
    print(f"Wrote {file}. It holds the game's secrets." if file else text)


def import_table(file: Path, data: Path | None, *, as_json: bool) -> None:
    raw = read_file(file, export.MOST_BYTES)
    with opened(data) as host:
        made = host.import_table(raw)
    if as_json:
        print(json.dumps(asdict(made)))
    else:
        print(f"Imported as {made.id}. On the server's home page, choose Open as GM.")
