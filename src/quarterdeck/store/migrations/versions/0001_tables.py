"""Tables with their states, logs, keys, packs and passes."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def _key(name: str, kind: Any = sa.String) -> sa.Column[Any]:
    return sa.Column(name, kind, primary_key=True)


def _value(name: str, kind: Any = sa.Text) -> sa.Column[Any]:
    return sa.Column(name, kind, nullable=False)


def _owner() -> sa.ForeignKeyConstraint:
    return sa.ForeignKeyConstraint(["table_id"], ["tables.id"], ondelete="CASCADE")


def upgrade() -> None:
    op.create_table(
        "tables",
        _key("id"),
        _value("game", sa.String),
        _value("name"),
        _value("packs"),
        _value("seats"),
        _value("holders"),
        _value("revision", sa.Integer),
        _value("logged", sa.Integer),
        _value("scene_time", sa.Double),
        _value("updated", sa.Double),
    )
    op.create_table(
        "states",
        _key("table_id"),
        _key("revision", sa.Integer),
        _value("checkpoint"),
        _value("state"),
        _owner(),
    )
    op.create_table(
        "entries",
        _key("table_id"),
        _key("number", sa.Integer),
        _value("audience"),
        _value("entry"),
        _owner(),
    )
    op.create_table("move_keys", _key("table_id"), _key("seat"), _key("key"), _owner())
    op.create_table("packs", _key("hash"), _value("source"))
    op.create_table(
        "passes",
        _key("hash"),
        _value("table_id", sa.String),
        _value("role", sa.String),
        _value("seat", sa.String),
        _owner(),
    )
