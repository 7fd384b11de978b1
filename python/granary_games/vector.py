"""Many games at a time."""

import os
from collections.abc import Sequence
from typing import Any

import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from ._native import Games
from .env import GranaryEnv, Numbers, RenderModeError, as_numbers, warn_of_unused

MOST_ENVIRONMENTS = 1_000_000


class GranaryVectorEnv(VectorEnv[Numbers, Numbers, NDArray[Any]]):
    """The same games as so many of `GranaryEnv`, in one call that releases the GIL.

    The step after a game's end ignores its action, and begins the next game.
    """

    metadata: dict[str, Any] = {  # noqa: RUF012
        "render_modes": ["ansi"],
        "render_fps": 1,
        "autoreset_mode": AutoresetMode.NEXT_STEP,
    }

    def __init__(
        self,
        game: str,
        num_envs: int = 1,
        scenario: str | os.PathLike[str] | None = None,
        advise: bool = False,
        render_mode: str | None = None,
    ) -> None:
        if not 1 <= num_envs <= MOST_ENVIRONMENTS:
            raise ValueError(f"num_envs must be from 1 to {MOST_ENVIRONMENTS:,}, not {num_envs}")
        if render_mode not in (None, "ansi"):
            raise RenderModeError(f"render_mode must be 'ansi' or None, not {render_mode!r}")
        model = GranaryEnv(game, scenario, advise)
        self.num_envs, self.render_mode = num_envs, render_mode
        self.observation_names, self.action_names = model.observation_names, model.action_names
        self.single_observation_space, self.single_action_space = model.observation_space, model.action_space
        self.observation_space = batch_space(model.observation_space, num_envs)
        self.action_space = batch_space(model.action_space, num_envs)
        self._games = Games(model._game, num_envs)
        self._advise = advise
        self._has_begun = False

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Numbers, dict[str, Any]]:
        """Environment i gets `seed + i`, or `seed[i]`. With `options={"reset_mask": mask}`, only those are reset."""
        warn_of_unused(name for name in options or () if name != "reset_mask")
        mask = np.asarray((options or {}).get("reset_mask", np.ones(self.num_envs, np.bool_)))
        if mask.shape != (self.num_envs,) or mask.dtype != np.bool_:
            raise ValueError(f"reset_mask must be {self.num_envs} booleans, not {mask.dtype} of shape {mask.shape}")
        if not mask.all():
            self._require_begun()
        seeds = self._seeds(seed)
        chosen = [(place, None if own is None else str(own)) for place, own in enumerate(seeds) if mask[place]]
        observations = self._games.reset(chosen)
        self._has_begun = True
        return observations, self._info(mask)

    def step(self, actions: ArrayLike) -> tuple[Numbers, Numbers, NDArray[np.bool_], NDArray[np.bool_], dict[str, Any]]:
        """Plays a turn of every game. If any action is refused, none is played."""
        self._require_begun()
        observations, rewards, terminated = self._games.step(as_numbers(actions))
        return observations, rewards, terminated, np.zeros(self.num_envs, np.bool_), self._info(True)

    def render(self) -> Any:
        """Under 'ansi', a text for each game."""
        self._require_begun()
        return tuple(self._games.texts()) if self.render_mode else None

    def _require_begun(self) -> None:
        if not self._has_begun:
            raise ResetNeeded("no games have begun; call reset() for all of them")

    def _seeds(self, seed: int | Sequence[int | None] | None) -> list[int | None]:
        seeds: list[int | None]
        if seed is None:
            seeds = [None] * self.num_envs
        elif isinstance(seed, int):
            super().reset(seed=seed)
            seeds = list(range(seed, seed + self.num_envs))
        else:
            seeds = list(seed) if np.iterable(seed) else []
        if len(seeds) != self.num_envs or not all(own is None or isinstance(own, int) and own >= 0 for own in seeds):
            raise ValueError(f"seed must be a Python int from 0 up, or a list of {self.num_envs} of them")
        if self._has_begun:
            return seeds
        return [int(self.np_random.integers(2**63)) if own is None else own for own in seeds]

    def _info(self, wanted: NDArray[np.bool_] | bool) -> dict[str, Any]:
        """Beside each key stands Gymnasium's mask of the environments that have it."""
        if not self._advise:
            return {}
        info: dict[str, Any] = {}
        for key, values in zip(("advisor_value", "advisor_action", "regret"), self._games.advice(), strict=True):
            known = ~np.isnan(values.reshape(self.num_envs, -1)[:, 0]) & wanted
            values[~known] = 0
            info[key], info[f"_{key}"] = values, known
        return info
