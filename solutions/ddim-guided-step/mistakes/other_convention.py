"""Your guidance is 1 too strong. A guidance of 1 should give the conditional prediction."""

import numpy as np


def ddim_step(x, eps_uncond, eps_cond, noise, alpha_bars, t, t_prev, guidance, eta):
    now = alpha_bars[t]
    before = 1.0 if t_prev == -1 else alpha_bars[t_prev]
    eps = eps_cond + guidance * (eps_cond - eps_uncond)
    clean = (x - np.sqrt(1 - now) * eps) / np.sqrt(now)
    variance = eta**2 * (1 - before) / (1 - now) * (1 - now / before)
    return (
        np.sqrt(before) * clean + np.sqrt(1 - before - variance) * eps + np.sqrt(variance) * noise
    )
