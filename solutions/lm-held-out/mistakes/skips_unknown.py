"""You leave out the unknown tokens. They are targets like any other."""

import math
from statistics import mean


def bits_per_token(model, text):
    costs = [
        -math.log2(model.probabilities(ids[:at])[target])
        for ids in model.vocabulary.encode(text)
        for at, target in enumerate([*ids, 1])
        if target != 2
    ]
    return mean(costs) if costs else None
