"""A gradient reaches the reference model. It should be a constant."""

from torch import nn


def dpo_loss(policy, reference, mask, beta):
    log_ratios = ((policy - reference) * mask).sum(dim=-1)
    chosen, rejected = log_ratios.unbind(dim=1)
    return -nn.functional.logsigmoid(beta * (chosen - rejected)).mean()
