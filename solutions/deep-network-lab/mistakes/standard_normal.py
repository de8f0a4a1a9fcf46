import itertools


def initialise(sizes, X, rng):
    return [rng.normal(size=(n, m)) for n, m in itertools.pairwise(sizes)]
