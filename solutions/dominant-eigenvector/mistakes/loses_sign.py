"""Your vector is right, but your eigenvalue is never negative. A length or an absolute value
loses the sign.
"""

import numpy as np


def dominant_eigenvector(A):
    values, vectors = np.linalg.eigh(A)
    dominant = np.argmax(np.abs(values))
    return abs(values[dominant]), vectors[:, dominant]
