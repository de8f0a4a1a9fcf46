"""Where an id repeats, you use its first record. The last one counts."""

import math
from collections import Counter


def is_missing(value):
    return value is None or value != value


def agree(a, b, tolerance):
    if is_missing(a) or is_missing(b):
        return is_missing(a) and is_missing(b)
    if isinstance(a, str) or isinstance(b, str):
        return a == b
    return math.isclose(a, b, rel_tol=tolerance)


def find_skew(training, serving, tolerance):
    old = {record["id"]: record for record in training[::-1]}
    new = {record["id"]: record for record in serving[::-1]}
    pairs = [(old[key], new[key]) for key in old if key in new]
    counts = Counter(
        name for a, b in pairs for name in a | b if not agree(a.get(name), b.get(name), tolerance)
    )
    ranking = sorted(counts, key=lambda name: (-counts[name], name))
    return [(name, counts[name] / len(pairs)) for name in ranking]
