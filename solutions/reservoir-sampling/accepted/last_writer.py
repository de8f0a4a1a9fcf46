import itertools
import math


def reservoir_sample(items, k, uniforms):
    slots = dict(enumerate(itertools.islice(items, k)))
    for seen, item, u in zip(itertools.count(k + 1), items, uniforms):
        if u < k / seen:
            slots[math.floor(u * seen)] = item
    return list(slots.values())
