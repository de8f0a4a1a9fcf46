import itertools

import numpy as np


def initialise(sizes, X, rng):
    return [rng.normal(0, np.sqrt(1 / n), (n, m)) for n, m in itertools.pairwise(sizes)]
