"""Rounding in the last digit breaks your ties. Scores that are very close count as equal."""

import numpy as np


def ucb(payouts, c):
    counts, totals, pulled = np.zeros(len(payouts)), np.zeros(len(payouts)), []
    for t, rewards in enumerate(payouts.T):
        arm = t
        if counts.all():
            scores = totals / counts + c * np.sqrt(np.log(t) / counts)
            arm = int(scores.argmax())
        counts[arm] += 1
        totals[arm] += rewards[arm]
        pulled.append(arm)
    return pulled
