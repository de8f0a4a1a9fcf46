import torch
from torch import nn


class BatchNorm(nn.Module):
    def __init__(self, channels, momentum, eps):
        super().__init__()
        self.new, self.old, self.eps = momentum, 1 - momentum, eps
        self.weight = nn.Parameter(torch.ones(channels))
        self.bias = nn.Parameter(torch.zeros(channels))
        self.register_buffer("running_mean", torch.zeros(channels))
        self.register_buffer("running_var", torch.ones(channels))

    def normalised(self, values, c):
        mean, variance = self.running_mean[c].item(), self.running_var[c].item()
        if not self.training:
            return (values - mean) * (variance + self.eps) ** -0.5
        n = values.numel()
        centred = values - values.sum() / n
        squares = (centred * centred).sum()
        self.running_mean[c] = self.old * mean + self.new * values.sum().item() / n
        self.running_var[c] = self.old * variance + self.new * squares.item() / (n - 1)
        return centred * (squares / n + self.eps).rsqrt()

    def forward(self, x):
        parts = [self.normalised(x[:, c], c) * w + self.bias[c] for c, w in enumerate(self.weight)]
        return torch.stack(parts, dim=1)
