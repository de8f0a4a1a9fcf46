"""Your effect is the plain difference in `after`. Adjust both arms around the same mean of
`before`.
"""

import numpy as np


def cuped(before, after, treated):
    x = before - before.mean()
    z = after - np.cov(x, after)[0, 1] / x.var(ddof=1) * x if x.any() else after
    control, treatment = z[treated == 0], z[treated == 1]
    variance = control.var(ddof=1) / len(control) + treatment.var(ddof=1) / len(treatment)
    return after[treated == 1].mean() - after[treated == 0].mean(), np.sqrt(variance)
