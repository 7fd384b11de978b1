"""Steps a second against CartPole, side by side on one core: python benches/python.py"""

import os
import statistics
import time
from collections.abc import Callable
from typing import Any

import gymnasium
import numpy as np

ROUNDS = 9
TOGETHER = 1024
HAMMURABI = "granary_games:Hammurabi-v0"


def actions_for(space: gymnasium.Space[Any], count: int, sound: bool) -> list[Any]:
    """Drawn beforehand, since sampling costs more than a step. Random rulers mostly fall in their first year."""
    space.seed(0)
    drawn = [space.sample() for _ in range(count)]
    return [np.array([-0.1, 0.8, 1]) + action / 20 for action in drawn] if sound else drawn


def single(name: str, sound: bool = False) -> Callable[[], int]:
    env = gymnasium.make(name)
    env.reset(seed=0)
    actions = actions_for(env.action_space, 20_000, sound)

    def run() -> int:
        for action in actions:
            _, _, terminated, truncated, _ = env.step(action)
            if terminated or truncated:
                env.reset()
        return len(actions)

    return run


def vector(name: str, sound: bool = False) -> Callable[[], int]:
    """A step that only resets an environment is not counted."""
    envs = gymnasium.make_vec(name, TOGETHER, vectorization_mode="vector_entry_point")
    envs.reset(seed=0)
    batches = actions_for(envs.action_space, 50, sound) * 20

    def run() -> int:
        return sum(TOGETHER - int(np.count_nonzero(envs.step(actions)[2])) for actions in batches)

    return run


def rate(run: Callable[[], int]) -> float:
    start = time.perf_counter()
    return run() / (time.perf_counter() - start)


def main() -> None:
    if hasattr(os, "sched_setaffinity"):
        os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    for form in (single, vector):
        runs = {
            "CartPole": form("CartPole-v1"),
            "Hammurabi, random": form(HAMMURABI),
            "Hammurabi, well fed": form(HAMMURABI, sound=True),
        }
        rounds = [{name: rate(run) for name, run in runs.items()} for _ in range(ROUNDS)]
        for name in runs:
            speed = statistics.median(rates[name] for rates in rounds)
            ratio = statistics.median(rates[name] / rates["CartPole"] for rates in rounds)
            print(f"{form.__name__:8}{name:22}{speed:12,.0f} steps a second {ratio:6.2f} x CartPole")


if __name__ == "__main__":
    main()
