def self_play(game, simulations, evaluate, c, opening, rng):
    def rest(state, sampled):
        if not game.moves(state):
            return [], game.outcome(state)
        visits = tree_search(game, state, simulations, evaluate, c)[0]
        if sampled > 0:
            tickets = [x for x, count in enumerate(visits) for _ in range(count)]
            column = tickets[int(rng.random() * simulations)]
        else:
            column = max(range(game.width), key=lambda x: visits[x])
        later, result = rest(game.play(state, column), sampled - 1)
        return [(state, column, -result), *later], -result

    return rest(game.start(), opening)[0]
