"""A backup is a SQLite file, whichever database it was made from."""

from collections.abc import Collection
from contextlib import closing
from pathlib import Path

from sqlalchemy import Connection, MetaData, Select, Table, delete, insert, select

from quarterdeck.errors import BadInput, Unavailable
from quarterdeck.store import schema
from quarterdeck.store.database import Database

_ROWS_AT_ONCE = 200


def back_up(database: Database, file: Path) -> None:
    """Of one moment, while play goes on. The file appears only once it is whole."""
    if file.exists():
        raise BadInput(f"{file} exists already.")
    partial, found = file.with_name(f"{file.name}.partial"), MetaData()
    try:
        partial.unlink(missing_ok=True)
        partial.touch(mode=0o600)
        with closing(Database(partial)) as copy, database.reading(steady=True) as source:
            # Read from the database itself, since it may be from an earlier release.
            found.reflect(source, only=lambda name, _: name in _OURS)
            with copy.writing() as target:
                found.create_all(target)
                for table in found.sorted_tables:
                    _pour(source, select(table), target, table)
        partial.rename(file)
    except OSError as problem:
        raise Unavailable(f"{file} can't be written: {problem.strerror}.") from None
    finally:
        if partial.is_file():
            partial.unlink()


def table_ids(database: Database) -> list[str]:
    with database.reading() as db:
        return list(db.scalars(select(schema.tables.c.id)))


def restore(backup: Database, database: Database, ids: Collection[str]) -> None:
    """These tables, with their seats' tokens, in place of any that have their ids."""
    with backup.reading(steady=True) as source, database.writing() as target:
        for pack in source.execute(select(schema.packs)).mappings():
            database.put(target, schema.packs, dict(pack))
        for id in ids:
            target.execute(delete(schema.tables).filter_by(id=id))
            _pour(source, select(schema.tables).filter_by(id=id), target, schema.tables)
            for table in schema.metadata.sorted_tables:
                if table is schema.pigeonholes:
                    for row in source.execute(select(table).filter_by(table_id=id)).mappings():
                        database.put(target, table, dict(row))
                elif "table_id" in table.c:
                    _pour(source, select(table).filter_by(table_id=id), target, table)
            database.announce(target, id)


def _pour(
    source: Connection, rows: Select[tuple[object]], target: Connection, table: Table
) -> None:
    result = source.execute(rows, execution_options={"yield_per": _ROWS_AT_ONCE})
    for some in result.mappings().partitions():
        target.execute(insert(table), [dict(row) for row in some])


_OURS = {*schema.metadata.tables, "alembic_version"}
