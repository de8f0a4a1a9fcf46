"""When x needs no gradient, your result drops out of the graph, though the parameters still need
theirs.
"""

import torch


class Recompute(torch.autograd.Function):
    @staticmethod
    def forward(ctx, block, x):
        ctx.block = block
        ctx.save_for_backward(x)
        return block(x)

    @staticmethod
    def backward(ctx, gradient):
        (x,) = ctx.saved_tensors
        x = x.detach().requires_grad_()
        with torch.enable_grad():
            output = ctx.block(x)
        output.backward(gradient)
        return None, x.grad


def checkpoint(block, x):
    return Recompute.apply(block, x)
