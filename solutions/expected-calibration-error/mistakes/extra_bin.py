"""You round down to find the bin, so an edge goes up, and a confidence of 1 gets a bin of its
own.
"""

import numpy as np


def calibration_error(probabilities, labels, bins):
    confidence = probabilities.max(axis=1)
    correct = probabilities.argmax(axis=1) == labels
    index = np.floor(confidence * bins).astype(int)
    gaps = np.bincount(index, weights=correct - confidence)
    return float(np.abs(gaps).sum() / len(labels))
