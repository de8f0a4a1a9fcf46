import math
from collections import Counter


def stability_index(reference, current, bins, floor):
    known = sorted(x for x in reference.tolist() if not math.isnan(x))
    cuts = {known[k * len(known) // bins] for k in range(1, bins)}
    old, new = (
        Counter(None if math.isnan(x) else sum(x >= cut for cut in cuts) for x in values.tolist())
        for values in (reference, current)
    )
    total = 0.0
    for place in old | new:
        p, q = max(old[place] / len(reference), floor), max(new[place] / len(current), floor)
        total += p * math.log(p / q) + q * math.log(q / p)
    return total
