import torch


def grouped_query_attention(q, k, v, causal):
    groups = q.double().unflatten(1, (k.shape[1], -1)) * q.shape[3] ** -0.5
    scores = torch.einsum("bgrid,bgjd->bgrij", groups, k.double())
    if causal:
        scores = scores + torch.ones(scores.shape[-2:]).tril().log()
    weights = (scores - scores.logsumexp(4, keepdim=True)).exp()
    return torch.einsum("bgrij,bgjd->bgrid", weights, v.double()).flatten(1, 2).float()
