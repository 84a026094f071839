"""Train a bot for Cube Crash's level 4 with `python cubes.py`. `choose` then plays it on the bench."""

import functools

import gymnasium
import torch
from sb3_contrib import MaskablePPO
from stable_baselines3.common.env_util import make_vec_env
from stable_baselines3.common.logger import configure
from stable_baselines3.common.torch_layers import BaseFeaturesExtractor
from torch import nn

import puzzlebox

ENV = "puzzlebox.gym:Puzzlebox/CubeCrash-v0"
torch.set_num_threads(1)


class EachCell(BaseFeaturesExtractor):
    """A figure for each cell, from the same small network, and then 24 for the whole board."""

    def __init__(self, space: gymnasium.Space) -> None:
        super().__init__(space, 400 + 24)
        self.around = nn.Sequential(
            nn.Conv2d(11, 24, 3, padding=1), nn.ReLU(), nn.Conv2d(24, 24, 3, padding=1), nn.ReLU()
        )
        self.appeal = nn.Conv2d(24, 1, 1)

    def forward(self, planes: torch.Tensor) -> torch.Tensor:
        seen = self.around(planes[:, :, :9, :8])
        return torch.cat([nn.functional.pad(self.appeal(seen), (0, 12, 0, 11)).flatten(1), seen.mean((2, 3))], 1)


def train() -> None:
    envs = make_vec_env(lambda: gymnasium.make(ENV, level=4, fresh=True), n_envs=32, seed=0)
    network = {"features_extractor_class": EachCell, "net_arch": {"pi": [], "vf": [64]}}
    model = MaskablePPO("MlpPolicy", envs, 1e-3, n_steps=64, batch_size=256, n_epochs=3, policy_kwargs=network, seed=0)
    # Each cell's figure is its own action's.
    nn.init.eye_(model.policy.action_net.weight).requires_grad_(False)
    model.set_logger(configure(".", ["csv"]))
    model.learn(300_000).save("cubes.zip")


@functools.cache
def trained() -> tuple[MaskablePPO, gymnasium.Env]:
    return MaskablePPO.load("cubes.zip"), gymnasium.make(ENV).unwrapped


def choose(game: puzzlebox.Game) -> str:
    model, env = trained()
    observation, mask = env.observe(game)
    return env.move_of(model.predict(observation, action_masks=mask, deterministic=True)[0])


if __name__ == "__main__":
    train()
