import numpy as np


def verify_draft(draft, q, p, uniforms, last):
    places = np.arange(len(draft))
    count = np.cumprod(uniforms * q[places, draft] < p[places, draft]).sum()
    covered = np.minimum(p, np.vstack([q, np.zeros(q.shape[1])]))
    totals = (p - covered)[count].cumsum()
    return [*draft[:count], np.searchsorted(totals, last * totals[-1], side="right")]
