import sys
import threading

import gymnasium
import numpy as np
import pytest
from granary_games import GranaryVectorEnv
from gymnasium.utils.env_checker import data_equivalence


def make(game, count=4, **options):
    return gymnasium.make_vec(f"granary_games:{game}-v0", count, **options)


def assert_alike(native, wrapped):
    *own, info = native
    *others, other_info = wrapped
    assert data_equivalence(own, others, exact=True)
    # Gymnasium leaves out a key that no environment has.
    assert data_equivalence({key: info[key] for key in info if info["_" + key.lstrip("_")].any()}, other_info)


@pytest.mark.parametrize(
    ("game", "advise"), [("Seasons", False), ("Village", False), ("Hammurabi", False), ("Peasants", True)]
)
def test_it_plays_and_resets_as_gymnasiums_own_vector_does(game, advise):
    native = make(game, advise=advise, render_mode="ansi")
    wrapped = make(game, advise=advise, render_mode="ansi", vectorization_mode="sync")
    assert isinstance(native, GranaryVectorEnv) and native.observation_space == wrapped.observation_space
    assert_alike(native.reset(seed=5), wrapped.reset(seed=5))
    native.action_space.seed(0)
    endings = 0
    for turn in range(120):
        actions = np.asfortranarray(native.action_space.sample())
        result = native.step(actions)
        assert_alike(result, wrapped.step(actions))
        endings += result[2].sum()
        if turn % 50 == 49:
            resets = (
                envs.reset(seed=[9, None, None, 8], options={"reset_mask": np.array([True, False, True, False])})
                for envs in (native, wrapped)
            )
            assert_alike(*resets)
    assert endings > 4 and native.render() == wrapped.render()


def test_wrong_input_is_named_and_changes_nothing():
    envs, actions = make("Peasants", render_mode="ansi"), np.zeros((4, 2))
    with pytest.raises(gymnasium.error.ResetNeeded):
        envs.step(actions)
    envs.reset()
    before = envs.render()
    actions[3, 1] = np.nan
    for wrong, cause in [
        (lambda: envs.step(actions), "`plant` is NaN in the action of environment 3"),
        (lambda: envs.step(actions.T), r"shape \(4, 2\)"),
        (lambda: envs.reset(seed=[1, 2]), "a list of 4"),
        (lambda: envs.reset(options={"reset_mask": [0, 1]}), "4 booleans"),
        (lambda: make("Peasants", 0), "num_envs"),
    ]:
        with pytest.raises(ValueError, match=cause):
            wrong()
    assert envs.render() == before


def test_another_thread_runs_during_a_step():
    envs = make("Hammurabi", 4096)
    envs.reset(seed=0)
    games, actions, go, ran = envs._games, np.zeros((4096, 3)), threading.Event(), []
    other = threading.Thread(target=lambda: ran.append(go.wait()))
    other.start()
    usual = sys.getswitchinterval()
    # Now a thread gets its turn only when another gives it up.
    sys.setswitchinterval(1000)
    try:
        go.set()
        assert any(games.step(actions) and ran for _ in range(2000))
    finally:
        sys.setswitchinterval(usual)
        other.join()
