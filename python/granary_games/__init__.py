"""Granary's games as Gymnasium environments: Seasons-v0, Village-v0, Hammurabi-v0 and Peasants-v0."""

import gymnasium

from .env import GranaryEnv
from .vector import GranaryVectorEnv

__all__ = ["GranaryEnv", "GranaryVectorEnv"]

for _game in ("seasons", "village", "hammurabi", "peasants"):
    gymnasium.register(
        f"{_game.capitalize()}-v0",
        entry_point="granary_games:GranaryEnv",
        vector_entry_point="granary_games:GranaryVectorEnv",
        kwargs={"game": _game},
    )
