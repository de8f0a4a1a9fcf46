import numpy as np


def gae(rewards, values, dones, gamma, lam):
    def target(t, i):
        if t == len(rewards):
            return values[t, i]
        if dones[t, i]:
            return rewards[t, i]
        return rewards[t, i] + gamma * ((1 - lam) * values[t + 1, i] + lam * target(t + 1, i))

    returns = np.reshape([target(t, i) for t, i in np.ndindex(rewards.shape)], rewards.shape)
    return returns - values[:-1], returns
