"""You average each response's tokens. The log-probability of a response is their sum."""

from torch import nn


def dpo_loss(policy, reference, mask, beta):
    log_ratios = ((policy - reference.detach()) * mask).sum(dim=-1) / mask.sum(dim=-1)
    chosen, rejected = log_ratios.unbind(dim=1)
    return -nn.functional.logsigmoid(beta * (chosen - rejected)).mean()
