import numpy as np


def mean_average_precision(detections, truths, threshold):
    truths = np.array(truths, float)
    low, high = truths[:, 2:4], truths[:, 4:]
    seen, first_claims = {}, {}
    for at in np.argsort([-row[-1] for row in detections], kind="stable"):
        row = np.array(detections[at])
        seen[row[1]] = seen.get(row[1], 0) + 1
        shared = (high.clip(row[2:4], row[4:6]) - low.clip(row[2:4], row[4:6])).prod(1)
        union = (high - low).prod(1) + (row[4:6] - row[2:4]).prod() - shared
        overlaps = shared / union * (truths[:, :2] == row[:2]).all(1)
        if overlaps.max() >= threshold:
            first_claims.setdefault(overlaps.argmax(), seen[row[1]])
    names, counts = np.unique(truths[:, 1], return_counts=True)
    total = 0.0
    for name, count in zip(names, counts):
        ranks = sorted(rank for truth, rank in first_claims.items() if truths[truth, 1] == name)
        precisions = [found / rank for found, rank in enumerate(ranks, 1)]
        total += np.maximum.accumulate(precisions[::-1]).sum() / count
    return total / len(names)
