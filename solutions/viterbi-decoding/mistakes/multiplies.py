"""On a long sequence your probability comes out as 0, whose logarithm is minus infinity. A product
of many probabilities underflows: add their logarithms at each step."""

import numpy as np


def viterbi(initial, transition, emission, observations):
    scores = initial * emission[:, observations[0]]
    pointers = []
    for symbol in observations[1:]:
        candidates = scores[:, None] * transition
        pointers.append(candidates.argmax(axis=0))
        scores = candidates.max(axis=0) * emission[:, symbol]
    path = [scores.argmax()]
    for previous in reversed(pointers):
        path.append(previous[path[-1]])
    with np.errstate(divide="ignore"):
        return path[::-1], np.log(scores.max())
