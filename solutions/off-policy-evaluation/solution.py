import numpy as np


def estimate_value(actions, propensities, rewards, policy, predicted, cap):
    rounds = np.arange(len(actions))
    weights = policy[rounds, actions] / propensities
    if cap is not None:
        weights = np.minimum(weights, cap)
    earned = weights @ rewards
    normalised = earned / weights.sum() if weights.any() else 0.0
    expected = (policy * predicted).sum(axis=1)
    errors = rewards - predicted[rounds, actions]
    return earned / len(actions), normalised, np.mean(expected + weights * errors)
