"""Devices, earlier versions of notes, states stored as changes, and the age of a move's key."""

import json

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.add_column("passes", sa.Column("name", sa.Text, nullable=False, server_default=""))
    for table, name in (("passes", "added"), ("passes", "seen"), ("move_keys", "added")):
        op.add_column(table, sa.Column(name, sa.Double, nullable=False, server_default="0"))
    for table, name, default in (("passes", "keep", sa.false()), ("states", "whole", sa.true())):
        op.add_column(table, sa.Column(name, sa.Boolean, nullable=False, server_default=default))
    op.execute("UPDATE move_keys SET added = (SELECT updated FROM tables WHERE id = table_id)")
    op.create_table(
        "note_versions",
        sa.Column("table_id", sa.String, primary_key=True),
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("version", sa.Integer, primary_key=True),
        sa.Column("note", sa.Text, nullable=False),
        sa.ForeignKeyConstraint(["table_id"], ["tables.id"], ondelete="CASCADE"),
    )
    _make_discord_members_devices()


def _make_discord_members_devices() -> None:
    db = op.get_bind()
    members = sa.text("SELECT key, table_id, value FROM pigeonholes WHERE kind = 'discord-member'")
    device = sa.text(
        "INSERT INTO passes (hash, table_id, role, seat, name) "
        "VALUES (:hash, :table, 'seat', :seat, 'Discord')"
    )
    for key, table, value in db.execute(members).all():
        seat = json.loads(value)["seat"]
        db.execute(device, {"hash": f"discord:{key}", "table": table, "seat": seat})
