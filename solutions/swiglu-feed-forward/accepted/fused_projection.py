import torch
from torch import nn


class SwiGLU(nn.Module):
    def __init__(self, width, hidden):
        super().__init__()
        self.gate, self.up = (nn.Linear(width, hidden, bias=False) for _ in range(2))
        self.down = nn.Linear(hidden, width, bias=False)

    def forward(self, x):
        both = torch.stack([self.gate.weight, self.up.weight])
        gate, up = torch.einsum("phd,...d->p...h", both, x)
        return torch.einsum("...h,dh->...d", nn.functional.silu(gate) * up, self.down.weight)
