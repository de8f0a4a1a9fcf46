"""The gradient of a score of exactly 0 is wrong. The slope there is a half, but autograd misses
it if you build the function from pieces with a corner, such as `abs` and `clamp`.
"""

import torch


def entropy(p):
    logs = torch.log(torch.where(p > 0, p, 1.0))
    return -torch.where(p > 0, p * logs, 0.0).sum()


def mean_length(offsets):
    squares = offsets.square().sum(dim=1)
    lengths = torch.where(squares > 0, squares, 1.0).sqrt()
    return torch.where(squares > 0, lengths, 0.0).mean()


def mean_softplus(scores):
    return (scores.clamp(min=0) + torch.log1p((-scores.abs()).exp())).mean()


def total_loss(p, offsets, scores):
    return entropy(p) + mean_length(offsets) + mean_softplus(scores)
