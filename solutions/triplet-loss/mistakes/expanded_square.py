"""Your distances are wrong for close rows far from the origin, where large squares cancel."""

import numpy as np


def triplet_loss(embeddings, labels, margin):
    losses = []
    for i, anchor in enumerate(embeddings):
        distances = np.sqrt(
            np.maximum((embeddings**2).sum(1) - 2 * embeddings @ anchor + anchor @ anchor, 0)
        )
        positives, negatives = labels == labels[i], labels != labels[i]
        positives[i] = False
        if positives.any() and negatives.any():
            losses.append(max(distances[positives].max() - distances[negatives].min() + margin, 0))
    return np.mean(losses) if losses else 0.0
