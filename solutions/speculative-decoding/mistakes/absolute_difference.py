"""After a rejection, you can draw a token that the small model overrates. A negative difference
counts as 0.
"""

import numpy as np


def pick(weights, uniform):
    totals = np.cumsum(weights / weights.sum())
    return int(np.argmax(totals > uniform))


def verify_draft(draft, q, p, uniforms, last):
    for i, token in enumerate(draft):
        if uniforms[i] >= p[i, token] / q[i, token]:
            return [*draft[:i], pick(np.abs(p[i] - q[i]), last)]
    return [*draft, pick(p[-1], last)]
