"""Your effect is adjusted, but its standard error is still that of `after`."""

import numpy as np


def cuped(before, after, treated):
    x = before - before.mean()
    z = after - np.cov(x, after)[0, 1] / x.var(ddof=1) * x if x.any() else after
    control, treatment = z[treated == 0], z[treated == 1]
    variance = sum(after[treated == arm].var(ddof=1) / np.sum(treated == arm) for arm in (0, 1))
    return treatment.mean() - control.mean(), np.sqrt(variance)
