"""Your buffers give the weight `momentum` to their old value. Here it is the weight of the new
one.
"""

import torch


class BatchNorm(torch.nn.Module):
    def __init__(self, channels, momentum, eps):
        super().__init__()
        self.momentum, self.eps = 1 - momentum, eps
        self.weight = torch.nn.Parameter(torch.ones(channels))
        self.bias = torch.nn.Parameter(torch.zeros(channels))
        self.register_buffer("running_mean", torch.zeros(channels))
        self.register_buffer("running_var", torch.ones(channels))

    def forward(self, x):
        x = x.movedim(1, -1)
        if self.training:
            rows = x.flatten(end_dim=-2)
            mean, variance = rows.mean(dim=0), rows.var(dim=0, correction=0)
            with torch.no_grad():
                self.running_mean += self.momentum * (mean - self.running_mean)
                self.running_var += self.momentum * (rows.var(dim=0) - self.running_var)
        else:
            mean, variance = self.running_mean, self.running_var
        y = self.weight * (x - mean) / torch.sqrt(variance + self.eps) + self.bias
        return y.movedim(-1, 1)
