"""One environment for any game. The rules say what is legal, and its encoding only numbers that."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

import gymnasium
import numpy as np

from puzzlebox import Game
from puzzlebox.bots.paced import Paced, deal
from puzzlebox.engine.options import choice
from puzzlebox.gym.encodings import ENCODINGS, Observation


class PuzzleEnv(gymnasium.Env[Observation, np.int64]):
    metadata: dict[str, Any] = {"render_modes": ["ansi"], "render_fps": 2}  # noqa: RUF012
    game: Paced

    def __init__(
        self,
        game: str,
        render_mode: str | None = None,
        reward: str = "progress",
        fresh: bool = False,
        **options: object,
    ) -> None:
        """`options` are the game's, but `level` may be several to draw from. With `fresh`, each deal has a seed."""
        if render_mode not in (None, "ansi"):
            raise ValueError('the only render_mode is "ansi"')
        self.render_mode = render_mode
        self._is_scored = choice("reward", reward, ("progress", "score")) == "score"
        self._name, self._options, self._is_fresh = game, options, fresh
        first = self._deal(options)
        self._encoding = ENCODINGS[game](first)
        self.action_space = gymnasium.spaces.Discrete(self._encoding.actions)
        self.observation_space = gymnasium.spaces.Box(0, 1, self._encoding.shape, np.float32)
        self._begin(first)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """`options` stand in for the environment's own, in this episode alone."""
        super().reset(seed=seed)
        self._begin(self._deal(self._options | (options or {})))
        return self._encoding.observe(self.game), self._info(False)

    def step(self, action: np.int64) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        """An illegal action changes nothing, and earns nothing."""
        if self.game.position is not self._position:
            self._look()
        move, before = self.move_of(action), self._worth
        if move is not None:
            self.game.play(move)
            self._look()
        is_over = self.game.status != "playing"
        return self._encoding.observe(self.game), self._worth - before, is_over, False, self._info(move is None)

    def action_masks(self) -> np.ndarray[Any, np.dtype[np.bool_]]:
        return self._mask.astype(bool)

    def move_of(self, action: int | np.int64) -> str | None:
        """The move that an action makes now, or None if it is illegal."""
        number = int(np.asarray(action).item())
        return self._move_of(number) if 0 <= number < len(self._mask) and self._mask[number] else None

    def observe(self, game: Game) -> tuple[Observation, np.ndarray[Any, np.dtype[np.bool_]]]:
        """Take up a fork of a game from elsewhere, as a bot does on the bench. Returns its observation and its mask."""
        self._begin(Paced.fork_of(game))
        return self._encoding.observe(self.game), self.action_masks()

    def render(self) -> Any:  # noqa: ANN401
        if not self.render_mode:
            return None
        view = self.game.view()
        layers = [view[name] for name in ("board", "marks", "traits", "lit", "moss") if name in view]
        rows = map("  ".join, zip(*layers, strict=True))
        return "\n".join([*rows, f"{view['status']}, score {view['score']}"])

    def _deal(self, options: Mapping[str, object]) -> Paced:
        given = {
            name: own.tolist() if isinstance(own, np.generic | np.ndarray) else own for name, own in options.items()
        }
        seed = self.np_random.bytes(8).hex()
        if isinstance(levels := given.get("level"), list | tuple | range) and levels:
            given["level"] = levels[self.np_random.integers(len(levels))]
        return deal(self._name, given | {"seed": seed} if self._is_fresh else given, seed)

    def _begin(self, game: Paced) -> None:
        if not self._encoding.fits(game):
            raise ValueError(f"that puzzle does not fit this environment, which takes {self._encoding.takes}")
        self.game = game
        self._look()

    def _look(self) -> None:
        game, self._position = self.game, self.game.position
        self._mask, self._move_of = self._encoding.legal(game)
        progress = 2.0 if game.status == "won" else game.position.percent_done() / 100
        self._worth = float(game.score) if self._is_scored else progress

    def _info(self, is_illegal: bool) -> dict[str, Any]:
        game = self.game
        return {
            "action_mask": self._mask.copy(),
            "illegal": is_illegal,
            "score": game.score,
            "won": game.status == "won",
        }
