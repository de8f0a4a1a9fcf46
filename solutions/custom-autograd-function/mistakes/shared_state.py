"""Your backward pass uses values from a later call. Each call needs a place of its own for what
it saves.
"""

import torch


class Binarize(torch.autograd.Function):
    @staticmethod
    def forward(ctx, x, scale, limit):
        signs = torch.where(x >= 0, 1.0, -1.0)
        Binarize.saved = (signs, scale, x.abs() <= limit)
        return scale * signs

    @staticmethod
    def backward(ctx, gradient):
        signs, scale, inside = Binarize.saved
        return gradient * scale * inside, (gradient * signs).sum_to_size(scale.shape), None
