"""Your final state goes on changing through the padding."""

import numpy as np


def rnn_forward(x, lengths, h0, W_x, W_h, b):
    h, outputs = h0, []
    for t in range(x.shape[1]):
        running = (t < lengths)[:, None]
        new = np.tanh(x[:, t] @ W_x + h @ W_h + b)
        h = new
        outputs.append(np.where(running, new, 0))
    return np.stack(outputs, axis=1), h
