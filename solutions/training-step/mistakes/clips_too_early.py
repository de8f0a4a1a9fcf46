"""Your clipping has no effect on the step. It has to come between the backward pass and the
optimiser.
"""

import torch


def train_step(model, optimizer, x, targets, max_norm):
    model.train()
    optimizer.zero_grad()
    loss = torch.nn.functional.cross_entropy(model(x), targets)
    if max_norm is not None:
        torch.nn.utils.clip_grad_norm_(model.parameters(), max_norm)
    loss.backward()
    optimizer.step()
    return loss.item()
