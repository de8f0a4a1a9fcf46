"""You compare each score with the one before it. Hold it against the best so far."""


def early_stopping(scores, patience, min_delta, mode):
    losses = scores if mode == "min" else [-score for score in scores]
    best = 0
    for epoch, loss in enumerate(losses):
        if losses[max(epoch - 1, 0)] - loss > min_delta:
            best = epoch
        if epoch - best == patience:
            return epoch, best
    return None, best
