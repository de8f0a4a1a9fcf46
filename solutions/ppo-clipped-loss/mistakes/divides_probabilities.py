"""A very unlikely token gives you 0 / 0. Form its ratio from the logarithms."""

import torch


def ppo_loss(log_probs, old_log_probs, advantages, mask, epsilon):
    advantages = advantages.detach()
    ratio = log_probs.exp() / old_log_probs.detach().exp()
    clipped = ratio.clamp(1 - epsilon, 1 + epsilon)
    objective = torch.minimum(ratio * advantages, clipped * advantages)
    return -(objective * mask).sum() / mask.sum()
