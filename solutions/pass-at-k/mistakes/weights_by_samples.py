"""Tasks with more programs count for more in your mean. They should all count equally."""

import math


def pass_at_k(samples, correct, k):
    estimates = [1 - math.comb(n - c, k) / math.comb(n, k) for n, c in zip(samples, correct)]
    return sum(n * estimate for n, estimate in zip(samples, estimates)) / sum(samples)
