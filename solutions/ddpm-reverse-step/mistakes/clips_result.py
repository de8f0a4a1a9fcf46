"""You clamp the sample that you return. It is the estimate of the clean example that is clamped."""

import numpy as np


def reverse_step(x, t, predicted_noise, noise, betas, clip):
    left = np.cumprod([1, *(1 - betas)])
    beta, before, now = betas[t, None], left[t, None], left[t + 1, None]
    clean = (x - np.sqrt(1 - now) * predicted_noise) / np.sqrt(now)
    mean = (beta * np.sqrt(before) * clean + (1 - before) * np.sqrt(1 - beta) * x) / (1 - now)
    variance = beta * (1 - before) / (1 - now)
    sample = mean + np.sqrt(variance) * noise
    return np.clip(sample, -1, 1) if clip else sample
