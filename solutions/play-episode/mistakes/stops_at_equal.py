"""You choose a column whose running sum only equals `u * simulations`. The sum must be greater."""

from bisect import bisect_left
from itertools import accumulate


def self_play(game, simulations, evaluate, c, opening, rng):
    state, played = game.start(), []
    while game.outcome(state) is None:
        visits, _ = tree_search(game, state, simulations, evaluate, c)
        if len(played) < opening:
            column = bisect_left(list(accumulate(visits)), rng.random() * simulations)
        else:
            column = visits.index(max(visits))
        played.append((state, column))
        state = game.play(state, column)
    result, records = game.outcome(state), []
    for state, column in reversed(played):
        result = -result
        records.insert(0, (state, column, result))
    return records
