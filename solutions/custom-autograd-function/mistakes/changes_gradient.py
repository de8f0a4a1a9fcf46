"""You change the incoming gradient in place, though its owner may still need it."""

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
        for_scale = (gradient * signs).sum_to_size(scale.shape)
        gradient[~inside] = 0
        return gradient * scale, for_scale, None
