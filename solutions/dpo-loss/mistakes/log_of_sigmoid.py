"""Your loss is infinite for a badly ranked pair. The sigmoid underflows before you take its log."""

import torch


def dpo_loss(policy, reference, mask, beta):
    log_ratios = ((policy - reference.detach()) * mask).sum(dim=-1)
    chosen, rejected = log_ratios.unbind(dim=1)
    return -torch.sigmoid(beta * (chosen - rejected)).log().mean()
