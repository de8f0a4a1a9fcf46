import numpy as np


def factorize(ratings, items, penalty, iterations):
    history = [items]
    for R in [ratings, ratings.T] * iterations:
        designs = np.isfinite(R)[:, :, None] * history[-1]
        kernels = designs @ designs.transpose(0, 2, 1) + penalty * np.eye(R.shape[1])
        history.append(
            np.einsum("ijd,ijk,ik->id", designs, np.linalg.inv(kernels), np.nan_to_num(R))
        )
    return history[-2:]
