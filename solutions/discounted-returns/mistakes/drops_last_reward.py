"""A step that ends an episode loses its own reward in your answer."""

import numpy as np


def discounted_returns(rewards, dones, gamma, last_value):
    returns, future = np.zeros(len(rewards)), last_value
    for t in reversed(range(len(rewards))):
        future = 0 if dones[t] else rewards[t] + gamma * future
        returns[t] = future
    return returns
