import numpy as np


def overlap(a, b):
    hull = np.maximum.outer(a[1], b[1]) - np.minimum.outer(a[0], b[0])
    return (np.add.outer(a[1] - a[0], b[1] - b[0]) - hull).clip(min=0)


def box_iou(a, b):
    a, b = a.T, b.T
    shared = overlap(a[::2], b[::2]) * overlap(a[1::2], b[1::2])
    total = np.add.outer((a[2] - a[0]) * (a[3] - a[1]), (b[2] - b[0]) * (b[3] - b[1]))
    return shared / np.where(total == 0, 1, total - shared)
