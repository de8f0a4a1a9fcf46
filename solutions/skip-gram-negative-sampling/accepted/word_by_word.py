import math

import numpy as np


def skip_gram_step(in_vectors, out_vectors, centre, context, negatives, lr):
    grad_in, grad_out, loss = np.zeros(in_vectors.shape), np.zeros(out_vectors.shape), 0.0
    for word, label in [(context, 1)] + [(word, 0) for word in negatives]:
        score = float(np.dot(in_vectors[centre], out_vectors[word]))
        loss += max(score, 0) - score * label + math.log1p(math.exp(-abs(score)))
        error = (1 + math.tanh(score / 2)) / 2 - label
        grad_in[centre] += error * out_vectors[word]
        grad_out[word] += error * in_vectors[centre]
    return loss, in_vectors - lr * grad_in, out_vectors - lr * grad_out
