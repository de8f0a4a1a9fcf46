"""A confidence exactly on an inner edge goes into your upper bin. It belongs to the lower one."""

import numpy as np


def calibration_error(probabilities, labels, bins):
    confidence = probabilities.max(axis=1)
    correct = probabilities.argmax(axis=1) == labels
    index = np.minimum(confidence * bins, bins - 1).astype(int)
    gaps = np.bincount(index, weights=correct - confidence)
    return float(np.abs(gaps).sum() / len(labels))
