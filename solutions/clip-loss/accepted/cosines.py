import torch
from torch import nn


def clip_loss(images, texts, log_scale):
    cosines = nn.functional.cosine_similarity(images[:, None], texts[None], dim=2)
    both_ways = torch.exp(log_scale) * torch.cat([cosines, cosines.T])
    return nn.functional.cross_entropy(both_ways, torch.arange(len(images)).repeat(2))
