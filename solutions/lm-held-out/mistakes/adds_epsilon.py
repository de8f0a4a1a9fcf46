"""Tiny probabilities cost too few bits, as if an epsilon or a floor were applied. None is
needed.
"""

import math
from statistics import mean


def bits_per_token(model, text):
    costs = [
        -math.log2(model.probabilities(ids[:at])[target] + 1e-12)
        for ids in model.vocabulary.encode(text)
        for at, target in enumerate([*ids, 1])
    ]
    return mean(costs) if costs else None
