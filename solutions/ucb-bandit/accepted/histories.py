import math
from statistics import fmean


def ucb(payouts, c):
    histories = [[] for _ in payouts]
    pulled = []
    for t in range(payouts.shape[1]):
        scores = [
            fmean(seen) + c * (math.log(t) / len(seen)) ** 0.5 if seen else math.inf
            for seen in histories
        ]
        pulled.append(next(a for a, score in enumerate(scores) if score >= max(scores) - 1e-9))
        histories[pulled[-1]].append(payouts[pulled[-1], t])
    return pulled
