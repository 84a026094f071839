"""Sets and cards. No game from before this can be part of a set, so none is read again."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.add_column("players", sa.Column("is_pupil", sa.Boolean, nullable=False, server_default=sa.false()))
    op.add_column("members", sa.Column("card", sa.Integer, nullable=False, server_default="0"))
    op.add_column("clubs", sa.Column("languages_before", sa.Text, nullable=False, server_default="{}"))
    op.add_column("clubs", sa.Column("has_points", sa.Boolean, nullable=False, server_default=sa.true()))
    op.add_column("clubs", sa.Column("code", sa.Text))
    op.add_column("clubs", sa.Column("code_expires", sa.BigInteger, nullable=False, server_default="0"))
    op.create_index("clubs_by_code", "clubs", ["code"])
    columns = {"puzzle": sa.Text, "turn": sa.Integer, "arrived": sa.BigInteger, "day": sa.Text, "of_set": sa.Text}
    columns |= dict.fromkeys(("won", "hinted", "is_right"), sa.Integer)
    for name, kind in columns.items():
        op.add_column("games", sa.Column(name, kind))
    has_puzzle = sa.text("puzzle IS NOT NULL")
    indexed = ["player", *columns, "interim_of"]
    op.create_index("games_by_puzzle", "games", indexed, sqlite_where=has_puzzle, postgresql_where=has_puzzle)
    op.create_table(
        "sets",
        sa.Column("club", sa.Text, sa.ForeignKey("clubs.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("title", sa.Text, nullable=False),
        sa.Column("due", sa.Text),
        sa.Column("given", sa.BigInteger, nullable=False),
        sa.Column("outline", sa.Text, nullable=False),
        sa.Column("puzzles", sa.Text, nullable=False),
    )
