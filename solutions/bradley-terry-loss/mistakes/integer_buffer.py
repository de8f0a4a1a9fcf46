"""Your gradient is truncated when the rewards are integers. Check its dtype."""

import numpy as np


def reward_loss(rewards, pairs, margin):
    winners, losers = pairs.T
    gaps = rewards[winners] - rewards[losers] - margin
    pull = np.exp(-np.logaddexp(0, gaps)) / len(pairs)
    gradient = np.zeros_like(rewards)
    np.subtract.at(gradient, winners, pull)
    np.add.at(gradient, losers, pull)
    return np.logaddexp(0, -gaps).mean(), gradient
