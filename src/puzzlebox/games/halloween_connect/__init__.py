"""Halloween Connect: join pairs of tiles by paths of two turns, against the clock."""

from __future__ import annotations

from typing import TYPE_CHECKING

from puzzlebox.engine import options as read
from puzzlebox.engine.errors import InvalidGame
from puzzlebox.engine.progress import Campaign
from puzzlebox.engine.rng import Random
from puzzlebox.engine.rules import Rules
from puzzlebox.games.halloween_connect.deal import arrange
from puzzlebox.games.halloween_connect.levels import DAILY_LEVEL, LEVELS, Level
from puzzlebox.games.halloween_connect.position import Terms, TilePosition

if TYPE_CHECKING:
    from puzzlebox.engine.rules import Data

FACES = "abcdefghijklmnopqrst"
MAX_SIDE = 20


class HalloweenConnect(Rules):
    game = "halloween-connect"
    levels = len(LEVELS)
    colours = len(FACES)
    own_options = daily_options = play_options = ("relaxed",)
    timed = ranks_total = True

    def read_own_option(self, name: str, value: object) -> object:
        if name != "board":
            return read.flag(name, value)
        rows = read.rows(value, FACES + ".", MAX_SIDE, MAX_SIDE)
        tiles = "".join(rows).replace(".", "")
        if not tiles:
            raise InvalidGame("the board has no tiles")
        for face in FACES:
            if tiles.count(face) % 2:
                raise InvalidGame(f'the board has an odd number of "{face}" tiles, so they cannot all pair off')
        return rows

    def needs_seed(self, options: Data) -> bool:
        return "level" in options

    def deal(self, options: Data) -> TilePosition:
        if "board" in options:
            rows = options["board"]
            level = Level("Own board", len(rows[0]), len(rows), len(FACES), 0, 10)
            tiles = {(r, c): face for r, row in enumerate(rows) for c, face in enumerate(row) if face != "."}
            return TilePosition(
                Terms(level, level.name, "halloween-connect/board/" + options.get("seed", ""), False), tiles, []
            )

        level = LEVELS[options.get("level", DAILY_LEVEL) - 1]
        daily = "daily" in options
        seed = "halloween-connect/" + (
            f"daily/{options['daily']}" if daily else f"{options['level']}/{options['seed']}"
        )
        spots = [(row, column) for row in range(level.height) for column in range(level.width)]
        faces = [FACES[pair % level.faces] for pair in range(len(spots) // 2)]
        terms = Terms(level, "Daily puzzle" if daily else level.name, seed, "relaxed" not in options)
        return TilePosition(terms, *arrange(level.height, level.width, spots, faces, level.easy, Random(seed)))

    def progress(self, tally: Data | None) -> Campaign:
        return Campaign(tally, [level.name for level in LEVELS], fixed=False)


RULES = HalloweenConnect()
