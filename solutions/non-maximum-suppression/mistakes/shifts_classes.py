"""Where coordinates are negative, boxes of different classes remove each other in your answer."""

import numpy as np


def area(low, high):
    return np.maximum(high - low, 0).prod()


def iou(a, b):
    shared = area(np.maximum(a[:2], b[:2]), np.minimum(a[2:], b[2:]))
    return shared / (area(a[:2], a[2:]) + area(b[:2], b[2:]) - shared)


def nms(boxes, scores, classes, threshold):
    kept = []
    boxes = boxes + classes[:, None] * (boxes.max() + 1)
    for i in np.argsort(-scores, kind="stable"):
        if not any(iou(boxes[i], boxes[j]) > threshold for j in kept):
            kept.append(int(i))
    return kept
