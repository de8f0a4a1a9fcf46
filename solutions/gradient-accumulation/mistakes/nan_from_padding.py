"""A micro-batch that is all padding has a mean loss of NaN, and a weight of zero does not remove
that.
"""

import torch

PADDING = -100


def accumulate_step(model, optimizer, micro_batches):
    kept = sum(int((targets != PADDING).sum()) for _, targets in micro_batches)
    optimizer.zero_grad()
    total = 0.0
    for x, targets in micro_batches:
        loss = torch.nn.functional.cross_entropy(model(x), targets)
        loss = loss * (targets != PADDING).sum() / kept
        loss.backward()
        total += loss.item()
    optimizer.step()
    return total
