import numpy as np


def calibration_error(probabilities, labels, bins):
    confidence = probabilities.max(axis=1)
    correct = probabilities.argmax(axis=1) == labels
    index = np.ceil(confidence * bins).astype(int)
    gaps = np.bincount(index, weights=correct - confidence)
    return float(np.abs(gaps).sum() / len(labels))
