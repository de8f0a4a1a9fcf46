import numpy as np


def beam_search(table, start, eos, width, max_new, alpha):
    paths, costs, results = np.array([[start]]), np.zeros(1), []
    for length in range(1, max_new + 1):
        grid = costs[:, None] - table[paths[:, -1]]
        # The paths stay in list order, so a stable sort settles the ties.
        best = np.sort(np.argsort(grid, axis=None, kind="stable")[:width])
        parents, tokens = np.divmod(best, len(table))
        paths, costs = np.column_stack([paths[parents], tokens]), grid.ravel()[best]
        done = (tokens == eos) | (length == max_new)
        results += zip(costs[done] * float(length) ** -alpha, paths[done, 1:].tolist())
        paths, costs = paths[~done], costs[~done]
    cost, tokens = min(results)
    return tokens, -cost
