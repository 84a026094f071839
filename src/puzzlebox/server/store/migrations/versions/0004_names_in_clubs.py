"""A name for each membership, rows that outlast their member, and a column for interim results."""

import json
from collections import defaultdict

import sqlalchemy as sa
from alembic import op

from puzzlebox.server import names

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    _note_interim_results()
    _move_names_into_clubs()
    _free_racers_of_players()
    op.create_table(
        "past_results",
        sa.Column("club", sa.Text, sa.ForeignKey("clubs.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("board", sa.Text, primary_key=True),
        sa.Column("player", sa.Text, primary_key=True),
        sa.Column("status", sa.Text, nullable=False),
        sa.Column("score", sa.BigInteger, nullable=False),
        sa.Column("moves", sa.Integer, nullable=False),
        sa.Column("unranked", sa.Text),
    )
    op.create_index("past_results_by_player", "past_results", ["player", "club"])
    op.create_table(
        "merges",
        sa.Column("joiner", sa.Text, primary_key=True),
        sa.Column("owner", sa.Text, sa.ForeignKey("players.id", ondelete="CASCADE"), nullable=False),
    )
    op.create_index("merges_by_owner", "merges", ["owner"])
    op.create_table("departures", sa.Column("id_hash", sa.Text, primary_key=True))
    op.create_index(
        "games_that_count",
        "games",
        ["player", "board", "status", "score", "moves", "unranked", "received", "counts"],
        sqlite_where=sa.text("counts = 1"),
        postgresql_where=sa.text("counts"),
    )


def _note_interim_results() -> None:
    db, is_interim = op.get_bind(), sa.text("interim_of IS NOT NULL")
    op.add_column("games", sa.Column("interim_of", sa.Text))
    op.create_index(
        "interim_games", "games", ["player", "interim_of"], sqlite_where=is_interim, postgresql_where=is_interim
    )
    found = sa.text("SELECT serial, record FROM games WHERE record LIKE :mark")
    for serial, text in db.execute(found, {"mark": '%"interim_of":%'}).all():
        record = json.loads(text)
        if record["game"] == "cube-crash" and record["moves"][-1:] == ["finish"]:
            noted = sa.text("UPDATE games SET interim_of = :attempt WHERE serial = :serial")
            db.execute(noted, {"attempt": record.get("interim_of"), "serial": serial})


def _move_names_into_clubs() -> None:
    """A member's name may have been typed for a club alone, so it is no longer public until they say so."""
    db = op.get_bind()
    op.add_column("members", sa.Column("name", sa.Text, nullable=False, server_default=""))
    op.add_column("players", sa.Column("withheld_name", sa.Text))
    taken: dict[str, list[str]] = defaultdict(list)
    found = "SELECT club, player, players.name, chosen FROM members JOIN players ON id = player ORDER BY seniority"
    for club, player, name, chosen in db.execute(sa.text(found)).all():
        taken[club].append(names.numbered(name, taken[club]))
        named = sa.text("UPDATE members SET name = :name WHERE club = :club AND player = :player")
        db.execute(named, {"name": taken[club][-1], "club": club, "player": player})
        if chosen or (chosen is None and not names.looks_made_up(name)):
            hidden = sa.text("UPDATE players SET name = :made_up, chosen = FALSE, withheld_name = :name WHERE id = :id")
            db.execute(hidden, {"made_up": names.invent(), "name": name, "id": player})


def _free_racers_of_players() -> None:
    """SQLite cannot drop a foreign key, so the table is made again."""
    op.execute("CREATE TABLE old_racers AS SELECT * FROM racers")
    op.drop_table("racers")
    op.create_table(
        "racers",
        sa.Column("club", sa.Text, primary_key=True),
        sa.Column("race", sa.BigInteger, primary_key=True),
        sa.Column("player", sa.Text, primary_key=True),
        sa.Column("seen", sa.BigInteger, nullable=False),
        sa.Column("percent", sa.Integer, nullable=False),
        sa.Column("status", sa.Text),
        sa.Column("ms", sa.BigInteger),
        sa.ForeignKeyConstraint(["club", "race"], ["races.club", "races.number"], ondelete="CASCADE"),
    )
    op.execute("INSERT INTO racers SELECT club, race, player, seen, percent, status, ms FROM old_racers")
    op.drop_table("old_racers")
    op.create_index("racers_by_player", "racers", ["player"])
