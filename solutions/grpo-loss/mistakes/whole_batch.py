"""You standardise the rewards over the whole batch. Each prompt's group has its own statistics."""

import torch


def grpo_loss(log_probs, old_log_probs, ref_log_probs, rewards, mask, epsilon, beta):
    rewards = rewards.float()
    centred = rewards - rewards.mean()
    advantages = centred / (rewards.std() + 1e-4)
    gain = advantages[..., None]
    ratio = torch.exp(log_probs - old_log_probs.detach())
    objective = torch.minimum(ratio * gain, ratio.clamp(1 - epsilon, 1 + epsilon) * gain)
    drift = ref_log_probs.detach() - log_probs
    losses = beta * (drift.exp() - drift - 1) - objective
    return ((losses * mask).sum(dim=-1) / mask.sum(dim=-1)).mean(), advantages
