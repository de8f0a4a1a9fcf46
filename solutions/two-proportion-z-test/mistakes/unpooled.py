"""You give each group its own variance. This test assumes that they share one rate."""

import math


def normal_cdf(z):
    return (1 + math.erf(z / math.sqrt(2))) / 2


def z_test(successes_a, trials_a, successes_b, trials_b, alternative):
    a, b = successes_a / trials_a, successes_b / trials_b
    variance = a * (1 - a) / trials_a + b * (1 - b) / trials_b
    lift = successes_b / trials_b - successes_a / trials_a
    z = lift / math.sqrt(variance) if variance else 0.0
    if alternative == "two-sided":
        return z, 2 * normal_cdf(-abs(z))
    return z, normal_cdf(z if alternative == "less" else -z)
