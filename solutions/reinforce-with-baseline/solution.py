import torch


def reinforce_losses(logits, actions, rewards, values, gamma):
    returns, future = torch.zeros_like(values), 0.0
    for t in reversed(range(len(rewards))):
        future = rewards[t] + gamma * future
        returns[t] = future
    advantages = returns - values
    log_p = logits.log_softmax(dim=1)[torch.arange(len(actions)), actions]
    return -(advantages.detach() * log_p).mean(), advantages.square().mean()
