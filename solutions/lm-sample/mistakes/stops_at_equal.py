"""You choose an id whose running sum only equals the draw, so a draw of 0 gives the start id. The
sum must be greater.
"""

from bisect import bisect_left
from itertools import accumulate


def finish_sentence(model, prompt, temperature, draws):
    history = [i for ids in model.vocabulary.encode(prompt) for i in ids]
    for draw in draws:
        p = list(model.probabilities(history))
        p[2] = 0
        best = max(p)
        sums = list(accumulate((share / best) ** (1 / temperature) for share in p))
        chosen = bisect_left(sums, draw * sums[-1])
        if chosen == 1:
            break
        history.append(chosen)
    return model.vocabulary.decode(history)
