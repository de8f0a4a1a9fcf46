"""You drop the prompt's unknown tokens. The unknown id is never drawn, but it stays in
the history.
"""

from bisect import bisect_right
from itertools import accumulate


def finish_sentence(model, prompt, temperature, draws):
    history = [i for ids in model.vocabulary.encode(prompt) for i in ids if i != 2]
    for draw in draws:
        p = list(model.probabilities(history))
        p[2] = 0
        best = max(p)
        sums = list(accumulate((share / best) ** (1 / temperature) for share in p))
        chosen = bisect_right(sums, draw * sums[-1])
        if chosen == 1:
            break
        history.append(chosen)
    return model.vocabulary.decode(history)
