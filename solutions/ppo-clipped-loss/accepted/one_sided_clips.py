import math

import torch


def ppo_loss(log_probs, old_log_probs, advantages, mask, epsilon):
    real = mask.bool()
    gain, change = advantages.detach()[real], log_probs[real] - old_log_probs.detach()[real]
    capped, floored = change.clamp(max=math.log1p(epsilon)), change.clamp(min=math.log1p(-epsilon))
    return torch.mean(-gain * torch.where(gain > 0, capped, floored).exp())
