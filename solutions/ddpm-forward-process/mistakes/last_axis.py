"""Your coefficients line up with the last axis. Each belongs to an example, on the first."""

import numpy as np


def add_noise(x0, t, noise, steps, beta_start, beta_end):
    betas = np.linspace(beta_start, beta_end, steps)
    left = np.cumprod(1 - betas)[t]
    return np.sqrt(left) * x0 + np.sqrt(1 - left) * noise
