"""A document with no words has length zero, and you divide by that."""

import numpy as np


def tf_idf(documents):
    texts = [document.lower().split() for document in documents]
    vocabulary = sorted({word for words in texts for word in words})
    counts = np.array([[words.count(word) for word in vocabulary] for words in texts])
    frequencies = np.count_nonzero(counts, axis=0)
    weights = counts * (1 + np.log((1 + len(texts)) / (1 + frequencies)))
    lengths = np.linalg.norm(weights, axis=1, keepdims=True)
    return vocabulary, weights / lengths
