"""You draw no random number for a forced move. Every move should use one."""


def rollout(game, state, rng):
    moves = game.moves(state)
    if not moves:
        return game.outcome(state)
    return -rollout(
        game, game.play(state, moves[int(rng.random() * len(moves)) if moves[1:] else 0]), rng
    )
