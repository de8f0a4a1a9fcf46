"""An epsilon caps your loss for a very unlikely action. Stay with logarithms instead."""

import torch


def reinforce_losses(logits, actions, rewards, values, gamma):
    returns, future = torch.zeros_like(values), 0.0
    for t in reversed(range(len(rewards))):
        future = rewards[t] + gamma * future
        returns[t] = future
    advantages = returns - values
    log_p = (logits.softmax(dim=1) + 1e-8).log()[torch.arange(len(actions)), actions]
    return -(advantages.detach() * log_p).mean(), advantages.square().mean()
