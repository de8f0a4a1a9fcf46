import math

import numpy as np


def ddim_step(x, eps_uncond, eps_cond, noise, alpha_bars, t, t_prev, guidance, eta):
    # Divided by the signal's amplitude, a sample is the clean batch plus noise of some level.
    levels = np.append(np.sqrt(1 / alpha_bars - 1), 0)
    high, low = levels[t], levels[t_prev]
    fresh = eta * low * math.sqrt(1 - (low / high) ** 2)
    eps = (1 - guidance) * eps_uncond + guidance * eps_cond
    moved = x * math.hypot(1, high) + (math.sqrt(low**2 - fresh**2) - high) * eps + fresh * noise
    return moved / math.hypot(1, low)
