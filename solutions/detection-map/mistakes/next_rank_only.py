"""Your interpolation looks only one rank ahead. The best precision may come much later."""

import numpy as np


def area(x1, y1, x2, y2):
    return max(x2 - x1, 0) * max(y2 - y1, 0)


def iou(a, b):
    shared = area(*np.maximum(a[:2], b[:2]), *np.minimum(a[2:], b[2:]))
    return shared / (area(*a) + area(*b) - shared)


def average_precision(detections, truths, threshold):
    claimed, hits = set(), []
    for image, _, *box, _ in sorted(detections, key=lambda row: -row[6]):
        overlaps = {i: iou(box, row[2:]) for i, row in enumerate(truths) if row[0] == image}
        best = max(overlaps, key=overlaps.get, default=None)
        hit = best is not None and overlaps[best] >= threshold and best not in claimed
        if hit:
            claimed.add(best)
        hits.append(hit)
    precisions = np.cumsum(hits) / np.arange(1, len(hits) + 1)
    return sum(precisions[k : k + 2].max() for k, hit in enumerate(hits) if hit) / len(truths)


def mean_average_precision(detections, truths, threshold):
    results = []
    for name in {row[1] for row in truths}:
        found, real = ([row for row in rows if row[1] == name] for rows in (detections, truths))
        results.append(average_precision(found, real, threshold))
    return np.mean(results)
