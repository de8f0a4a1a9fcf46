"""Your cost counts only some of the examples that share a score as flagged. A threshold flags them
all.
"""

import numpy as np


def cheapest_threshold(labels, scores, alarm_cost, miss_cost):
    cost = miss_cost * int(labels.sum())
    best, least = None, cost
    order = np.argsort(scores, kind="stable")
    values = scores[order]
    changes = np.where(labels, -miss_cost, alarm_cost)[order]
    for threshold, change in zip(values[::-1], changes[::-1]):
        cost += int(change)
        if cost < least:
            best, least = threshold, cost
    return best, least
