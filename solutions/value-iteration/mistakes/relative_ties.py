"""Your ties are too loose for large values. `np.isclose` has a relative tolerance too."""

import numpy as np


def value_iteration(transitions, rewards, gamma, sweeps):
    values, q = np.zeros(len(rewards)), rewards
    for _ in range(sweeps):
        values = q.max(axis=1)
        q = rewards + gamma * (transitions @ values)
    best = q.max(axis=1, keepdims=True)
    return values, np.isclose(q, best, atol=1e-9).argmax(axis=1)
