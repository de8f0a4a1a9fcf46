"""You pool the counts of all the tasks. Estimate each task alone, and then average."""

import math


def pass_at_k(samples, correct, k):
    n, c = sum(samples), sum(correct)
    return 1 - math.comb(n - c, k) / math.comb(n, k)
