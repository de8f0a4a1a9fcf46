"""The gradient of a tiny row of `offsets` is too small, as it is with an epsilon under the
square root. Treat only a row of zeros apart.
"""

import torch


def entropy(p):
    logs = torch.log(torch.where(p > 0, p, 1.0))
    return -torch.where(p > 0, p * logs, 0.0).sum()


def mean_length(offsets):
    squares = offsets.square().sum(dim=1)
    lengths = (squares + 1e-12).sqrt()
    return torch.where(squares > 0, lengths, 0.0).mean()


def mean_softplus(scores):
    smooth = torch.log1p(torch.where(scores > 20, 0.0, scores).exp())
    return torch.where(scores > 20, scores, smooth).mean()


def total_loss(p, offsets, scores):
    return entropy(p) + mean_length(offsets) + mean_softplus(scores)
