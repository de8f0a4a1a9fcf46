"""You choose the eigenvalue that lies furthest to the right. A negative one can be larger in
absolute value.
"""

import numpy as np


def dominant_eigenvector(A):
    values, vectors = np.linalg.eigh(A)
    dominant = np.argmax(values)
    return values[dominant], vectors[:, dominant]
