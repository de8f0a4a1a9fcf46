"""You give each micro-batch the same weight. Each kept row should have the same weight."""

import torch


def accumulate_step(model, optimizer, micro_batches):
    optimizer.zero_grad()
    total = 0.0
    for x, targets in micro_batches:
        loss = torch.nn.functional.cross_entropy(model(x), targets) / len(micro_batches)
        loss.backward()
        total += loss.item()
    optimizer.step()
    return total
