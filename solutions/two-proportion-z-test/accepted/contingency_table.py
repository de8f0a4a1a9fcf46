import math
import statistics


def z_test(successes_a, trials_a, successes_b, trials_b, alternative):
    total, successes = trials_a + trials_b, successes_a + successes_b
    cross = successes_b * trials_a - successes_a * trials_b
    margins = trials_a * trials_b * successes * (total - successes)
    z = math.copysign(math.sqrt(total * cross**2 / margins), cross) if cross else 0
    below = statistics.NormalDist().cdf(z)
    return z, {"less": below, "greater": 1 - below, "two-sided": 2 * min(below, 1 - below)}[
        alternative
    ]
