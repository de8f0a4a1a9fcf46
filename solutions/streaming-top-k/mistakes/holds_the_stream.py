"""Your answers are right, but you run out of memory on both long streams. A score that is not
among the best `k` so far never will be, so nothing else need outlive its batch.
"""

import numpy as np

TOO_LARGE_ON = ["a long stream in no order", "a long stream that keeps rising"]


def top_k(stream, k):
    scores = np.concatenate([[], *stream])
    return [(position, scores[position]) for position in np.argsort(-scores, kind="stable")[:k]]
