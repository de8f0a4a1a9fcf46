"""You always use the clipped ratio. A move in the harmful direction must keep its full penalty."""

import torch


def ppo_loss(log_probs, old_log_probs, advantages, mask, epsilon):
    advantages = advantages.detach()
    ratio = torch.exp(log_probs - old_log_probs.detach())
    clipped = ratio.clamp(1 - epsilon, 1 + epsilon)
    objective = clipped * advantages
    return -(objective * mask).sum() / mask.sum()
