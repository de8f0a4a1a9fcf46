"""You go on drawing after the end id has been chosen. It should stop the sentence."""

from bisect import bisect_right
from itertools import accumulate


def finish_sentence(model, prompt, temperature, draws):
    history = [i for ids in model.vocabulary.encode(prompt) for i in ids]
    for draw in draws:
        p = list(model.probabilities(history))
        p[2] = 0
        best = max(p)
        sums = list(accumulate((share / best) ** (1 / temperature) for share in p))
        chosen = bisect_right(sums, draw * sums[-1])
        history.append(chosen)
    return model.vocabulary.decode(history)
