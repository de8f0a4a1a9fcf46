"""Always gives the opposite vector to the reference's."""

import numpy as np


def dominant_eigenvector(A):
    values, vectors = np.linalg.eigh(A)
    end = 0 if -values[0] > values[-1] else -1
    return [values[end], (-vectors[:, end]).tolist()]
