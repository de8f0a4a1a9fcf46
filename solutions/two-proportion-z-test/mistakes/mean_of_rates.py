"""Your pooled rate is the mean of the two rates. A larger group should count for more."""

import math


def normal_cdf(z):
    return (1 + math.erf(z / math.sqrt(2))) / 2


def z_test(successes_a, trials_a, successes_b, trials_b, alternative):
    pooled = (successes_a / trials_a + successes_b / trials_b) / 2
    variance = pooled * (1 - pooled) * (1 / trials_a + 1 / trials_b)
    lift = successes_b / trials_b - successes_a / trials_a
    z = lift / math.sqrt(variance) if variance else 0.0
    if alternative == "two-sided":
        return z, 2 * normal_cdf(-abs(z))
    return z, normal_cdf(z if alternative == "less" else -z)
