import heapq
import math
from bisect import bisect_right
from itertools import accumulate


def sample_top_k(logits, temperature, k, uniforms):
    tokens, table = [], []
    for row, uniform in zip(logits.tolist(), uniforms.tolist()):
        first, *rest = heapq.nlargest(k if temperature else 1, range(len(row)), key=row.__getitem__)
        weights = [0.0] * len(row)
        weights[first] = 1.0
        for token in rest:
            weights[token] = math.exp((row[token] - row[first]) / temperature)
        tokens.append(bisect_right(list(accumulate(weights)), uniform * sum(weights)))
        table.append([weight / sum(weights) for weight in weights])
    return tokens, table
