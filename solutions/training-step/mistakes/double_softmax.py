"""You pass probabilities to a loss that expects logits, so the softmax is applied twice."""

import torch


def train_step(model, optimizer, x, targets, max_norm):
    model.train()
    optimizer.zero_grad()
    loss = torch.nn.functional.cross_entropy(model(x).softmax(dim=1), targets)
    loss.backward()
    if max_norm is not None:
        torch.nn.utils.clip_grad_norm_(model.parameters(), max_norm)
    optimizer.step()
    return loss.item()
