"""You divide by the number of all rows, with the padding among them."""

import torch


def accumulate_step(model, optimizer, micro_batches):
    kept = sum(len(targets) for _, targets in micro_batches)
    optimizer.zero_grad()
    total = 0.0
    for x, targets in micro_batches:
        loss = torch.nn.functional.cross_entropy(model(x), targets, reduction="sum") / kept
        loss.backward()
        total += loss.item()
    optimizer.step()
    return total
