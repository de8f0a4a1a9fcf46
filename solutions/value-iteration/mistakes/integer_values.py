"""Your values lose their fractions when the rewards are integers."""

import numpy as np


def value_iteration(transitions, rewards, gamma, sweeps):
    values, q = np.zeros(len(rewards)), rewards
    for _ in range(sweeps):
        values = q.max(axis=1).astype(rewards.dtype)
        q = rewards + gamma * (transitions @ values)
    best = q.max(axis=1, keepdims=True)
    return values, np.isclose(q, best, rtol=0, atol=1e-9).argmax(axis=1)
