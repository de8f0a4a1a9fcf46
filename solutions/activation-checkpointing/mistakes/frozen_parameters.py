"""You ask for the gradient of a parameter that is frozen."""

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
        return None, *torch.autograd.grad(output, (x, *ctx.parameters), gradient)


def checkpoint(block, x):
    trainable = block.parameters()
    return Recompute.apply(block, x, *trainable)
