"""Only the last micro-batch reaches your step. The gradients of the others are lost."""

import torch

PADDING = -100


def accumulate_step(model, optimizer, micro_batches):
    kept = sum(int((targets != PADDING).sum()) for _, targets in micro_batches)
    total = 0.0
    for x, targets in micro_batches:
        loss = torch.nn.functional.cross_entropy(model(x), targets, reduction="sum") / kept
        optimizer.zero_grad()
        loss.backward()
        total += loss.item()
    optimizer.step()
    return total
