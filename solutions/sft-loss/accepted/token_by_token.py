import torch


def sft_loss(logits, tokens, prompt_lengths, lengths):
    losses = []
    for scores, row, start, end in zip(logits, tokens, prompt_lengths, lengths):
        for t in range(start, end):
            losses.append(torch.logsumexp(scores[t - 1] - scores[t - 1, row[t]], 0))
    return torch.stack(losses).mean() if losses else 0 * logits.sum()
