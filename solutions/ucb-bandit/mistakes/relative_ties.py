"""Your ties are too loose for large scores. `np.isclose` has a relative tolerance too."""

import numpy as np


def ucb(payouts, c):
    counts, totals, pulled = np.zeros(len(payouts)), np.zeros(len(payouts)), []
    for t, rewards in enumerate(payouts.T):
        arm = t
        if counts.all():
            scores = totals / counts + c * np.sqrt(np.log(t) / counts)
            arm = int(np.isclose(scores, scores.max(), atol=1e-9).argmax())
        counts[arm] += 1
        totals[arm] += rewards[arm]
        pulled.append(arm)
    return pulled
