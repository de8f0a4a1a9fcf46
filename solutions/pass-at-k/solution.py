import math


def pass_at_k(samples, correct, k):
    estimates = [1 - math.comb(n - c, k) / math.comb(n, k) for n, c in zip(samples, correct)]
    return sum(estimates) / len(estimates)
