"""You take each anchor's nearest positive. The hardest is the farthest."""

import numpy as np


def triplet_loss(embeddings, labels, margin):
    losses = []
    for i, anchor in enumerate(embeddings):
        distances = np.linalg.norm(embeddings - anchor, axis=1)
        positives, negatives = labels == labels[i], labels != labels[i]
        positives[i] = False
        if positives.any() and negatives.any():
            losses.append(max(distances[positives].min() - distances[negatives].min() + margin, 0))
    return np.mean(losses) if losses else 0.0
