"""Your returns lose their fractions when the rewards are integers."""

import numpy as np


def discounted_returns(rewards, dones, gamma, last_value):
    returns, future = np.zeros_like(rewards), last_value
    for t in reversed(range(len(rewards))):
        future = rewards[t] + (0 if dones[t] else gamma * future)
        returns[t] = future
    return returns
