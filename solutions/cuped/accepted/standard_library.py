import math
import statistics


def cuped(before, after, treated):
    xs, ys = ((values - values[0]).tolist() for values in (before, after))
    slope = statistics.linear_regression(xs, ys).slope if any(xs) else 0
    arms = [[], []]
    for x, y, arm in zip(xs, ys, treated):
        arms[arm].append(y - slope * x)
    errors = [statistics.stdev(arm) / math.sqrt(len(arm)) for arm in arms]
    return statistics.fmean(arms[1]) - statistics.fmean(arms[0]), math.hypot(*errors)
