"""You stop a step early, so step 0 adds no noise."""

import numpy as np


def add_noise(x0, t, noise, steps, beta_start, beta_end):
    betas = np.linspace(beta_start, beta_end, steps)
    left = np.cumprod([1, *(1 - betas)])[t]
    left = np.expand_dims(left, tuple(range(1, x0.ndim)))
    return np.sqrt(left) * x0 + np.sqrt(1 - left) * noise
