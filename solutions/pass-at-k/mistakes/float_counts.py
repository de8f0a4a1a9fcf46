"""Your counts overflow a float. Keep them as integers, or multiply small ratios instead."""

import math


def pass_at_k(samples, correct, k):
    estimates = [1 - math.comb(n - c, k) / float(math.comb(n, k)) for n, c in zip(samples, correct)]
    return sum(estimates) / len(estimates)
