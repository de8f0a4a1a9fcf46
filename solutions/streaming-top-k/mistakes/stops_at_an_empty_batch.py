"""You take an empty batch for the end of the stream. More may follow it."""

import numpy as np


def top_k(stream, k):
    scores, positions, seen = np.array([]), np.array([], dtype=int), 0
    for batch in stream:
        if not len(batch):
            break
        bar = scores[-1] if k and len(scores) == k else -np.inf
        fresh = np.flatnonzero(batch > bar)
        scores, positions = np.append(scores, batch[fresh]), np.append(positions, seen + fresh)
        order = np.argsort(-scores, kind="stable")[:k]
        scores, positions, seen = scores[order], positions[order], seen + len(batch)
    return list(zip(positions.tolist(), scores.tolist()))
