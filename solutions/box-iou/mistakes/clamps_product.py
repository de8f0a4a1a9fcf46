"""Boxes that are apart on both axes overlap in your answer. What is the product of two negative
sides?
"""

import numpy as np


def area(low, high):
    return np.maximum((high - low).prod(axis=-1), 0)


def box_iou(a, b):
    a_low, a_high, b_low, b_high = a[:, None, :2], a[:, None, 2:], b[:, :2], b[:, 2:]
    shared = area(np.maximum(a_low, b_low), np.minimum(a_high, b_high))
    union = area(a_low, a_high) + area(b_low, b_high) - shared
    return np.divide(shared, union, out=np.zeros(union.shape), where=union > 0)
