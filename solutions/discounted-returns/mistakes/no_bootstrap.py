"""You treat the end of the recording as the end of an episode."""

import numpy as np


def discounted_returns(rewards, dones, gamma, last_value):
    returns, future = np.zeros(len(rewards)), 0
    for t in reversed(range(len(rewards))):
        future = rewards[t] + (0 if dones[t] else gamma * future)
        returns[t] = future
    return returns
