"""The games as Gymnasium environments. Importing this registers them. docs/programmers/bots.md is their manual."""

from __future__ import annotations

try:
    import gymnasium
except ImportError as error:
    raise ImportError("the environments need the gym extra: pip install '.[gym]'") from error

from puzzlebox import GAMES
from puzzlebox.engine.attempt import MAX_MOVES

for _game in GAMES:
    # The limit stops an agent that makes only illegal moves.
    gymnasium.register(
        f"Puzzlebox/{_game.title().replace('-', '')}-v0",
        "puzzlebox.gym.env:PuzzleEnv",
        max_episode_steps=MAX_MOVES,
        kwargs={"game": _game},
    )
