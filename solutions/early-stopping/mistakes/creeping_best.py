"""Gains too small to count still move your best score, so they can never add up to an
improvement.
"""


def early_stopping(scores, patience, min_delta, mode):
    losses = scores if mode == "min" else [-score for score in scores]
    best = 0
    for epoch, loss in enumerate(losses):
        if epoch and min(losses[:epoch]) - loss > min_delta:
            best = epoch
        if epoch - best == patience:
            return epoch, best
    return None, best
