"""You drop the signs of the vector's entries. The whole vector may be flipped, but not single
entries.
"""

import numpy as np


def dominant_eigenvector(A):
    values, vectors = np.linalg.eigh(A)
    dominant = np.argmax(np.abs(values))
    return values[dominant], np.abs(vectors[:, dominant])
