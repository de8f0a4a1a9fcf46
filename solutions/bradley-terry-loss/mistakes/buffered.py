"""A response that wins or loses several times gets only one of those gradients. They should add
up.
"""

import numpy as np


def reward_loss(rewards, pairs, margin):
    winners, losers = pairs.T
    gaps = rewards[winners] - rewards[losers] - margin
    pull = np.exp(-np.logaddexp(0, gaps)) / len(pairs)
    gradient = np.zeros(len(rewards))
    gradient[winners] -= pull
    gradient[losers] += pull
    return np.logaddexp(0, -gaps).mean(), gradient
