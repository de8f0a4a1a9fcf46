"""A gain of exactly `min_delta` counts as an improvement for you. It has to be larger."""


def early_stopping(scores, patience, min_delta, mode):
    losses = scores if mode == "min" else [-score for score in scores]
    best = 0
    for epoch, loss in enumerate(losses):
        if losses[best] - loss >= min_delta:
            best = epoch
        if epoch - best == patience:
            return epoch, best
    return None, best
