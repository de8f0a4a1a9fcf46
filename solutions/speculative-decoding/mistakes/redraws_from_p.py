"""After a rejection, you draw from the large model's own distribution. Draw from what the draft
left uncovered.
"""

import numpy as np


def pick(weights, uniform):
    totals = np.cumsum(weights / weights.sum())
    return int(np.argmax(totals > uniform))


def verify_draft(draft, q, p, uniforms, last):
    for i, token in enumerate(draft):
        if uniforms[i] >= p[i, token] / q[i, token]:
            return [*draft[:i], pick(p[i], last)]
    return [*draft, pick(p[-1], last)]
