import statistics


def quantile(ordered, q):
    whole, part = divmod(q * (len(ordered) - 1), 1)
    below, above = ordered[int(whole) : int(whole) + 2]
    return below + part * (above - below)


def bootstrap(data, indices, statistic, confidence):
    values, reduce = data.tolist(), getattr(statistics, statistic)
    ordered = sorted(reduce([values[i] for i in row]) for row in indices)
    low, high = (quantile(ordered, 0.5 + sign * confidence / 2) for sign in (-1, 1))
    return low, high, statistics.stdev(ordered)
