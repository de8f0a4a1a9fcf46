import torch
from torch import nn


class LSTMCell(nn.Module):
    def __init__(self, input_size, hidden_size):
        super().__init__()
        for name, shape in {
            "weight_ih": [input_size],
            "weight_hh": [hidden_size],
            "bias": [],
        }.items():
            self.register_parameter(name, nn.Parameter(torch.randn(4 * hidden_size, *shape)))

    def forward(self, x, h, c):
        weight = torch.hstack([self.weight_ih, self.weight_hh])
        blocks = nn.functional.linear(torch.hstack([x, h]), weight, self.bias).view(len(x), 4, -1)
        gates = torch.sigmoid(blocks)
        cell = torch.addcmul(gates[:, 1] * c, gates[:, 0], torch.tanh(blocks[:, 2]))
        return torch.tanh(cell) * gates[:, 3], cell
