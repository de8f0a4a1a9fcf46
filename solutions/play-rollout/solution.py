def rollout(game, state, rng):
    moves = game.moves(state)
    if not moves:
        return game.outcome(state)
    return -rollout(game, game.play(state, moves[int(rng.random() * len(moves))]), rng)
