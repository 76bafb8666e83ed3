"""A table can be locked or deleted, and its invite renewed."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    for name in ("access", "invites"):
        op.add_column("tables", sa.Column(name, sa.Integer, nullable=False, server_default="0"))
    locked = sa.Column("locked", sa.Boolean, nullable=False, server_default=sa.false())
    op.add_column("tables", locked)
    op.add_column("tables", sa.Column("deleted", sa.Double))
