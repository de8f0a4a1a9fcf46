"""You call success certain when exactly k programs failed. All of those could be drawn."""

import math


def pass_at_k(samples, correct, k):
    estimates = [
        1 - math.comb(n - c, k) / math.comb(n, k) if n - c > k else 1
        for n, c in zip(samples, correct)
    ]
    return sum(estimates) / len(estimates)
