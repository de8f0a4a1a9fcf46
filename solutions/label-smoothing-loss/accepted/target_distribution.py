import math


def smoothed_loss(logits, targets, smoothing, ignore_index):
    k = logits.shape[-1]
    losses = []
    for row, target in zip(logits.reshape(-1, k).tolist(), targets.flat):
        if target != ignore_index:
            wanted = [smoothing / k] * k
            wanted[target] += 1 - smoothing
            gaps = [max(row) - score for score in row]
            total = sum(math.exp(-gap) for gap in gaps)
            losses.append(math.log(total) + sum(q * gap for q, gap in zip(wanted, gaps)))
    return sum(losses) / max(len(losses), 1)
