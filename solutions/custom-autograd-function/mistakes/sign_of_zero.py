"""An input of exactly zero gives you zero. Here its sign counts as positive."""

import torch


class Binarize(torch.autograd.Function):
    @staticmethod
    def forward(ctx, x, scale, limit):
        signs = torch.sign(x)
        ctx.save_for_backward(signs, scale, x.abs() <= limit)
        return scale * signs

    @staticmethod
    def backward(ctx, gradient):
        signs, scale, inside = ctx.saved_tensors
        return gradient * scale * inside, (gradient * signs).sum_to_size(scale.shape), None
