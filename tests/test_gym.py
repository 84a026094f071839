import random

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

import puzzlebox
from puzzlebox.games.number_pairs import grid, sight

NAMES = ["CubeCrash", "BugMatch", "HalloweenConnect", "NumberPairs", "Wordling"]
every_game = pytest.mark.parametrize("name", NAMES)


def make(name, **options):
    return gymnasium.make(f"puzzlebox.gym:Puzzlebox/{name}-v0", **options)


def at_random(env, seed, choose=lambda env, legal, rng: rng.choice(legal), most=5000):
    rng, (observation, info) = random.Random(seed), env.reset(seed=seed)
    steps = [(observation, 0.0)]
    while env.unwrapped.game.status == "playing" and len(steps) <= most:
        observation, reward, _, _, info = env.step(choose(env, info["action_mask"].nonzero()[0], rng))
        steps.append((observation, reward))
    return steps


@every_game
@pytest.mark.filterwarnings("error")
def test_gymnasium_accepts_it(name):
    check_env(make(name, render_mode="ansi").unwrapped)


@every_game
def test_over_all_levels_the_mask_is_the_moves_and_an_observation_only_what_is_seen(name):
    env = make(name, **({"mode": "hard"} if name == "Wordling" else {"level": range(1, 301)}))
    other = make(name).unwrapped

    def check(env, legal, rng):
        game = env.unwrapped.game
        assert sorted(map(env.unwrapped.move_of, legal)) == sorted(game.moves())
        (seen, mask), (forked, _) = env.unwrapped.observe(game), other.observe(game.fork(1))
        assert (seen in env.observation_space, np.array_equal(seen, forked)) == (True, True)
        assert np.array_equal(mask.nonzero()[0], legal)
        return rng.choice(legal)

    for seed in range(2 if name == "Wordling" else 12):
        steps = at_random(env, seed, check, 25)
        assert not np.array_equal(steps[0][0], steps[1][0])


@pytest.mark.parametrize(
    ("name", "board", "planes"),
    [
        ("CubeCrash", ["bz.", "aaa", "Chv"], ["a", "b", "C", "", "", "C", "z", "h", "v"]),
        ("BugMatch", ["aab", "bCa", "dde"], ["a", "b", "C", "d", "e", "", "C"]),
        ("HalloweenConnect", ["ab.", "b.a"], ["a", "b", ""]),
        ("NumberPairs", ["1.2345678", "9.......1"], list("123456789")),
    ],
)
def test_a_board_stands_in_the_top_left_with_a_plane_for_each_piece(name, board, planes):
    observation = make(name, board=board).reset()[0]
    for plane, piece in zip(observation, planes, strict=False):
        assert np.argwhere(plane).tolist() == [
            [r, c] for r, row in enumerate(board) for c, own in enumerate(row) if own == piece
        ]


def test_the_pairs_that_are_found_at_once_are_the_rules_own():
    rng = random.Random(0)
    for _ in range(400):
        cells = "".join(rng.choices("19#5aE" + "." * rng.choice((1, 8, 60)), k=rng.randrange(1, 90)))
        firsts = enumerate(sight.partnered(cells))
        found = [sight.pair_from(cells, at, way) for way, own in firsts for at in range(len(cells)) if own >> at & 1]
        assert sorted(found) == sorted(grid.pairs(cells))


@every_game
def test_a_seed_fixes_an_episode_whose_record_is_practice_and_whose_rewards_add_up(name):
    env = make(name, fresh=True, **({} if name == "Wordling" else {"level": 5}))
    first, again, other = (np.concatenate([own for own, _ in at_random(env, seed, most=3)]) for seed in (1, 1, 2))
    assert (np.array_equal(first, again), np.array_equal(first, other)) == (True, False)
    for reward in ("progress", "score"):
        env = make(name, reward=reward, **({} if name == "Wordling" else {"level": 5}))
        total, game = sum(reward for _, reward in at_random(env, 3)), env.unwrapped.game
        worth = 2 if game.status == "won" else game.position.percent_done() / 100
        assert total == pytest.approx(game.score if reward == "score" else worth)
        assert (game.record()["practice"], puzzlebox.replay(game.record()).view()) == (True, game.view())


@pytest.mark.parametrize("name", NAMES[:4])
def test_an_illegal_action_changes_nothing(name):
    env = make(name).unwrapped
    before, info = env.reset(seed=0)
    for action in (info["action_mask"].argmin(), -1, env.action_space.n):
        after, reward, is_over, _, told = env.step(action)
        assert (np.array_equal(before, after), reward, is_over, told["illegal"], env.game.made) == (
            True,
            0,
            False,
            True,
            0,
        )


def test_the_clock_beats_random_play_at_the_finale_more_often_than_play_that_keeps_pairs_open():
    def keep_open(env, legal, _):
        def left_open(action):
            fork = env.unwrapped.game.fork(0)
            fork.play(env.unwrapped.move_of(action))
            return len(fork.moves())

        return max(legal[:-1], key=left_open, default=legal[-1])

    def wins(*choose):
        env = make("HalloweenConnect", level=300)
        games = [at_random(env, seed, *choose) and env.unwrapped.game for seed in range(12)]
        assert all((game.record()["moves"][-1] == "timeout") == (game.status == "lost") for game in games)
        return sum(game.status == "won" for game in games)

    assert wins() < wins(keep_open)


def test_a_puzzle_that_does_not_fit_is_refused():
    with pytest.raises(ValueError, match="up to 12 by 12"):
        make("HalloweenConnect", board=["a" * 14])
    with pytest.raises(ValueError, match="one language and length"):
        make("Wordling").reset(options={"length": 6})


def test_it_works_in_other_processes():
    envs = gymnasium.make_vec("puzzlebox.gym:Puzzlebox/BugMatch-v0", 2, "async", {"context": "spawn"}, fresh=True)
    try:
        info = envs.reset(seed=0)[1]
        for _ in range(30):
            observations, _, _, _, info = envs.step(info["action_mask"].argmax(1))
        assert (observations.shape, np.array_equal(*observations)) == ((2, 16, 10, 10), False)
    finally:
        envs.close()


@every_game
def test_it_takes_numpy_s_numbers_and_never_plays_on_a_game_that_it_is_shown(name):
    env = make(name, **({"length": np.int64(5)} if name == "Wordling" else {"level": np.arange(1, 4)})).unwrapped
    game = puzzlebox.new(env.game.rules.game)
    assert not env.step(np.array([env.observe(game)[1].argmax()]))[4]["illegal"]
    assert (env.game.made, game.made) == (1, 0)
