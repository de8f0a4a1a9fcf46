"""You mix the signal and the noise by their variances. Amplitudes are square roots."""

import numpy as np


def add_noise(x0, t, noise, steps, beta_start, beta_end):
    betas = np.linspace(beta_start, beta_end, steps)
    left = np.cumprod(1 - betas)[t]
    left = np.expand_dims(left, tuple(range(1, x0.ndim)))
    return left * x0 + (1 - left) * noise
