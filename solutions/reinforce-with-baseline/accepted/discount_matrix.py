import torch
from torch import nn


def reinforce_losses(logits, actions, rewards, values, gamma):
    steps = torch.arange(len(rewards))
    discounts = torch.triu(float(gamma) ** (steps - steps[:, None]).abs())
    returns = discounts @ rewards.float()
    with torch.no_grad():
        weights = (returns - values) / len(rewards)
    surprises = nn.functional.cross_entropy(logits, actions, reduction="none")
    return surprises @ weights, nn.functional.mse_loss(values, returns)
