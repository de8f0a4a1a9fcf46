import numpy as np


def add_noise(x0, t, noise, steps, beta_start, beta_end):
    result = []
    for signal, last, draw in zip(x0, t, noise):
        variance = 0.0
        for step in range(last + 1):
            beta = beta_start + (beta_end - beta_start) * step / (steps - 1)
            signal, variance = signal * (1 - beta) ** 0.5, variance * (1 - beta) + beta
        result.append(signal + variance**0.5 * draw)
    return np.array(result)
