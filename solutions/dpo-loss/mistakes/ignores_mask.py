"""Ignored positions count in your log-ratios. Apply the mask before you sum."""

from torch import nn


def dpo_loss(policy, reference, mask, beta):
    log_ratios = (policy - reference.detach()).sum(dim=-1)
    chosen, rejected = log_ratios.unbind(dim=1)
    return -nn.functional.logsigmoid(beta * (chosen - rejected)).mean()
