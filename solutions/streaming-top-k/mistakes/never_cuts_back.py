"""Your answers are right, and a stream in no order fits, but one that keeps rising does not.
There, nearly every score is among the best when it arrives. Drop what has been beaten as you go.
"""

import numpy as np

TOO_LARGE_ON = ["a long stream that keeps rising"]


def top_k(stream, k):
    kept, best, seen = [], np.zeros(0), 0
    for batch in stream:
        fresh = np.flatnonzero(batch > (best[-1] if k and len(best) == k else -np.inf))
        kept += zip((seen + fresh).tolist(), batch[fresh].tolist())
        best, seen = np.sort(np.append(best, batch[fresh]))[::-1][:k], seen + len(batch)
    return sorted(kept, key=lambda pair: -pair[1])[:k]
