"""Notes, and what each roll came to."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    for name, key, value in (
        ("notes", sa.Column("id", sa.String, primary_key=True), "note"),
        ("fortunes", sa.Column("revision", sa.Integer, primary_key=True), "rolls"),
    ):
        op.create_table(
            name,
            sa.Column("table_id", sa.String, primary_key=True),
            key,
            sa.Column(value, sa.Text, nullable=False),
            sa.ForeignKeyConstraint(["table_id"], ["tables.id"], ondelete="CASCADE"),
        )
