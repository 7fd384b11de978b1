"""What libraries for learning do with an environment."""

import multiprocessing
import pickle

import granary_games
import gymnasium
import numpy as np
import pytest


def steps(env, count):
    seen = []
    for _ in range(count):
        observation, reward, ended, _, _ = env.step(np.full(env.action_space.shape, 0.1))
        seen.append((observation.tolist(), np.asarray(reward).tolist()))
        if ended is True:
            env.reset()
    return seen


@pytest.mark.parametrize("game", ["Seasons", "Village", "Hammurabi", "Peasants"])
@pytest.mark.parametrize("make", [gymnasium.make, lambda name: gymnasium.make_vec(name, 3)])
@pytest.mark.parametrize("played", [0, 2, 40])
def test_a_pickled_environment_goes_on_as_the_original_does(game, make, played):
    env = make(f"{game}-v0")
    env.reset(seed=7)
    steps(env, played)
    other = pickle.loads(pickle.dumps(env))
    assert steps(other, 40) == steps(env, 40)


def test_a_pickle_carries_its_scenario_and_its_advisor(tmp_path):
    path = tmp_path / "short.toml"
    path.write_text("base = 'peasants'\nyears = 2")
    pickled = pickle.dumps(granary_games.GranaryEnv("peasants", path, advise=True))
    path.unlink()
    env = pickle.loads(pickled)
    action = env.reset(seed=1)[1]["advisor_action"]
    assert [env.step(action)[2] for _ in range(2)] == [False, True]


@pytest.mark.filterwarnings("ignore:.*render_mode")
@pytest.mark.parametrize("error", [TypeError, ValueError])
def test_asking_for_pictures_fails_in_the_way_that_stable_baselines_forgives(error):
    with pytest.raises(error, match="render_mode must be"):
        gymnasium.make("Peasants-v0", render_mode="rgb_array")


def solve(path):
    granary_games.GranaryEnv("peasants", path, advise=True)


@pytest.mark.skipif("fork" not in multiprocessing.get_all_start_methods(), reason="this system cannot fork")
@pytest.mark.filterwarnings("ignore:.*fork")
def test_a_forked_worker_can_solve_after_its_parent_has(tmp_path):
    paths = [tmp_path / f"{grain}.toml" for grain in (2001, 2002)]
    for path in paths:
        path.write_text(f"base = 'peasants'\nyears = 2\nstart.grain = {path.stem}")
    solve(paths[0])
    worker = multiprocessing.get_context("fork").Process(target=solve, args=[paths[1]], daemon=True)
    worker.start()
    worker.join(120)
    assert worker.exitcode == 0
