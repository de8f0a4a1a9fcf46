import numpy as np


def pack_documents(documents, size, end_id, pad_id):
    pieces = [[*document, end_id] for document in documents]
    pieces += [[pad_id]] * (-sum(map(len, pieces)) % size)
    tokens = np.concatenate(pieces).reshape(-1, size)
    owners = np.array([i for i, piece in enumerate(pieces) for _ in piece]).reshape(-1, size)
    mask = np.tril(owners[:, :, None] == owners[:, None, :])
    return tokens, mask.sum(axis=2) - 1, mask
