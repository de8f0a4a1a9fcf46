import itertools
import math

import numpy as np


def adaboost_round(X, y, weights):
    cents = [round(100 * weight) for weight in weights.tolist()]
    total, options = sum(cents), []
    for feature, column in enumerate(X.T.tolist()):
        values = sorted(set(column))
        for low, high in itertools.pairwise(values):
            wrong = [(value > low) != (label == 1) for value, label in zip(column, y.tolist())]
            for flipped in (False, True):
                missed = [miss != flipped for miss in wrong]
                error = sum(itertools.compress(cents, missed))
                options.append((error, feature, low / 2 + high / 2, flipped, missed))
    error, feature, threshold, flipped, missed = min(options)
    odds = (total - error) / error if error else 1e10 - 1
    scaled = np.where(missed, odds, 1) * cents
    return feature, threshold, -1 if flipped else 1, math.log(odds) / 2, scaled / scaled.sum()
