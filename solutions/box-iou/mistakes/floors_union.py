"""You put a floor under the union, which is larger than the area of a tiny box."""

import numpy as np


def area(low, high):
    return np.maximum(high - low, 0).prod(axis=-1)


def box_iou(a, b):
    a_low, a_high, b_low, b_high = a[:, None, :2], a[:, None, 2:], b[:, :2], b[:, 2:]
    shared = area(np.maximum(a_low, b_low), np.minimum(a_high, b_high))
    union = area(a_low, a_high) + area(b_low, b_high) - shared
    return shared / np.maximum(union, 1e-12)
