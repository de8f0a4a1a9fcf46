"""Your slope is too large by n / (n - 1). Its covariance and variance need the same divisor."""

import numpy as np


def cuped(before, after, treated):
    x = before - before.mean()
    z = after - np.cov(x, after)[0, 1] / x.var() * x if x.any() else after
    control, treatment = z[treated == 0], z[treated == 1]
    variance = control.var(ddof=1) / len(control) + treatment.var(ddof=1) / len(treatment)
    return treatment.mean() - control.mean(), np.sqrt(variance)
