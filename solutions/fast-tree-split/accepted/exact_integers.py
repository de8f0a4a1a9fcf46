def best_threshold(x, y, min_leaf):
    n, total, left = len(x), sum(y), 0
    order = sorted(range(n), key=x.__getitem__)
    best, most, per = None, -1, 1
    for size in range(1, n - min_leaf + 1):
        last = order[size - 1]
        left += y[last]
        if size >= min_leaf and x[last] != x[order[size]]:
            # The fall in the squared error is gain / (weight * n).
            gain, weight = (n * left - size * total) ** 2, size * (n - size)
            if gain * per > most * weight:
                best, most, per = (x[last] + x[order[size]]) / 2, gain, weight
    if best is None:
        return None
    return best, (n * sum(target * target for target in y) - total**2 - most / per) / n**2
