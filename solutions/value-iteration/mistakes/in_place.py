"""Within a sweep, your later states read values that the same sweep has already changed."""

import numpy as np


def value_iteration(transitions, rewards, gamma, sweeps):
    values, q = np.zeros(len(rewards)), rewards
    for _ in range(sweeps):
        for s in range(len(values)):
            values[s] = (rewards[s] + gamma * (transitions[s] @ values)).max()
        q = rewards + gamma * (transitions @ values)
    best = q.max(axis=1, keepdims=True)
    return values, np.isclose(q, best, rtol=0, atol=1e-9).argmax(axis=1)
