"""Your gradients are right, but the norm you return is the one after clipping. Report the one
they came in with.
"""

import math


def clip_gradient_norm(gradients, max_norm):
    norm = math.sqrt(sum(g**2 for gradient in gradients for g in gradient))
    scale = max_norm / max(norm, max_norm)
    clipped = [[g * scale for g in gradient] for gradient in gradients]
    return clipped, norm * scale
