import math
from collections import Counter, defaultdict


def tf_idf(documents):
    index = defaultdict(Counter)
    for number, document in enumerate(documents):
        for word in document.split():
            index[word.lower()][number] += 1
    vocabulary, n = sorted(index), len(documents)
    rarity = {word: math.log1p(n) - math.log1p(len(index[word])) + 1 for word in index}
    matrix = []
    for number in range(n):
        row = [index[word][number] * rarity[word] for word in vocabulary]
        length = math.hypot(*row) or 1
        matrix.append([weight / length for weight in row])
    return vocabulary, matrix
