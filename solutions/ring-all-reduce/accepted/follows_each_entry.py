import numpy as np


def ring_all_reduce(buffers, steps):
    count, length = buffers.shape
    owners = sorted(column % count for column in range(length))
    result, sent = buffers.tolist(), [0] * count
    for column, owner in enumerate(owners):
        sums = np.roll(buffers[:, column], -owner).cumsum()
        for hop in range(1, steps + 1):
            result[(owner + hop) % count][column] = sums[min(hop, count - 1)]
            sent[(owner + hop - 1) % count] += 1
    return result, sent
