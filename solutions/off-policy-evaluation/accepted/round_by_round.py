import math


def estimate_value(actions, propensities, rewards, policy, predicted, cap):
    earned = total = robust = 0.0
    for action, chance, reward, row, model in zip(
        actions, propensities, rewards, policy, predicted
    ):
        weight = min(row[action] / chance, cap or math.inf)
        earned += weight * reward
        total += weight
        for item, value in enumerate(model):
            robust += value * (row[item] - weight * (item == action))
    n = len(rewards)
    return earned / n, earned / total if total else 0, (robust + earned) / n
