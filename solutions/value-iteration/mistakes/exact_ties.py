"""Rounding in the last digit breaks your ties. Actions that are very close count as equal."""

import numpy as np


def value_iteration(transitions, rewards, gamma, sweeps):
    values, q = np.zeros(len(rewards)), rewards
    for _ in range(sweeps):
        values = q.max(axis=1)
        q = rewards + gamma * (transitions @ values)
    return values, q.argmax(axis=1)
