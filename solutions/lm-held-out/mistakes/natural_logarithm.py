"""Your answer is in nats. Bits need the logarithm to base 2."""

import math
from statistics import mean


def bits_per_token(model, text):
    costs = [
        -math.log(model.probabilities(ids[:at])[target])
        for ids in model.vocabulary.encode(text)
        for at, target in enumerate([*ids, 1])
    ]
    return mean(costs) if costs else None
