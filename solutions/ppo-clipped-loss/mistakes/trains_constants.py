"""A gradient reaches the old log-probabilities and the advantages. They should be constants."""

import torch


def ppo_loss(log_probs, old_log_probs, advantages, mask, epsilon):
    ratio = torch.exp(log_probs - old_log_probs)
    clipped = ratio.clamp(1 - epsilon, 1 + epsilon)
    objective = torch.minimum(ratio * advantages, clipped * advantages)
    return -(objective * mask).sum() / mask.sum()
