import numpy as np


def initialise(sizes, X, rng):
    # A ReLU passes its own output unchanged, so the network starts as a shallow one.
    first = np.hstack([np.eye(sizes[0]), -np.eye(sizes[0], sizes[1] - sizes[0])])
    return [first, *(np.eye(width) for width in sizes[1:-2]), np.zeros(sizes[-2:])]
