"""Your function fails when every entry is zero. What do you divide by then, and is the division
needed?
"""

import math


def clip_gradient_norm(gradients, max_norm):
    norm = math.sqrt(sum(g**2 for gradient in gradients for g in gradient))
    scale = min(1, max_norm / norm)
    clipped = [[g * scale for g in gradient] for gradient in gradients]
    return clipped, norm
