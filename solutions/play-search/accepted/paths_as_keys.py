import math


def tree_search(game, state, simulations, evaluate, c):
    results = {(): []}
    for _ in range(simulations):
        path, here = (), state
        while path in results and (moves := game.moves(here)):
            options = [x for x in moves if (*path, x) not in results]
            if not options:
                spread = math.log(len(results[path]))
                lists = [results[*path, x] for x in moves]
                scores = [c * (spread / len(r)) ** 0.5 - sum(r) / len(r) for r in lists]
                options = [x for x, score in zip(moves, scores) if score >= max(scores) - 1e-9]
            path, here = (*path, options[0]), game.play(here, options[0])
        value = game.outcome(here)
        if value is None:
            value = evaluate(here)
        for depth in range(len(path) + 1):
            results.setdefault(path[:depth], []).append(value * (-1) ** (len(path) - depth))
    visits = [len(results.get((x,), [])) for x in range(game.width)]
    return visits, sum(results[()]) / simulations
