"""You clip each parameter's gradient on its own. One norm covers them all."""

import torch


def train_step(model, optimizer, x, targets, max_norm):
    model.train()
    optimizer.zero_grad()
    loss = torch.nn.functional.cross_entropy(model(x), targets)
    loss.backward()
    if max_norm is not None:
        for parameter in model.parameters():
            torch.nn.utils.clip_grad_norm_(parameter, max_norm)
    optimizer.step()
    return loss.item()
