import numpy as np


def top_k(stream, k):
    if k == 0:
        return []
    scores, positions, seen = np.zeros(0), np.zeros(0, int), 0
    for batch in stream:
        scores = np.concatenate([scores, batch])
        positions = np.concatenate([positions, np.arange(seen, seen + len(batch))])
        seen += len(batch)
        if len(scores) > k:
            bar = np.partition(scores, -k)[-k]
            keep = scores > bar
            keep[np.flatnonzero(scores == bar)[: k - np.count_nonzero(keep)]] = True
            scores, positions = scores[keep], positions[keep]
    return sorted(zip(positions, scores), key=lambda pair: (-pair[1], pair[0]))
