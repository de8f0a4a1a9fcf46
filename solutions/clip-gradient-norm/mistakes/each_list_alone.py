"""Your norm is right, but each list is clipped by its own length. All the lists must shrink by
one shared factor.
"""

import math


def clip_gradient_norm(gradients, max_norm):
    norm = math.sqrt(sum(g**2 for gradient in gradients for g in gradient))
    scales = [max_norm / max(math.hypot(*gradient), max_norm) for gradient in gradients]
    clipped = [[g * scale for g in gradient] for gradient, scale in zip(gradients, scales)]
    return clipped, norm
