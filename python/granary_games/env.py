"""One game at a time."""

import json
import operator
import os
import warnings
from collections.abc import Iterable, Mapping
from typing import Any

import gymnasium
import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.spaces import Box
from numpy.typing import ArrayLike, NDArray

from ._native import Game

Numbers = NDArray[np.float64]
Orders = dict[str, int | str | None]


class RenderModeError(ValueError, TypeError):
    """Stable-Baselines3 first asks for pictures, and asks again without them only after a TypeError."""


def as_numbers(action: ArrayLike) -> Numbers:
    try:
        return np.asarray(action, np.float64)
    except TypeError as error:
        raise TypeError("an action is numbers from -1 to 1; action_for(orders) makes one from orders") from error


def warn_of_unused(options: Iterable[str]) -> None:
    for name in options:
        warnings.warn(f"reset() has no option {name!r}; to start elsewhere, make it with a scenario file", stacklevel=3)


class GranaryEnv(gymnasium.Env[Numbers, Numbers]):
    """A game whose only reward is its final score.

    `scenario` is a name from `granary list`, or a file. With `advise`, `info` has `advisor_value` and
    `advisor_action` for the position observed, and `regret` for the action that led to it.
    """

    metadata: dict[str, Any] = {"render_modes": ["ansi", "human"], "render_fps": 1}  # noqa: RUF012

    def __init__(
        self,
        game: str,
        scenario: str | os.PathLike[str] | None = None,
        advise: bool = False,
        render_mode: str | None = None,
    ) -> None:
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise RenderModeError(f"render_mode must be 'ansi', 'human' or None, not {render_mode!r}")
        self.render_mode = render_mode
        self._game = Game(game, game if scenario is None else os.fspath(scenario), advise)
        self._has_begun = False
        figures = self._game.figures()
        self.observation_names = tuple(name for name, _ in figures)
        self.action_names = tuple(self._game.action_names())
        self.observation_space = Box(0, np.array([most for _, most in figures]), dtype=np.float64)
        self.action_space = Box(-1, 1, (len(self.action_names),), np.float64)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Numbers, dict[str, Any]]:
        """Begins the game of `granary play --seed SEED`. Resets without a seed go on to SEED/1, SEED/2 and so on."""
        super().reset(seed=seed)
        warn_of_unused(options or ())
        if seed is None and not self._has_begun:
            seed = int(self.np_random.integers(2**63))
        self._has_begun = True
        result = self._game.reset(None if seed is None else str(seed))
        if self.render_mode == "human":
            self.render()
        return result

    def step(self, action: ArrayLike) -> tuple[Numbers, float, bool, bool, dict[str, Any]]:
        """Plays a turn. Numbers beyond -1 and 1 count as those."""
        result = self._begun().step(as_numbers(action))
        if self.render_mode == "human":
            self.render()
        return result

    def render(self) -> Any:
        """The last turn's story and the position: returned as text under 'ansi', and printed under 'human'."""
        if self.render_mode == "human":
            print(self._begun().text())
        return self._begun().text() if self.render_mode == "ansi" else None

    def orders_for(self, action: ArrayLike) -> Orders:
        """The orders that an action stands for in the present position, with the fields that the protocol uses."""
        orders: Orders = json.loads(self._begun().orders_for(as_numbers(action)))
        return orders

    def action_for(self, orders: Mapping[str, Any]) -> Numbers:
        """The action that stands for these orders in the present position. Illegal ones raise ValueError."""
        if not isinstance(orders, Mapping):
            raise TypeError(f"orders must be a dict of names and amounts, as orders_for() gives, not {orders!r}")
        return self._begun().action_for(json.dumps(dict(orders), default=operator.index))

    def record(self) -> str:
        """The game so far, as the text of a file for `granary review`."""
        return self._begun().record()

    def _begun(self) -> Game:
        if not self._has_begun:
            raise ResetNeeded("no game has begun; call reset()")
        return self._game
