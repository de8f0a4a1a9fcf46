"""Your eigenvalue is right, but your vector is a row of the matrix of eigenvectors. Which way
does NumPy lay them out?
"""

import numpy as np


def dominant_eigenvector(A):
    values, vectors = np.linalg.eigh(A)
    dominant = np.argmax(np.abs(values))
    return values[dominant], vectors[dominant]
