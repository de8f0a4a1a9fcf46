"""You scale the loss by beta. It should scale the difference inside the sigmoid."""

from torch import nn


def dpo_loss(policy, reference, mask, beta):
    log_ratios = ((policy - reference.detach()) * mask).sum(dim=-1)
    chosen, rejected = log_ratios.unbind(dim=1)
    return -beta * nn.functional.logsigmoid(chosen - rejected).mean()
