import numpy as np


def rnn_forward(x, lengths, h0, W_x, W_h, b):
    weights = np.vstack([W_x, W_h, b]).T
    outputs = np.zeros((*x.shape[:2], len(b)))
    for i, state in enumerate(h0):
        for t, step in enumerate(x[i, : lengths[i]]):
            state = outputs[i, t] = np.tanh(weights @ [*step, *state, 1])
    return outputs, outputs[np.arange(len(x)), lengths - 1]
