"""When classes tie for the top, you count any of them as the prediction. Only the lowest is."""

import numpy as np


def calibration_error(probabilities, labels, bins):
    confidence = probabilities.max(axis=1)
    correct = probabilities[np.arange(len(labels)), labels] == confidence
    index = np.ceil(confidence * bins).astype(int)
    gaps = np.bincount(index, weights=correct - confidence)
    return float(np.abs(gaps).sum() / len(labels))
