"""You always go back exactly one step, whatever t_prev is."""

import numpy as np


def ddim_step(x, eps_uncond, eps_cond, noise, alpha_bars, t, t_prev, guidance, eta):
    now = alpha_bars[t]
    before = alpha_bars[t - 1] if t else 1.0
    eps = eps_uncond + guidance * (eps_cond - eps_uncond)
    clean = (x - np.sqrt(1 - now) * eps) / np.sqrt(now)
    variance = eta**2 * (1 - before) / (1 - now) * (1 - now / before)
    return (
        np.sqrt(before) * clean + np.sqrt(1 - before - variance) * eps + np.sqrt(variance) * noise
    )
