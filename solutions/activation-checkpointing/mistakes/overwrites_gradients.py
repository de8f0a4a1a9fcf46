"""A block that is used more than once keeps the gradient from only one of its uses."""

import torch


class Recompute(torch.autograd.Function):
    @staticmethod
    def forward(ctx, block, x, *parameters):
        ctx.block, ctx.parameters = block, parameters
        ctx.save_for_backward(x)
        return block(x)

    @staticmethod
    def backward(ctx, gradient):
        (x,) = ctx.saved_tensors
        x = x.detach().requires_grad_()
        with torch.enable_grad():
            output = ctx.block(x)
        for_x, *rest = torch.autograd.grad(output, (x, *ctx.parameters), gradient)
        for parameter, each in zip(ctx.parameters, rest):
            parameter.grad = each
        return None, for_x, *[None] * len(rest)


def checkpoint(block, x):
    trainable = [p for p in block.parameters() if p.requires_grad]
    return Recompute.apply(block, x, *trainable)
