"""Your clipped values lose their fractions where a list holds only integers. What type does an
array made from such a list have?
"""

import math

import numpy as np


def clip_gradient_norm(gradients, max_norm):
    norm = math.sqrt(sum(g**2 for gradient in gradients for g in gradient))
    scale = max_norm / max(norm, max_norm)
    clipped = [np.array(gradient) for gradient in gradients]
    for array in clipped:
        array[:] = array * scale
    return clipped, norm
