"""You leave out the last shingle of each document."""

import zlib
from collections import defaultdict
from itertools import combinations

PRIME = 2**61 - 1


def signature(document, size, hashes):
    words = document.split()
    shingles = [words[i : i + size] for i in range(len(words) - size)] or [words]
    values = [zlib.crc32(" ".join(shingle).encode()) for shingle in shingles]
    return [min((a * x + b) % PRIME for x in values) for a, b in hashes]


def near_duplicates(documents, size, hashes, rows):
    signatures = [signature(document, size, hashes) for document in documents]
    buckets = defaultdict(list)
    for i, entries in enumerate(signatures):
        for start in range(0, len(hashes), rows):
            buckets[start, tuple(entries[start : start + rows])].append(i)
    candidates = {pair for bucket in buckets.values() for pair in combinations(bucket, 2)}
    pairs = []
    for i, j in sorted(candidates):
        agreed = sum(u == v for u, v in zip(signatures[i], signatures[j]))
        pairs.append((i, j, agreed / len(hashes)))
    return signatures, pairs
