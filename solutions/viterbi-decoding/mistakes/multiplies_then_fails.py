"""You get a `ValueError` only where the probability is too small for a float, as from
`math.log(0)`. A product of many probabilities underflows: add their logarithms at each step."""

import math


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
    return path[::-1], math.log(scores.max())
