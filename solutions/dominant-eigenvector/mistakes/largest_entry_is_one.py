"""Your vector has the right direction, but is scaled so that its largest entry has size 1. It is
the Euclidean length that must be 1.
"""

import numpy as np


def dominant_eigenvector(A):
    values, vectors = np.linalg.eigh(A)
    dominant = np.argmax(np.abs(values))
    return values[dominant], vectors[:, dominant] / np.abs(vectors[:, dominant]).max()
