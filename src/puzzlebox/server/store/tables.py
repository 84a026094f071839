"""The tables as they are today. A change here needs a migration; a test compares the two."""

from __future__ import annotations

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    ForeignKey,
    ForeignKeyConstraint,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
    UniqueConstraint,
    false,
    text,
    true,
)

schema = MetaData()
_IS_INTERIM = text("interim_of IS NOT NULL")
_HAS_PUZZLE = text("puzzle IS NOT NULL")

players = Table(
    "players",
    schema,
    Column("id", Text, primary_key=True),
    Column("name", Text, nullable=False),
    Column("created", BigInteger, nullable=False),
    # The `position` of the player's latest game and save. A device asks for what lies after its own.
    Column("last_game", BigInteger, nullable=False),
    Column("last_save", BigInteger, nullable=False),
    # The length of all their games' records together, which has a quota.
    Column("stored", BigInteger, nullable=False, server_default="0"),
    # Whether the name was chosen, and not made up. It is null for a name from before this was noted.
    Column("chosen", Boolean),
    # A name that may have been typed for a club alone, before members had their own. It is offered back to its player.
    Column("withheld_name", Text),
    # A club made them, with a card. They are on no leaderboard, whatever becomes of that club.
    Column("is_pupil", Boolean, nullable=False, server_default=false()),
)

# A device outlives its player, as a bare hash, so that it can be told to forget its own copy.
devices = Table(
    "devices",
    schema,
    Column("token_hash", Text, primary_key=True),
    Column("player", Text, ForeignKey("players.id", ondelete="SET NULL")),
    # The kind of device and browser, and the date on which it last called, so that its owner can tell it from others.
    Column("label", Text, nullable=False, server_default=""),
    Column("seen", Text, nullable=False, server_default=""),
    # It has no player because it was cut off, and not because they were deleted. So it keeps its games.
    Column("unlinked", Boolean, nullable=False, server_default=false()),
    Index("devices_by_player", "player"),
)
KEY_PREFIX = "key:"
IS_KEY = devices.c.token_hash.startswith(KEY_PREFIX)

link_codes = Table(
    "link_codes",
    schema,
    Column("player", Text, ForeignKey("players.id", ondelete="CASCADE"), primary_key=True),
    Column("code_hash", Text, nullable=False),
    Column("expires", BigInteger, nullable=False),
    UniqueConstraint("code_hash", name="link_codes_by_hash"),
)

games = Table(
    "games",
    schema,
    # The order of arrival, which settles ties.
    Column("serial", BigInteger().with_variant(Integer, "sqlite"), primary_key=True),
    Column("player", Text, ForeignKey("players.id", ondelete="CASCADE"), nullable=False),
    Column("position", BigInteger, nullable=False),
    Column("id", Text, nullable=False),
    Column("received", BigInteger, nullable=False),
    Column("score", BigInteger, nullable=False),
    Column("status", Text, nullable=False),
    Column("moves", Integer, nullable=False),
    # The leaderboard of the puzzle, whether or not this game is on it.
    Column("board", Text),
    # Lower is better. Null for a game that does not count on its board.
    Column("merit", BigInteger),
    # A key of `ranking.REASONS`, or null for a ranked game.
    Column("unranked", Text),
    Column("record", Text, nullable=False),
    # Random. After a restore a position is used again, and this tells its new game from the one that was lost.
    Column("stamp", BigInteger, nullable=False, server_default="0"),
    # It is the player's one attempt at a daily, whether or not it has a rank. A club's table shows these.
    Column("counts", Boolean, nullable=False, server_default=false()),
    # The attempt that went on after this game, if it is an interim result.
    Column("interim_of", Text),
    # These are for clubs' sets, so a daily, a copy and a game from before there were sets have none.
    # They are the key of its puzzle, its turn in a list, its player's date at the end, and its arrival in milliseconds.
    Column("puzzle", Text),
    Column("turn", Integer),
    Column("day", Text),
    Column("arrived", BigInteger),
    # The set in which a page played it, and for which alone it counts. If it is empty, it counts for any.
    Column("of_set", Text),
    # These three are 0 or 1, so that they can be added up.
    Column("won", Integer),
    Column("hinted", Integer),
    Column("is_right", Integer),
    UniqueConstraint("player", "id", name="games_by_id"),
    UniqueConstraint("player", "position", name="games_by_position"),
    Index("games_by_board", "player", "board"),
    Index("games_of_anyone", "id"),
    Index("interim_games", "player", "interim_of", sqlite_where=_IS_INTERIM, postgresql_where=_IS_INTERIM),
    # It has all that a club's tables need, so that they never read a record.
    Index(
        "games_that_count",
        *("player", "board", "status", "score", "moves", "unranked", "received", "counts"),
        sqlite_where=text("counts = 1"),
        postgresql_where=text("counts"),
    ),
    # Likewise for the grid of a set.
    Index(
        "games_by_puzzle",
        *("player", "puzzle", "turn", "arrived", "day", "of_set", "won", "hinted", "is_right", "interim_of"),
        sqlite_where=_HAS_PUZZLE,
        postgresql_where=_HAS_PUZZLE,
    ),
    sqlite_autoincrement=True,
)

# Each player's best on each leaderboard. It can be rebuilt from `games`.
entries = Table(
    "entries",
    schema,
    Column("player", Text, ForeignKey("players.id", ondelete="CASCADE"), primary_key=True),
    Column("board", Text, primary_key=True),
    Column("merit", BigInteger, nullable=False),
    Column("serial", BigInteger, nullable=False),
    Column("score", BigInteger, nullable=False),
    Column("moves", Integer, nullable=False),
    Index("entries_in_order", "board", "merit", "serial"),
)

saves = Table(
    "saves",
    schema,
    Column("player", Text, ForeignKey("players.id", ondelete="CASCADE"), primary_key=True),
    # A slot may spell out a whole board, which is more than PostgreSQL will index. A level's has a prefix.
    Column("slot_hash", Text, primary_key=True),
    Column("position", BigInteger, nullable=False),
    Column("touched", BigInteger, nullable=False),
    Column("save", Text, nullable=False),
    # Its length in bytes, and the `token_hash` of the device that sent it.
    Column("size", Integer, nullable=False, server_default="0"),
    Column("device", Text),
)

# Games that a host has taken off the leaderboards. The devices that played them keep them, and will send them again.
withdrawn = Table("withdrawn", schema, Column("id_hash", Text, primary_key=True))

# These two tell a restore what became of its players and members. A departure is the hash of a club and a player.
merges = Table(
    "merges",
    schema,
    Column("joiner", Text, primary_key=True),
    Column("owner", Text, ForeignKey("players.id", ondelete="CASCADE"), nullable=False),
    Index("merges_by_owner", "owner"),
)
departures = Table("departures", schema, Column("id_hash", Text, primary_key=True))

clubs = Table(
    "clubs",
    schema,
    Column("id", Text, primary_key=True),
    Column("name", Text, nullable=False),
    # It is kept as it is, because the members show it again and again.
    Column("invite", Text, nullable=False),
    Column("created", BigInteger, nullable=False),
    # That of the words in its dailies and races.
    Column("language", Text, nullable=False),
    # JSON: by each date on which its language changed, the one that it had until then.
    Column("languages_before", Text, nullable=False, server_default="{}"),
    Column("has_points", Boolean, nullable=False, server_default=true()),
    # A short invite for typing, and when it ends.
    Column("code", Text),
    Column("code_expires", BigInteger, nullable=False, server_default="0"),
    UniqueConstraint("invite", name="clubs_by_invite"),
    Index("clubs_by_code", "code"),
)

members = Table(
    "members",
    schema,
    Column("club", Text, ForeignKey("clubs.id", ondelete="CASCADE"), primary_key=True),
    Column("player", Text, ForeignKey("players.id", ondelete="CASCADE"), primary_key=True),
    # Of those with no card, the member with the lowest owns the club. So however an owner goes, the club has another.
    Column("seniority", BigInteger, nullable=False),
    Column("joined", BigInteger, nullable=False),
    # Only the club sees it, and no other member has it.
    Column("name", Text, nullable=False, server_default=""),
    # The picture on the card with which this club made them, from 1. It is 0 for a member who joined.
    Column("card", Integer, nullable=False, server_default="0"),
    Index("members_by_player", "player"),
)

sets = Table(
    "sets",
    schema,
    Column("club", Text, ForeignKey("clubs.id", ondelete="CASCADE"), primary_key=True),
    Column("id", Text, primary_key=True),
    Column("title", Text, nullable=False),
    Column("due", Text),
    # In milliseconds.
    Column("given", BigInteger, nullable=False),
    # Both are JSON. Each puzzle's key and number of words stand apart, so that a list of sets need not read the rest.
    Column("outline", Text, nullable=False),
    Column("puzzles", Text, nullable=False),
)

# A club's rows of the days that were over when a member left. Here and in `racers`, a deleted player's id is replaced.
past_results = Table(
    "past_results",
    schema,
    Column("club", Text, ForeignKey("clubs.id", ondelete="CASCADE"), primary_key=True),
    Column("board", Text, primary_key=True),
    Column("player", Text, primary_key=True),
    Column("status", Text, nullable=False),
    Column("score", BigInteger, nullable=False),
    Column("moves", Integer, nullable=False),
    Column("unranked", Text),
    Index("past_results_by_player", "player", "club"),
)

# A race's times are in milliseconds, by the server's clock.
races = Table(
    "races",
    schema,
    Column("club", Text, ForeignKey("clubs.id", ondelete="CASCADE"), primary_key=True),
    Column("number", BigInteger, primary_key=True),
    Column("game", Text, nullable=False),
    # The puzzle's, as JSON. Nobody is told them before the race starts.
    Column("options", Text, nullable=False),
    Column("host", Text, ForeignKey("players.id", ondelete="SET NULL")),
    Column("opened", BigInteger, nullable=False),
    Column("starts", BigInteger),
    Index("races_by_host", "host"),
)

racers = Table(
    "racers",
    schema,
    Column("club", Text, primary_key=True),
    Column("race", BigInteger, primary_key=True),
    Column("player", Text, primary_key=True),
    # When their page last reported, and how far on it said that they were.
    Column("seen", BigInteger, nullable=False),
    Column("percent", Integer, nullable=False),
    # Once a finish has been verified: "won" or "lost", and how long after the start it arrived.
    Column("status", Text),
    Column("ms", BigInteger),
    ForeignKeyConstraint(["club", "race"], ["races.club", "races.number"], ondelete="CASCADE"),
    Index("racers_by_player", "player"),
)
