"""Your exponentials overflow or vanish on extreme scores. Which shift leaves the answer
unchanged?
"""

import numpy as np


def token_log_probs(logits, targets):
    shifted = logits
    log_probs = shifted - np.log(np.exp(shifted).sum(axis=-1, keepdims=True))
    kept = targets != -100
    picked = np.take_along_axis(log_probs, (targets * kept)[..., None], axis=-1)
    return np.where(kept, picked.squeeze(-1), 0)
