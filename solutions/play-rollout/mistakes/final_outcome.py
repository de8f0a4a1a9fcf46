"""You return the last state's outcome as it is, so nobody ever wins. Turn it to the side of the
player who was to move at the start.
"""


def rollout(game, state, rng):
    moves = game.moves(state)
    if not moves:
        return game.outcome(state)
    return rollout(game, game.play(state, moves[int(rng.random() * len(moves))]), rng)
