"""Gradients from before the call leak into your step. Clear them before the backward pass."""

import torch


def train_step(model, optimizer, x, targets, max_norm):
    model.train()
    loss = torch.nn.functional.cross_entropy(model(x), targets)
    loss.backward()
    if max_norm is not None:
        torch.nn.utils.clip_grad_norm_(model.parameters(), max_norm)
    optimizer.step()
    optimizer.zero_grad()
    return loss.item()
