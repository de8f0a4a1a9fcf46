"""What you use as the norm is its square. What is left to do after adding up the squares?"""


def clip_gradient_norm(gradients, max_norm):
    norm = sum(g**2 for gradient in gradients for g in gradient)
    scale = max_norm / max(norm, max_norm)
    clipped = [[g * scale for g in gradient] for gradient in gradients]
    return clipped, norm
