import math


def perplexity(logits, tokens, lengths):
    inverses = []
    for rows, ids, length in zip(logits.tolist(), tokens.tolist(), lengths.tolist()):
        for row, target in zip(rows, ids[1:length]):
            inverses.append(math.fsum(math.exp(logit - row[target]) for logit in row))
    return math.prod(inverse ** (1 / len(inverses)) for inverse in inverses)
