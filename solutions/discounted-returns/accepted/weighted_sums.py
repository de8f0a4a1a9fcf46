import numpy as np


def discounted_returns(rewards, dones, gamma, last_value):
    stream, factors = np.append(rewards, last_value), gamma * ~dones
    return [stream[t] + np.cumprod(factors[t:]) @ stream[t + 1 :] for t in range(len(rewards))]
