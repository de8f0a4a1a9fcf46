"""You cut each entry off at the limit, which changes the gradient's direction. The limit is on
the length of the whole, so scale the entries together.
"""

import math


def clip_gradient_norm(gradients, max_norm):
    norm = math.sqrt(sum(g**2 for gradient in gradients for g in gradient))
    clipped = [[max(-max_norm, min(g, max_norm)) for g in gradient] for gradient in gradients]
    return clipped, norm
