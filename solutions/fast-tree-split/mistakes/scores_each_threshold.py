"""Your answers are right, and fast enough with few thresholds, but too slow when nearly every row
gives one. After one sort, a threshold should cost a few steps, and no pass over the rows. Which
running sums give a side's squared error?
"""

import numpy as np

TOO_SLOW_ON = ["250,000 rows with hardly any equal values"]


def best_threshold(x, y, min_leaf):
    x, y, values, best = np.array(x), np.array(y), np.unique(x), None
    for threshold in (values[1:] + values[:-1]) / 2:
        sides = y[x < threshold], y[x > threshold]
        if min(map(len, sides)) >= min_leaf:
            error = sum(side.var() * len(side) for side in sides) / len(y)
            if best is None or error < best[1] - 1e-9:
                best = threshold, error
    return best
