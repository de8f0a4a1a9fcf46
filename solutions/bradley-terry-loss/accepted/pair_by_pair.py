import math


def reward_loss(rewards, pairs, margin):
    total, gradient = 0.0, [0.0] * len(rewards)
    for winner, loser in pairs:
        shortfall = float(rewards[loser] + margin - rewards[winner])
        total += max(shortfall, 0) + math.log1p(math.exp(-abs(shortfall)))
        slope = (1 + math.tanh(shortfall / 2)) / 2
        gradient[winner] -= slope
        gradient[loser] += slope
    return total / len(pairs), [entry / len(pairs) for entry in gradient]
