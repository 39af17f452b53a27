"""Players, their runs, and the boards."""

import sqlalchemy as sa
from alembic import op

revision = "1"
down_revision = None

Id = sa.BigInteger().with_variant(sa.Integer, "sqlite")


def upgrade() -> None:
    op.create_table(
        "players",
        sa.Column("id", Id, primary_key=True),
        sa.Column("secret_hash", sa.LargeBinary, nullable=False),
        sa.Column("name", sa.Text),
        sa.UniqueConstraint("secret_hash", name="one_player_a_secret"),
    )
    op.create_table(
        "removed_names",
        sa.Column("player", Id, sa.ForeignKey("players.id"), primary_key=True),
        sa.Column("folded_name", sa.Text, primary_key=True),
    )
    op.create_table(
        "runs",
        sa.Column("id", Id, primary_key=True),
        sa.Column("player", Id, sa.ForeignKey("players.id"), nullable=False),
        sa.Column("fingerprint", sa.LargeBinary, nullable=False),
        sa.Column("rules_version", sa.Integer, nullable=False),
        sa.Column("score", sa.Integer, nullable=False),
        sa.Column("played_on", sa.Date, nullable=False),
        sa.Column("daily", sa.Date),
        sa.Column("removed", sa.Boolean, nullable=False),
        sa.UniqueConstraint("player", "fingerprint", name="a_run_counts_once"),
    )
    op.create_table(
        "bests",
        sa.Column("board", sa.Text, primary_key=True),
        sa.Column("player", Id, sa.ForeignKey("players.id"), primary_key=True),
        sa.Column("score", sa.Integer, nullable=False),
        sa.Column("position", sa.BigInteger, nullable=False),
    )
    op.create_index("bests_in_order", "bests", ["board", "position"], unique=True)
    op.create_table(
        "tallies",
        sa.Column("board", sa.Text, primary_key=True),
        sa.Column("score", sa.Integer, primary_key=True),
        sa.Column("players", sa.BigInteger, nullable=False),
    )
