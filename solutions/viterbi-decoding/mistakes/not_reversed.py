"""Your path runs from the last step to the first."""

import numpy as np


def viterbi(initial, transition, emission, observations):
    with np.errstate(divide="ignore"):
        start, move, emit = np.log(initial), np.log(transition), np.log(emission)
    scores = start + emit[:, observations[0]]
    pointers = []
    for symbol in observations[1:]:
        candidates = scores[:, None] + move
        pointers.append(candidates.argmax(axis=0))
        scores = candidates.max(axis=0) + emit[:, symbol]
    path = [scores.argmax()]
    for previous in reversed(pointers):
        path.append(previous[path[-1]])
    return path, scores.max()
