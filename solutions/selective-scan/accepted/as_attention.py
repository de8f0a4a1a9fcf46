import numpy as np


def selective_scan(x, delta, A, B, C, state):
    """Unroll the recurrence: each token's input decays over all the later steps."""
    steps = np.maximum(delta, 0) + np.log1p(np.exp(-abs(delta)))
    time = steps.cumsum(axis=0)
    elapsed = np.maximum(time[:, None] - time, 0)
    decay = np.exp(elapsed[..., None] * A)
    h = np.einsum("ts,tsdn,sd,sn->tdn", np.tri(len(x)), decay, steps * x, B)
    if state is not None:
        h += np.exp(time[..., None] * A) * state
    return np.einsum("tdn,tn->td", h, C), h[-1]
