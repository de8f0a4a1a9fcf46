"""Your wins and losses are swapped. The result is for the player who moves next in the given
state.
"""


def rollout(game, state, rng):
    moves = game.moves(state)
    if not moves:
        return -game.outcome(state)
    return -rollout(game, game.play(state, moves[int(rng.random() * len(moves))]), rng)
