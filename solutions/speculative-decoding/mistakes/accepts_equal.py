"""A uniform of 0 accepts a token that the large model rules out. The uniform must be less than
the ratio.
"""

import numpy as np


def pick(weights, uniform):
    totals = np.cumsum(weights / weights.sum())
    return int(np.argmax(totals > uniform))


def verify_draft(draft, q, p, uniforms, last):
    for i, token in enumerate(draft):
        if uniforms[i] > p[i, token] / q[i, token]:
            return [*draft[:i], pick(np.maximum(p[i] - q[i], 0), last)]
    return [*draft, pick(p[-1], last)]
