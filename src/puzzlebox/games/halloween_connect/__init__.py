"""Halloween Connect: join pairs of tiles by paths of two turns, against the clock."""

from __future__ import annotations

from typing import TYPE_CHECKING

from puzzlebox.engine import options as read
from puzzlebox.engine.data import folder_of
from puzzlebox.engine.dealing import dealt
from puzzlebox.engine.errors import InvalidGame
from puzzlebox.engine.grid import pair_name
from puzzlebox.engine.message import Message, named
from puzzlebox.engine.options import EASES, BoardOption, Option
from puzzlebox.engine.rules import Ranking, Rules
from puzzlebox.games.halloween_connect.deal import deal
from puzzlebox.games.halloween_connect.level import Level
from puzzlebox.games.halloween_connect.paths import Paths
from puzzlebox.games.halloween_connect.position import Terms, TilePosition
from puzzlebox.games.halloween_connect.solver import TileSolver
from puzzlebox.player.campaign import Campaign

if TYPE_CHECKING:
    from puzzlebox.engine.rng import Random
    from puzzlebox.engine.shapes import Options

FACES = "abcdefghijklmnopqrst"
MAX_SIDE = 20
# Without the faces that show a coffin and a tombstone, which would be mistaken for the real ones.
LATER_FACES = "abcdefghijknopqrst"
# The event that a lesson's first pair must cause.
_SHOWN_BY = {"wind": "slid", "coffin": "opened"}


def read_board(name: str, value: object) -> list[str]:
    rows = read.rows(name, value, FACES + ".", MAX_SIDE, MAX_SIDE)
    tiles = "".join(rows).replace(".", "")
    if not tiles:
        raise InvalidGame(Message("tile.none", "the board has no tiles"))
    for face in FACES:
        if tiles.count(face) % 2:
            raise InvalidGame(
                Message(
                    "tile.odd", 'the board has an odd number of "{face}" tiles, so they cannot all pair off', face=face
                )
            )
    return rows


class TileRules(Rules):
    game = "halloween-connect"
    own_options = (
        BoardOption(read_board, colours=FACES),
        Option("relaxed", EASES, "No clock.", read.flag, daily=True),
    )
    ranking = Ranking(levels=True, total=10)
    # A race has a clock of its own.
    race = {"level": 3, "relaxed": True}
    daily_level = 6

    def needs_seed(self, options: Options) -> bool:
        return "level" in options or ("design" in options and "board" not in self.design(options))

    def deal(self, options: Options) -> TilePosition:
        level, is_timed = Level(**self.design(options)), "relaxed" not in options
        if level.board:
            tiles = {(r, c): face for r, row in enumerate(level.board) for c, face in enumerate(row) if face != "."}
            terms = Terms(level, "halloween-connect/board/" + options.get("seed", ""), is_timed, [])
            return TilePosition(terms, tiles, [], [])

        seed = f"halloween-connect/{level.number}/{options['seed']}" if "seed" in options else None
        if "daily" in options:
            level.name, seed = named("Daily puzzle"), "halloween-connect/daily/" + options["daily"]
        known = FACES if level.all_faces else LATER_FACES
        faces = [known[pair % level.faces] for pair in range(len(level.slots) // 2)]

        def try_once(rng: Random) -> TilePosition | None:
            found = deal(level, faces, rng)
            position = TilePosition(Terms(level, seed or "", is_timed, found[2]), *found) if found else None
            return position if position and (not level.teaches or _opens_on_lesson(position)) else None

        return dealt(try_once, seed, "design" not in options, len(level.slots))

    def solver(self, position: TilePosition, known: list[str]) -> TileSolver:
        return TileSolver(position, known)


def _opens_on_lesson(position: TilePosition) -> bool:
    """Whether the first pair shows what the level teaches. A gravestone shows by making a path go round it."""
    level, first = position.terms.level, position.plan[0]
    if level.teaches in _SHOWN_BY:
        return _SHOWN_BY[level.teaches] in [event["type"] for event in position.apply(pair_name(first), None)[1]]
    with_stones, without = (Paths(level.height, level.width, level.slots + own) for own in (level.stones, []))
    return with_stones.path(*first) != without.path(*first)


RULES = TileRules(
    folder_of(__file__),
    chapters=(10,) * 30,
    earlier=TileRules(folder_of(__file__), chapters=(10,), shared={"all_faces": True}),
    first_daily="2026-12-28",
    lessons={"gravestone": 4, "wind": 11, "coffin": 21},
)
PROGRESS = Campaign
