"""You multiply every step's advantage by every step's log-probability. Check the two shapes."""

import torch


def reinforce_losses(logits, actions, rewards, values, gamma):
    returns, future = torch.zeros_like(values), 0.0
    for t in reversed(range(len(rewards))):
        future = rewards[t] + gamma * future
        returns[t] = future
    advantages = returns - values
    log_p = logits.log_softmax(dim=1).gather(1, actions[:, None])
    return -(advantages.detach() * log_p).mean(), advantages.square().mean()
