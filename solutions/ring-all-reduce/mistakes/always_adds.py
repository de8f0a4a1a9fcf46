"""You go on adding in the second phase, so terms are counted twice."""

import numpy as np


def ring_all_reduce(buffers, steps):
    workers, length = buffers.shape
    state, sent = buffers.copy(), [0] * workers
    chunks = np.array_split(np.arange(length), workers)
    for step in range(steps):
        # No worker sends the chunk that it receives in the same step, so the order is free.
        for sender in range(workers):
            receiver, chunk = (sender + 1) % workers, chunks[(sender - step) % workers]
            if step < 2 * workers:
                state[receiver, chunk] += state[sender, chunk]
            else:
                state[receiver, chunk] = state[sender, chunk]
            sent[sender] += len(chunk)
    return state, sent
