"""Your gradient of the scale leaves out the values beyond the limit. The limit affects only the
gradient of x.
"""

import torch


class Binarize(torch.autograd.Function):
    @staticmethod
    def forward(ctx, x, scale, limit):
        signs = torch.where(x >= 0, 1.0, -1.0)
        ctx.save_for_backward(signs, scale, x.abs() <= limit)
        return scale * signs

    @staticmethod
    def backward(ctx, gradient):
        signs, scale, inside = ctx.saved_tensors
        return gradient * scale * inside, (gradient * signs * inside).sum_to_size(scale.shape), None
