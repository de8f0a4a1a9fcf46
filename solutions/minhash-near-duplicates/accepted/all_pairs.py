import zlib

import numpy as np


def near_duplicates(documents, size, hashes, rows):
    a, b = np.array(hashes, dtype=object).T
    table = np.zeros((len(documents), len(hashes)), dtype=np.int64)
    for i, document in enumerate(documents):
        words = document.encode().split()
        windows = zip(*(words[shift:] for shift in range(min(size, len(words)))))
        x = np.array([[zlib.crc32(b" ".join(window))] for window in windows], dtype=object)
        table[i] = ((a * x + b) % ((1 << 61) - 1)).min(axis=0)
    same = table[:, None] == table
    banded = same.reshape(len(table), len(table), -1, rows).all(axis=3).any(axis=2)
    return table, [(i, j, same[i, j].mean()) for i, j in np.argwhere(np.triu(banded, 1))]
