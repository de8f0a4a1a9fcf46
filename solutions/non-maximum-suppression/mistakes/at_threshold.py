"""You remove a box whose IoU equals the threshold. Only a greater IoU should."""

import numpy as np


def area(low, high):
    return np.maximum(high - low, 0).prod()


def iou(a, b):
    shared = area(np.maximum(a[:2], b[:2]), np.minimum(a[2:], b[2:]))
    return shared / (area(a[:2], a[2:]) + area(b[:2], b[2:]) - shared)


def nms(boxes, scores, classes, threshold):
    kept = []
    for i in np.argsort(-scores, kind="stable"):
        rivals = [j for j in kept if classes[j] == classes[i]]
        if not any(iou(boxes[i], boxes[j]) >= threshold for j in rivals):
            kept.append(int(i))
    return kept
