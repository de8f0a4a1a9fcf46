"""Your gradient of W_h uses the state that a step produced. Which state did W_h multiply?"""

import numpy as np


def bptt(x, targets, h0, W_x, W_h, b):
    states = [h0]
    for step in x:
        states.append(np.tanh(step @ W_x + states[-1] @ W_h + b))
    before, after = np.array(states[:-1]), np.array(states[1:])
    deltas, carried = np.zeros(targets.shape), np.zeros(h0.shape)
    for t in reversed(range(len(x))):
        deltas[t] = (after[t] - targets[t] + carried) * (1 - after[t] ** 2)
        carried = W_h @ deltas[t]
    return x.T @ deltas, after.T @ deltas, deltas.sum(axis=0), carried
