import torch


class Binarize(torch.autograd.Function):
    @staticmethod
    def forward(x, scale, limit):
        return torch.where(x < 0, -scale, scale)

    @staticmethod
    def setup_context(ctx, inputs, output):
        ctx.save_for_backward(*inputs[:2])
        ctx.limit = inputs[2]

    @staticmethod
    def backward(ctx, gradient):
        x, scale = ctx.saved_tensors
        for_x = (gradient * scale).masked_fill((x > ctx.limit) | (x < -ctx.limit), 0)
        for_scale = torch.where(x < 0, -gradient, gradient).reshape(-1, len(scale)).sum(0)
        return for_x, for_scale, None
