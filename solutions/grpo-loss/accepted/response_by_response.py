import statistics

import torch


def grpo_loss(log_probs, old_log_probs, ref_log_probs, rewards, mask, epsilon, beta):
    advantages, losses = [], []
    for p, group in enumerate(rewards.tolist()):
        mean, spread = statistics.mean(group), statistics.stdev(group)
        advantages.append([(reward - mean) / (spread + 0.0001) for reward in group])
        for g, gain in enumerate(advantages[-1]):
            real = mask[p, g] == 1
            new = log_probs[p, g][real]
            ratio = (new - old_log_probs[p, g][real].detach()).exp()
            ratio = ratio.clamp(max=1 + epsilon) if gain > 0 else ratio.clamp(min=1 - epsilon)
            drift = ref_log_probs[p, g][real].detach() - new
            losses.append(beta * (drift.expm1() - drift).mean() - gain * ratio.mean())
    return sum(losses) / len(losses), torch.tensor(advantages)
