"""You give each sequence the same weight. Each scored token should have the same weight."""

import numpy as np


def perplexity(logits, tokens, lengths):
    real = np.arange(1, tokens.shape[1]) < lengths[:, None]
    rows, targets = logits[:, :-1][real], tokens[:, 1:][real]
    shifted = rows - rows.max(axis=1, keepdims=True)
    losses = np.log(np.exp(shifted).sum(axis=1)) - shifted[np.arange(len(rows)), targets]
    return np.exp(np.average(losses, weights=1 / real.sum(axis=1)[real.nonzero()[0]]))
