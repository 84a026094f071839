"""Players, their devices, games and saves, and the leaderboards."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    def owner(primary_key: bool = True) -> sa.Column[str]:
        reference = sa.ForeignKey("players.id", ondelete="CASCADE")
        return sa.Column("player", sa.Text, reference, primary_key=primary_key, nullable=False)

    op.create_table(
        "players",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("created", sa.BigInteger, nullable=False),
        sa.Column("last_game", sa.BigInteger, nullable=False),
        sa.Column("last_save", sa.BigInteger, nullable=False),
    )
    op.create_table(
        "devices",
        sa.Column("token_hash", sa.Text, primary_key=True),
        sa.Column("player", sa.Text, sa.ForeignKey("players.id", ondelete="SET NULL")),
        sa.Index("devices_by_player", "player"),
    )
    op.create_table(
        "link_codes",
        owner(),
        sa.Column("code_hash", sa.Text, nullable=False),
        sa.Column("expires", sa.BigInteger, nullable=False),
        sa.UniqueConstraint("code_hash", name="link_codes_by_hash"),
    )
    op.create_table(
        "games",
        sa.Column("serial", sa.BigInteger().with_variant(sa.Integer, "sqlite"), primary_key=True),
        owner(primary_key=False),
        sa.Column("position", sa.BigInteger, nullable=False),
        sa.Column("id", sa.Text, nullable=False),
        sa.Column("received", sa.BigInteger, nullable=False),
        sa.Column("score", sa.BigInteger, nullable=False),
        sa.Column("status", sa.Text, nullable=False),
        sa.Column("moves", sa.Integer, nullable=False),
        sa.Column("board", sa.Text),
        sa.Column("merit", sa.BigInteger),
        sa.Column("unranked", sa.Text),
        sa.Column("record", sa.Text, nullable=False),
        sa.UniqueConstraint("player", "id", name="games_by_id"),
        sa.UniqueConstraint("player", "position", name="games_by_position"),
        sa.Index("games_by_board", "player", "board"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "entries",
        owner(),
        sa.Column("board", sa.Text, primary_key=True),
        sa.Column("merit", sa.BigInteger, nullable=False),
        sa.Column("serial", sa.BigInteger, nullable=False),
        sa.Column("score", sa.BigInteger, nullable=False),
        sa.Column("moves", sa.Integer, nullable=False),
        sa.Index("entries_in_order", "board", "merit", "serial"),
    )
    op.create_table(
        "saves",
        owner(),
        sa.Column("slot_hash", sa.Text, primary_key=True),
        sa.Column("position", sa.BigInteger, nullable=False),
        sa.Column("touched", sa.BigInteger, nullable=False),
        sa.Column("save", sa.Text, nullable=False),
    )
