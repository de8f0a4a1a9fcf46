"""Names each cluster after one of its rows, and gives a shared border point its last home."""

from math import dist


def dbscan(X, eps, min_samples):
    rows = range(len(X))
    neighbours = [[j for j in rows if dist(X[i], X[j]) <= eps] for i in rows]
    parent = {i: i for i in rows if len(neighbours[i]) >= min_samples}

    def root(i):
        while parent[i] != i:
            i = parent[i]
        return i

    homes = [[j for j in neighbours[i] if j in parent] for i in rows]
    for i in parent:
        for j in homes[i]:
            parent[root(j)] = root(i)
    return [root(home[-1]) if home else -1 for home in homes]
