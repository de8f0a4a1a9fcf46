import numpy as np


def clip_gradient_norm(gradients, max_norm):
    arrays = [np.array(gradient) for gradient in gradients]
    norm = np.linalg.norm([np.linalg.norm(array) for array in arrays])
    if norm <= max_norm:
        return arrays, norm
    return [array / norm * max_norm for array in arrays], norm
