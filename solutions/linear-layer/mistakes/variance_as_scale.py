"""You multiply the noise by the variance that the weights should have. A scale is a standard
deviation.
"""

import torch


class Linear(torch.nn.Module):
    def __init__(self, in_features, out_features, bias, noise):
        super().__init__()
        self.weight = torch.nn.Parameter(noise * (2 / in_features))
        self.bias = torch.nn.Parameter(torch.zeros(out_features)) if bias else None

    def forward(self, x):
        y = x @ self.weight.T
        return y if self.bias is None else y + self.bias
