"""Rewards of one episode leak into the returns of the one before it."""

import numpy as np


def discounted_returns(rewards, dones, gamma, last_value):
    returns, future = np.zeros(len(rewards)), last_value
    for t in reversed(range(len(rewards))):
        future = rewards[t] + gamma * future
        returns[t] = future
    return returns
