import numpy as np


def inverted_dropout(x, p, training):
    result = x.astype(float)
    if training:
        gain = 1 / (1 - p)
        for index, draw in np.ndenumerate(np.random.random(x.shape)):
            result[index] = 0.0 if draw < p else gain * result[index]
    return result.tolist()
