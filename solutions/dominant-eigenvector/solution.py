import numpy as np


def dominant_eigenvector(A):
    values, vectors = np.linalg.eigh(A)
    dominant = np.argmax(np.abs(values))
    return values[dominant], vectors[:, dominant]
