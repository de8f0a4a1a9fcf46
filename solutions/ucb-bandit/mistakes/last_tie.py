"""Of tied arms, you pull the one with the highest index."""

import numpy as np


def ucb(payouts, c):
    counts, totals, pulled = np.zeros(len(payouts)), np.zeros(len(payouts)), []
    for t, rewards in enumerate(payouts.T):
        arm = t
        if counts.all():
            scores = totals / counts + c * np.sqrt(np.log(t) / counts)
            arm = int(np.flatnonzero(scores >= scores.max() - 1e-9)[-1])
        counts[arm] += 1
        totals[arm] += rewards[arm]
        pulled.append(arm)
    return pulled
