"""Your norm is the sum of the lists' own norms, which is too large. Treat all the entries as
one vector.
"""

import math


def clip_gradient_norm(gradients, max_norm):
    norm = sum(math.hypot(*gradient) for gradient in gradients)
    scale = max_norm / max(norm, max_norm)
    clipped = [[g * scale for g in gradient] for gradient in gradients]
    return clipped, norm
