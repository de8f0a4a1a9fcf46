"""The final state of a short sequence is zero in your answer. It should be its last real state."""

import numpy as np


def rnn_forward(x, lengths, h0, W_x, W_h, b):
    h, outputs = h0, []
    for t in range(x.shape[1]):
        running = (t < lengths)[:, None]
        new = np.tanh(x[:, t] @ W_x + h @ W_h + b)
        h = np.where(running, new, h)
        outputs.append(np.where(running, new, 0))
    return np.stack(outputs, axis=1), outputs[-1]
