"""Your inverse document frequency lacks the smoothing in its fraction."""

import numpy as np


def tf_idf(documents):
    texts = [document.lower().split() for document in documents]
    vocabulary = sorted({word for words in texts for word in words})
    counts = np.array([[words.count(word) for word in vocabulary] for words in texts])
    frequencies = np.count_nonzero(counts, axis=0)
    weights = counts * (1 + np.log(len(texts) / frequencies))
    lengths = np.linalg.norm(weights, axis=1, keepdims=True)
    return vocabulary, weights / np.where(lengths, lengths, np.inf)
