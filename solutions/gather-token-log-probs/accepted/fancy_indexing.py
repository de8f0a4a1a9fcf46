import numpy as np


def token_log_probs(logits, targets):
    result = np.zeros(targets.shape)
    b, t = np.nonzero(targets >= 0)
    totals = np.logaddexp.reduce(logits.astype(float), axis=2)
    result[b, t] = logits[b, t, targets[b, t]] - totals[b, t]
    return result
