"""You pick moves as `rng.choice` or `rng.randrange` does. Use `rng.random()` as the statement
says.
"""


def rollout(game, state, rng):
    moves = game.moves(state)
    if not moves:
        return game.outcome(state)
    return -rollout(game, game.play(state, rng.choice(moves)), rng)
