import torch


class Quantise(torch.autograd.Function):
    @staticmethod
    def forward(ctx, x, scale, low, high):
        v = x / scale[:, None]
        q, inside = v.round().clamp(low, high), (low < v) & (v < high)
        ctx.save_for_backward(inside, q - v * inside)
        return q * scale[:, None]

    @staticmethod
    def backward(ctx, gradient):
        inside, slope = ctx.saved_tensors
        return gradient * inside, (gradient * slope).sum(1), None, None


def fake_quantise(x, scale, bits):
    return Quantise.apply(x, scale, -(1 << bits - 1), (1 << bits - 1) - 1)
