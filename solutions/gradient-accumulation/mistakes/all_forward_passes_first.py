"""Your step is right, but it saves no memory: several graphs are alive at once. Call `backward()`
on a micro-batch before you run the model on the next."""

import torch

PADDING = -100


def accumulate_step(model, optimizer, micro_batches):
    kept = sum(int((targets != PADDING).sum()) for _, targets in micro_batches)
    optimizer.zero_grad()
    total = 0.0
    outputs = [(model(x), targets) for x, targets in micro_batches]
    for logits, targets in outputs:
        loss = torch.nn.functional.cross_entropy(logits, targets, reduction="sum") / kept
        loss.backward()
        total += loss.item()
    optimizer.step()
    return total
