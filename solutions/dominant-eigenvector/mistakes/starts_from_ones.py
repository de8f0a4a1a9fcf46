"""You fail when the answer is perpendicular to the vector of all ones. Can repeated products
bring in a direction that the start lacks?
"""

import numpy as np


def dominant_eigenvector(A):
    vector = np.ones(len(A))
    for _ in range(500):
        vector = (A * vector).sum(axis=1)
        vector /= np.linalg.norm(vector)
    return vector @ A @ vector, vector
