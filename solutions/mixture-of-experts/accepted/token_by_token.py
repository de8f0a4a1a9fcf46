import torch
from torch import nn


class MixtureOfExperts(nn.Module):
    def __init__(self, width, hidden, experts, k):
        super().__init__()
        self.k = k
        self.router = nn.Linear(width, experts, bias=False)
        self.up = nn.Parameter(torch.zeros(experts, width, hidden))
        self.down = nn.Parameter(torch.zeros(experts, hidden, width))

    def route(self, token):
        logits = self.router.weight.double() @ token.double()
        best = sorted(range(len(logits)), key=lambda e: -logits[e].item())[: self.k]
        total = logits[best].logsumexp(0)
        result = 0
        for e in best:
            z = token @ self.up[e]
            result = result + (logits[e] - total).exp() * ((z * z.sigmoid()) @ self.down[e])
        return result

    def forward(self, x):
        return torch.stack([self.route(token) for token in x.flatten(0, 1)]).reshape(x.shape)
