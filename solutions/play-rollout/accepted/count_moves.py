def rollout(game, state, rng):
    played = 0
    while game.outcome(state) is None:
        moves = game.moves(state)
        state = game.play(state, moves[int(len(moves) * rng.random())])
        played += 1
    return 0 if game.outcome(state) == 0 else 1 if played % 2 else -1
