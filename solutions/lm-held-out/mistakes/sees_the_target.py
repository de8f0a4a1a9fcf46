"""The history that you pass already holds the target. It should stop just before it."""

import math
from statistics import mean


def bits_per_token(model, text):
    costs = [
        -math.log2(model.probabilities(ids[: at + 1])[target])
        for ids in model.vocabulary.encode(text)
        for at, target in enumerate([*ids, 1])
    ]
    return mean(costs) if costs else None
