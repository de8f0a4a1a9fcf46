"""An earlier record of an id still supplies features. Only the last record counts, as a whole."""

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
    old, new = {}, {}
    for merged, log in (old, training), (new, serving):
        for record in log:
            merged.setdefault(record["id"], {}).update(record)
    pairs = [(old[key], new[key]) for key in old if key in new]
    counts = Counter(
        name for a, b in pairs for name in a | b if not agree(a.get(name), b.get(name), tolerance)
    )
    ranking = sorted(counts, key=lambda name: (-counts[name], name))
    return [(name, counts[name] / len(pairs)) for name in ranking]
