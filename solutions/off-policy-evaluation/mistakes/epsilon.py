"""Your self-normalised estimate shrinks when the weights are tiny. Only a sum of exactly 0 is
special.
"""

import numpy as np


def estimate_value(actions, propensities, rewards, policy, predicted, cap):
    rounds = np.arange(len(actions))
    weights = policy[rounds, actions] / propensities
    if cap is not None:
        weights = np.minimum(weights, cap)
    earned = weights @ rewards
    normalised = earned / (weights.sum() + 1e-9)
    expected = (policy * predicted).sum(axis=1)
    errors = rewards - predicted[rounds, actions]
    return earned / len(actions), normalised, np.mean(expected + weights * errors)
