"""Your outputs repeat the last state at the padding, where they should be zero."""

import numpy as np


def rnn_forward(x, lengths, h0, W_x, W_h, b):
    h, outputs = h0, []
    for t in range(x.shape[1]):
        running = (t < lengths)[:, None]
        new = np.tanh(x[:, t] @ W_x + h @ W_h + b)
        h = np.where(running, new, h)
        outputs.append(h)
    return np.stack(outputs, axis=1), h
