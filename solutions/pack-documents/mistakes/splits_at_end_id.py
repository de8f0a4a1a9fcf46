"""You start a new piece after each `end_id`, even one in the middle of a document."""

import numpy as np


def pack_documents(documents, size, end_id, pad_id):
    pieces = [[*document, end_id] for document in documents]
    pieces += [[pad_id]] * (-sum(map(len, pieces)) % size)
    tokens = np.concatenate(pieces).reshape(-1, size)
    owners = np.array([i for i, piece in enumerate(pieces) for _ in piece]).reshape(-1, size)
    owners = owners + np.cumsum(tokens == end_id, axis=1) - (tokens == end_id)
    mask = np.tril(owners[:, :, None] == owners[:, None, :])
    return tokens, mask.sum(axis=2) - 1, mask
