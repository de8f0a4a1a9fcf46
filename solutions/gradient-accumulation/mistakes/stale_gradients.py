"""Gradients from before the call leak into your step. Clear them before the first backward pass."""

import torch

PADDING = -100


def accumulate_step(model, optimizer, micro_batches):
    kept = sum(int((targets != PADDING).sum()) for _, targets in micro_batches)
    total = 0.0
    for x, targets in micro_batches:
        loss = torch.nn.functional.cross_entropy(model(x), targets, reduction="sum") / kept
        loss.backward()
        total += loss.item()
    optimizer.step()
    optimizer.zero_grad()
    return total
