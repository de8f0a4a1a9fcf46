"""`backward()` fails on your result where the loss is zero. A new tensor is not part of the graph:
let the zero come from the inputs."""

import torch


def ppo_loss(log_probs, old_log_probs, advantages, mask, epsilon):
    advantages = advantages.detach()
    if not (advantages * mask).any():
        return torch.tensor(0.0)
    ratio = torch.exp(log_probs - old_log_probs.detach())
    clipped = ratio.clamp(1 - epsilon, 1 + epsilon)
    objective = torch.minimum(ratio * advantages, clipped * advantages)
    return -(objective * mask).sum() / mask.sum()
