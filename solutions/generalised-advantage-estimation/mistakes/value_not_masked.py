"""A step that ends an episode still counts the next episode's first value."""

import numpy as np


def gae(rewards, values, dones, gamma, lam):
    discounts = gamma * ~dones
    errors = rewards + gamma * values[1:] - values[:-1]
    advantages, future = np.zeros(rewards.shape), 0
    for t in reversed(range(len(rewards))):
        future = errors[t] + discounts[t] * lam * future
        advantages[t] = future
    return advantages, advantages + values[:-1]
