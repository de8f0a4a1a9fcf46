import torch


def total_loss(p, offsets, scores):
    entropy = torch.special.entr(p[p != 0]).sum()
    return entropy + offsets.norm(dim=1).mean() + torch.nn.functional.softplus(scores).mean()
