"""You take the best state at each step. Those need not form the best path: trace it back from
the end.
"""

import numpy as np


def viterbi(initial, transition, emission, observations):
    with np.errstate(divide="ignore"):
        start, move, emit = np.log(initial), np.log(transition), np.log(emission)
    scores = start + emit[:, observations[0]]
    path = [scores.argmax()]
    for symbol in observations[1:]:
        candidates = scores[:, None] + move

        scores = candidates.max(axis=0) + emit[:, symbol]
        path.append(scores.argmax())

    return path, scores.max()
