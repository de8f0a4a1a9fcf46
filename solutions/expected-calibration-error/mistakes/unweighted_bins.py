"""You give every occupied bin the same weight. A bin counts in proportion to its size."""

import numpy as np


def calibration_error(probabilities, labels, bins):
    confidence = probabilities.max(axis=1)
    correct = probabilities.argmax(axis=1) == labels
    index = np.ceil(confidence * bins).astype(int)
    gaps = np.bincount(index, weights=correct - confidence)
    sizes = np.bincount(index)
    return float(np.mean(np.abs(gaps[sizes > 0]) / sizes[sizes > 0]))
