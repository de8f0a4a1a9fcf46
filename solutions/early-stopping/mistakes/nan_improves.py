"""A score of NaN counts as an improvement for you. Any comparison with NaN is false."""


def early_stopping(scores, patience, min_delta, mode):
    losses = scores if mode == "min" else [-score for score in scores]
    best = 0
    for epoch, loss in enumerate(losses):
        if not losses[best] - loss <= min_delta:
            best = epoch
        if epoch - best == patience:
            return epoch, best
    return None, best
