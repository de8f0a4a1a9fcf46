import torch
from torch import nn


def dpo_loss(policy, reference, mask, beta):
    ignored = mask == 0
    with torch.no_grad():
        baseline = reference.masked_fill(ignored, 0).sum(2)
    rewards = beta * (policy.masked_fill(ignored, 0).sum(2) - baseline)
    return nn.functional.cross_entropy(rewards, torch.zeros(len(rewards), dtype=torch.long))
