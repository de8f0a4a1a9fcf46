"""`backward()` fails on your result where the loss is zero. A new tensor is not part of the graph:
let the zero come from the inputs."""

import torch


def grpo_loss(log_probs, old_log_probs, ref_log_probs, rewards, mask, epsilon, beta):
    rewards = rewards.float()
    centred = rewards - rewards.mean(dim=1, keepdim=True)
    advantages = centred / (rewards.std(dim=1, keepdim=True) + 1e-4)
    gain = advantages[..., None]
    ratio = torch.exp(log_probs - old_log_probs.detach())
    objective = torch.minimum(ratio * gain, ratio.clamp(1 - epsilon, 1 + epsilon) * gain)
    drift = ref_log_probs.detach() - log_probs
    losses = beta * (drift.exp() - drift - 1) - objective
    if not losses.any():
        return torch.tensor(0.0), advantages
    return ((losses * mask).sum(dim=-1) / mask.sum(dim=-1)).mean(), advantages
