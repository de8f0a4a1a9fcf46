import math

import numpy as np


def reverse_step(x, t, predicted_noise, noise, betas, clip):
    rows = []
    for row, step, guess, draw in zip(x, t, predicted_noise, noise):
        beta, signal = betas[step], math.prod(1 - betas[: step + 1]) ** 0.5
        spread = math.sqrt(1 - signal**2)
        if clip:  # The noises that imply a clean value of 1 and of -1.
            guess = np.clip(guess, (row - signal) / spread, (row + signal) / spread)
        deviation = math.sqrt(beta * (1 - math.prod(1 - betas[:step]))) / spread
        rows.append((row - beta / spread * guess) / math.sqrt(1 - beta) + deviation * draw)
    return rows
