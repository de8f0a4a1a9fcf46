"""A low temperature should sharpen the distribution, but yours flattens it. The exponent is 1 /
t.
"""

from bisect import bisect_right
from itertools import accumulate


def finish_sentence(model, prompt, temperature, draws):
    history = [i for ids in model.vocabulary.encode(prompt) for i in ids]
    for draw in draws:
        p = list(model.probabilities(history))
        p[2] = 0
        best = max(p)
        sums = list(accumulate((share / best) ** temperature for share in p))
        chosen = bisect_right(sums, draw * sums[-1])
        if chosen == 1:
            break
        history.append(chosen)
    return model.vocabulary.decode(history)
