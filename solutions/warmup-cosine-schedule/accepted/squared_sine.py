import numpy as np


def learning_rates(steps, warmup, total, peak, floor):
    t = np.array(steps)
    left = np.maximum(total - t, 0) / max(total - warmup, 1)
    share = np.sin(left * np.pi / 2) ** 2
    return np.where(t < warmup, t / max(warmup, 1) * peak, share * peak + (1 - share) * floor)
