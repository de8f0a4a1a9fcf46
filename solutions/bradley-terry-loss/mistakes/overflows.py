"""Your loss is infinite when the loser's reward is far higher. Avoid the exponential of a large
number.
"""

import numpy as np


def reward_loss(rewards, pairs, margin):
    winners, losers = pairs.T
    gaps = rewards[winners] - rewards[losers] - margin
    pull = np.exp(-np.logaddexp(0, gaps)) / len(pairs)
    gradient = np.zeros(len(rewards))
    np.subtract.at(gradient, winners, pull)
    np.add.at(gradient, losers, pull)
    return np.log1p(np.exp(-gaps)).mean(), gradient
