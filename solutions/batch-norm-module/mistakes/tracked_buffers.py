"""Your buffers have become part of the autograd graph. Update them without recording gradients."""

import torch


class BatchNorm(torch.nn.Module):
    def __init__(self, channels, momentum, eps):
        super().__init__()
        self.momentum, self.eps = momentum, eps
        self.weight = torch.nn.Parameter(torch.ones(channels))
        self.bias = torch.nn.Parameter(torch.zeros(channels))
        self.register_buffer("running_mean", torch.zeros(channels))
        self.register_buffer("running_var", torch.ones(channels))

    def forward(self, x):
        x = x.movedim(1, -1)
        mean, variance = self.running_mean.detach(), self.running_var.detach()
        if self.training:
            rows = x.flatten(end_dim=-2)
            self.running_mean = mean.lerp(rows.mean(dim=0), self.momentum)
            self.running_var = variance.lerp(rows.var(dim=0), self.momentum)
            mean, variance = rows.mean(dim=0), rows.var(dim=0, correction=0)
        y = self.weight * (x - mean) / torch.sqrt(variance + self.eps) + self.bias
        return y.movedim(-1, 1)
