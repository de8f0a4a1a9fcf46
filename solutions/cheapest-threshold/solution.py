import numpy as np


def cheapest_threshold(labels, scores, alarm_cost, miss_cost):
    cost = miss_cost * int(labels.sum())
    best, least = None, cost
    values, places = np.unique(scores, return_inverse=True)
    changes = np.bincount(places, np.where(labels, -miss_cost, alarm_cost))
    for threshold, change in zip(values[::-1], changes[::-1]):
        cost += int(change)
        if cost < least:
            best, least = threshold, cost
    return best, least
