"""The gradient of `p` is wrong where it is tiny, as it is with a floor under the logarithm.
Replace only the entries that are exactly 0.
"""

import torch


def entropy(p):
    logs = torch.log(p.clamp(min=1e-12))
    return -torch.where(p > 0, p * logs, 0.0).sum()


def mean_length(offsets):
    squares = offsets.square().sum(dim=1)
    lengths = torch.where(squares > 0, squares, 1.0).sqrt()
    return torch.where(squares > 0, lengths, 0.0).mean()


def mean_softplus(scores):
    smooth = torch.log1p(torch.where(scores > 20, 0.0, scores).exp())
    return torch.where(scores > 20, scores, smooth).mean()


def total_loss(p, offsets, scores):
    return entropy(p) + mean_length(offsets) + mean_softplus(scores)
