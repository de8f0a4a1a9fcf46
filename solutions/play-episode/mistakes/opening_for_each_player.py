"""You sample `opening` moves for each player. It counts the moves of both together."""

from bisect import bisect_right
from itertools import accumulate


def self_play(game, simulations, evaluate, c, opening, rng):
    state, played = game.start(), []
    while game.outcome(state) is None:
        visits, _ = tree_search(game, state, simulations, evaluate, c)
        if len(played) // 2 < opening:
            column = bisect_right(list(accumulate(visits)), rng.random() * simulations)
        else:
            column = visits.index(max(visits))
        played.append((state, column))
        state = game.play(state, column)
    result, records = game.outcome(state), []
    for state, column in reversed(played):
        result = -result
        records.insert(0, (state, column, result))
    return records
