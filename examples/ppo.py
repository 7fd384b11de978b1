"""Trains PPO on Peasants, and measures it against perfect play. It needs: pip install . stable-baselines3"""

import gymnasium
import numpy as np
import torch
from stable_baselines3 import PPO
from stable_baselines3.common.env_util import make_vec_env
from stable_baselines3.common.vec_env import VecNormalize

NAME = "granary_games:Peasants-v0"
STEPS = 1_000_000
TEST_GAMES = 5_000

torch.set_num_threads(1)
# Years and bushels differ a thousandfold, so the network sees them scaled.
training = VecNormalize(make_vec_env(lambda: gymnasium.make(NAME), n_envs=64, seed=0), gamma=1)
agent = PPO(
    "MlpPolicy",
    training,
    n_steps=64,
    batch_size=512,
    gamma=1,
    gae_lambda=0.5,
    learning_rate=lambda left: 1e-3 * left,
    policy_kwargs={"log_std_init": -1},
    seed=0,
    device="cpu",
).learn(STEPS)

games = gymnasium.make_vec(NAME, TEST_GAMES, advise=True)
observations, info = games.reset(seed=1_000_000)
best = info["advisor_value"][0]
scores, regrets, playing = np.zeros(TEST_GAMES), np.zeros(TEST_GAMES), np.ones(TEST_GAMES, bool)
while playing.any():
    actions, _ = agent.predict(training.normalize_obs(observations), deterministic=True)
    observations, rewards, ended, _, info = games.step(actions)
    scores += rewards * playing
    regrets += info["regret"] * playing
    playing &= ~ended

print(f"Perfect play scores {best:.4f}.")
print(f"PPO scores {scores.mean():.1f} ± {scores.std() / TEST_GAMES**0.5:.1f} over {TEST_GAMES:,} games.")
print(f"Its regret is {regrets.mean():.2f} ± {regrets.std() / TEST_GAMES**0.5:.2f} a game,", end=" ")
print(f"so it reaches {1 - regrets.mean() / best:.1%} of the best.")
