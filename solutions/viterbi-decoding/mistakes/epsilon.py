"""You put a floor under the probabilities, so impossible and very unlikely steps look alike."""

import numpy as np


def viterbi(initial, transition, emission, observations):
    with np.errstate(divide="ignore"):
        start, move, emit = (np.log(p + 1e-12) for p in (initial, transition, emission))
    scores = start + emit[:, observations[0]]
    pointers = []
    for symbol in observations[1:]:
        candidates = scores[:, None] + move
        pointers.append(candidates.argmax(axis=0))
        scores = candidates.max(axis=0) + emit[:, symbol]
    path = [scores.argmax()]
    for previous in reversed(pointers):
        path.append(previous[path[-1]])
    return path[::-1], scores.max()
