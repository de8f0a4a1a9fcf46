"""You run the model in the mode that it arrives in, so its batch normalisation does not train."""

import torch


def train_step(model, optimizer, x, targets, max_norm):
    optimizer.zero_grad()
    loss = torch.nn.functional.cross_entropy(model(x), targets)
    loss.backward()
    if max_norm is not None:
        torch.nn.utils.clip_grad_norm_(model.parameters(), max_norm)
    optimizer.step()
    return loss.item()
