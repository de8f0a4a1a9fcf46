"""An epoch with a score of NaN uses up none of your patience. It is one with no improvement."""

import math


def early_stopping(scores, patience, min_delta, mode):
    losses = scores if mode == "min" else [-score for score in scores]
    best = waited = 0
    for epoch, loss in enumerate(losses[1:], 1):
        if losses[best] - loss > min_delta:
            best, waited = epoch, 0
        elif not math.isnan(loss):
            waited += 1
        if waited == patience:
            return epoch, best
    return None, best
