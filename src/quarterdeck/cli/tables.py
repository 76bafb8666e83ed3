"""`tables`, `export`, `import` and `recover`, which work whether or not a server is running."""

import json
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import asdict, dataclass
from pathlib import Path

from quarterdeck.engine.seats import GM
from quarterdeck.errors import BadInput
from quarterdeck.files.text import read_file
from quarterdeck.host.data_folder import host_key, prepare_folder
from quarterdeck.host.host import Host
from quarterdeck.store import export
from quarterdeck.store.journal import as_text
from quarterdeck.words import one_line


@dataclass(frozen=True)
class Place:
    """Where tables are kept: in the data folder, unless PostgreSQL's address is given."""

    data: Path | None
    database: str = ""


@contextmanager
def opened(place: Place) -> Iterator[Host]:
    folder = prepare_folder(place.data)
    with closing(Host(folder, host_key(folder), database=place.database, serving=False)) as host:
        yield host


def write_new(file: Path, text: str) -> None:
    try:
        with file.open("x", encoding="utf-8") as new:
            new.write(text)
    except OSError as problem:
        cause = "it exists already" if isinstance(problem, FileExistsError) else problem.strerror
        raise BadInput(f"{file} can't be written: {cause}.") from None


def print_tables(place: Place, *, as_json: bool) -> None:
    with opened(place) as host:
        listings = host.shelf.listings()
    if as_json:
        print(json.dumps([asdict(each) for each in listings]))
        return
    lines = [f"{each.id}  {each.game:8} {one_line(each.name)}" for each in listings]
    print("\n".join(lines) or "There are no tables yet. Make one with: quarterdeck serve")


def export_table(id: str, file: Path | None, place: Place) -> None:
    with opened(place) as host:
        text = as_text(export.write_export(host.table(id).whole()))
    if file:
        write_new(file, text)
    print(f"Wrote {file}. It holds the game's secrets." if file else text)


def import_table(file: Path, place: Place, *, as_json: bool) -> None:
    raw = read_file(file, export.MOST_BYTES)
    with opened(place) as host:
        made = host.import_table(raw)
    if as_json:
        print(json.dumps(asdict(made)))
    else:
        print(f"Imported as {made.id}. On the server's home page, choose Open as GM.")


def recover(id: str, place: Place, *, revoke: bool, as_json: bool) -> None:
    with opened(place) as host:
        token = host.gate.new_token(host.table(id), GM)
        if revoke:
            host.gate.sign_out(host.table(id), GM, but_for=token)
            # Whoever had the old link could see the invite.
            host.gate.renew_invite(host.table(id))
    how = f"Give the GM the server's address, followed by: /enter#{token}"
    print(json.dumps({"token": token}) if as_json else how)
