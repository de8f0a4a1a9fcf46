"""Your policy comes from the last sweep's action values. Compute them again from the final
values.
"""

import numpy as np


def value_iteration(transitions, rewards, gamma, sweeps):
    values, q = np.zeros(len(rewards)), rewards
    for _ in range(sweeps):
        q = rewards + gamma * (transitions @ values)
        values = q.max(axis=1)
    best = q.max(axis=1, keepdims=True)
    return values, np.isclose(q, best, rtol=0, atol=1e-9).argmax(axis=1)
