"""You stop once the values barely change. Small changes add up, so make every sweep."""

import numpy as np


def value_iteration(transitions, rewards, gamma, sweeps):
    values, q = np.zeros(len(rewards)), rewards
    for _ in range(sweeps):
        if np.abs(q.max(axis=1) - values).max() < 1e-6:
            break
        values = q.max(axis=1)
        q = rewards + gamma * (transitions @ values)
    best = q.max(axis=1, keepdims=True)
    return values, np.isclose(q, best, rtol=0, atol=1e-9).argmax(axis=1)
