import torch


def checkpoint(block, x):
    class Replay(torch.autograd.Function):
        @staticmethod
        def forward(ctx, value, anchor):
            return block(value)

        @staticmethod
        @torch.enable_grad()
        def backward(ctx, gradient):
            leaf = x.detach().clone().requires_grad_()
            (block(leaf) * gradient).sum().backward()
            return leaf.grad, None

    # The anchor keeps the result in the graph when x needs no gradient.
    return Replay.apply(x, torch.zeros((), requires_grad=True))
