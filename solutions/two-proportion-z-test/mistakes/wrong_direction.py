"""Your statistic has the wrong sign. It should be positive when B has the higher rate."""

import math


def normal_cdf(z):
    return (1 + math.erf(z / math.sqrt(2))) / 2


def z_test(successes_a, trials_a, successes_b, trials_b, alternative):
    pooled = (successes_a + successes_b) / (trials_a + trials_b)
    variance = pooled * (1 - pooled) * (1 / trials_a + 1 / trials_b)
    lift = successes_a / trials_a - successes_b / trials_b
    z = lift / math.sqrt(variance) if variance else 0.0
    if alternative == "two-sided":
        return z, 2 * normal_cdf(-abs(z))
    return z, normal_cdf(z if alternative == "less" else -z)
