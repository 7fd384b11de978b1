import _thread
import copy
import json
import re
import signal
import threading
import warnings
from pathlib import Path

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from hypothesis import given
from hypothesis import strategies as st

GAMES = ["Seasons", "Village", "Hammurabi", "Peasants"]
each_game = pytest.mark.parametrize("game", GAMES)
seeds = st.integers(0, 2**64)
# Roughly sound play, so that games get past their first turn.
SOUND = {
    "Seasons": [-1, -0.7, -0.6, -0.6],
    "Village": [-0.8, -0.5, -0.8],
    "Hammurabi": [0.3, 0.4, 1],
    "Peasants": [0, 1],
}


def make(game, **options):
    return gymnasium.make(f"granary_games:{game}-v0", **options).unwrapped


def turns(env, game, seed):
    """Each observation and action of a game, with the reward that follows."""
    dice = np.random.default_rng(seed)
    observation, _ = env.reset(seed=seed)
    ended = False
    while not ended:
        action = np.array(SOUND[game]) + dice.normal(size=len(SOUND[game])) * dice.choice([0.05, 0.05, 0.3, 2])
        before = copy.deepcopy(env)
        observation, reward, ended, truncated, _ = env.step(action)
        assert not truncated
        yield before, action, observation, reward


@each_game
def test_gymnasium_finds_nothing_to_warn_of(game):
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        check_env(make(game, render_mode="ansi"))


@each_game
@given(seed=seeds)
def test_a_game_is_the_one_in_its_record(game, seed):
    env = make(game)
    played = list(turns(env, game, seed))
    record = json.loads(env.record())
    assert record["seed"] == str(seed)
    assert sum(reward for *_, reward in played) == record["outcome"]["score"]
    for (before, action, observation, _), turn in zip(played, record["turns"], strict=True):
        assert before.orders_for(action) == turn["orders"] == before.orders_for(before.action_for(turn["orders"]))
        assert observation in env.observation_space
        assert_shows(dict(zip(env.observation_names, observation, strict=True)), turn["state"])


def assert_shows(seen, state):
    def cards(group):
        return {name.split(":")[1]: value for name, value in seen.items() if name.startswith(f"{group}:") and value}

    numbers = {name: value for name, value in state.items() if isinstance(value, int | float) and name != "answer_days"}
    assert {name: value for name, value in seen.items() if ":" not in name and name != "season"} == numbers
    assert cards("choice") == {card: place for place, card in enumerate(state.get("choices", []), 1)}
    assert cards("answer_days") == ({state["answer"]: state["answer_days"]} if state.get("answer") else {})
    assert [set(cards(group)) for group in ("built", "shown")] == [
        set(state.get(key, [])) for key in ("built", "shown")
    ]


@given(feed=st.integers(0, 10**9), plant=st.integers(0, 1000))
def test_any_legal_orders_have_an_action_even_among_a_billion(tmp_path_factory, feed, plant):
    file = tmp_path_factory.mktemp("scenario") / "rich é.toml"
    file.write_text("base = 'peasants'\nstart.grain = 1_000_000_000")
    env = make("Peasants", scenario=file)
    env.reset(seed=0)
    orders = {"feed": np.int64(feed), "plant": plant if 2000 <= feed <= 10**9 - 2000 else 0}
    action = env.action_for(orders)
    assert action in env.action_space
    assert env.orders_for(action) == orders


@each_game
def test_equal_seeds_give_equal_games_and_resets_go_on_to_others(game):
    def records(seed):
        env = make(game)
        for own in (seed, None, None):
            env.reset(seed=own)
            env.step(SOUND[game])
            yield json.loads(env.record())

    assert list(records(7)) == list(records(7))
    assert [record["seed"] for record in records(7)] == ["7", "7/1", "7/2"]
    assert next(records(None))["seed"] != next(records(None))["seed"]


@pytest.mark.parametrize("game", ["Peasants", "Seasons"])
def test_the_advisors_actions_have_no_regret(game):
    env = make(game, advise=True)
    (_, info), ended = env.reset(seed=1), False
    assert "regret" not in info
    while not ended:
        _, reward, ended, _, info = env.step(info["advisor_action"])
        assert info["regret"] == 0
    assert info == {"advisor_value": reward, "regret": 0} and reward > 0


def test_starving_everyone_loses_the_whole_value():
    env = make("Peasants", advise=True)
    _, info = env.reset(seed=1)
    assert env.orders_for(info["advisor_action"]) == {"feed": 1200, "plant": 900}
    assert env.step([-1, -1])[4]["regret"] == info["advisor_value"] == pytest.approx(266.9968)
    assert make("Peasants").reset()[1] == {}


@pytest.mark.parametrize(
    ("action", "cause"),
    [([0, 0], "shape (3,), for buy, feed, plant, not (2,)"), ([[0], [0], [0]], "not (3, 1)"), (0, "not ()")]
    + [([0, np.nan, 0], "`feed` is NaN"), ([0, 0, np.inf], "`plant` is inf")],
)
def test_a_wrong_action_is_named_and_changes_nothing(action, cause):
    env = make("Hammurabi")
    env.reset(seed=1)
    with pytest.raises(ValueError, match=re.escape(cause)):
        env.step(action)
    assert json.loads(env.record())["turns"] == []


def test_orders_and_actions_are_not_taken_for_each_other():
    env = make("Peasants")
    env.reset(seed=1)
    with pytest.raises(TypeError, match="action_for"):
        env.step({"feed": 1200, "plant": 900})
    with pytest.raises(TypeError, match="must be a dict"):
        env.action_for([1200, 900])


def test_an_option_of_reset_is_not_ignored_in_silence():
    for env in (make("Peasants"), gymnasium.make_vec("granary_games:Peasants-v0")):
        with pytest.warns(UserWarning, match="no option 'state'"):
            env.reset(options={"state": {}})


def test_seasons_are_numbered_in_the_calendars_order():
    env = make("Seasons", advise=True)
    place = env.observation_names.index("season")
    (observation, info), seen = env.reset(seed=1), []
    while "advisor_action" in info:
        seen.append(observation[place])
        observation, *_, info = env.step(info["advisor_action"])
    assert seen == [0] * 6 + [1] * 6 + [2] * 6 + [3] * 6 and env.observation_space.high[place] == 3


def test_ctrl_c_stops_the_advisors_training(tmp_path, monkeypatch):
    monkeypatch.setenv("GRANARY_HOME", str(tmp_path))
    file = tmp_path / "changed.toml"
    file.write_text("base = 'seasons'\nstart.food = 61")
    # A job started in the background ignores Ctrl-C.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    threading.Timer(0.5, _thread.interrupt_main).start()
    with pytest.raises(KeyboardInterrupt):
        make("Seasons", scenario=file, advise=True)
    assert not list(tmp_path.rglob("*.solved"))


def test_there_is_no_step_before_the_start_or_after_the_end():
    env = make("Peasants")
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step([0, 0])
    env.reset()
    assert env.step(np.array([-1, -1], np.float32))[2]
    with pytest.raises(RuntimeError, match="the game has ended; call reset"):
        env.step([0, 0])


@pytest.mark.parametrize(
    ("scenario", "cause"),
    [("village-hard", "make Village-v0"), ("hamurabi", "hammurabi"), ("no.toml", "no scenario file")],
)
def test_a_wrong_scenario_says_what_would_work(scenario, cause):
    with pytest.raises(ValueError, match=cause):
        make("Hammurabi", scenario=scenario)


def test_a_game_renders_as_text(capsys):
    env = make("Hammurabi", scenario="hammurabi-1978", render_mode="ansi")
    env.reset(seed=1)
    assert "Year 1 of 10" in env.render()
    make("Seasons", render_mode="human").reset(seed=1)
    assert "Day 1 of" in capsys.readouterr().out


def test_the_manuals_programs_run():
    programs = re.findall(r"```python\n(.*?)```", (Path(__file__).parents[2] / "docs/python.md").read_text(), re.DOTALL)
    assert programs
    exec("\n".join(programs), {})  # noqa: S102
