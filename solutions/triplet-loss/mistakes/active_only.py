"""You leave the anchors with a loss of 0 out of the mean."""

import numpy as np


def triplet_loss(embeddings, labels, margin):
    losses = []
    for i, anchor in enumerate(embeddings):
        distances = np.linalg.norm(embeddings - anchor, axis=1)
        positives, negatives = labels == labels[i], labels != labels[i]
        positives[i] = False
        if positives.any() and negatives.any():
            losses.append(max(distances[positives].max() - distances[negatives].min() + margin, 0))
    losses = [loss for loss in losses if loss > 0]
    return np.mean(losses) if losses else 0.0
