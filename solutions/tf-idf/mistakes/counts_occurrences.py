"""Your document frequency counts every occurrence of a word. A document should count at most
once.
"""

import numpy as np


def tf_idf(documents):
    texts = [document.lower().split() for document in documents]
    vocabulary = sorted({word for words in texts for word in words})
    counts = np.array([[words.count(word) for word in vocabulary] for words in texts])
    frequencies = counts.sum(axis=0)
    weights = counts * (1 + np.log((1 + len(texts)) / (1 + frequencies)))
    lengths = np.linalg.norm(weights, axis=1, keepdims=True)
    return vocabulary, weights / np.where(lengths, lengths, np.inf)
