import math


def sigmoid(z):
    return 1 / (1 + math.exp(-z)) if z > 0 else math.exp(z) / (1 + math.exp(z))


def fit_predict(rows, labels, tests, rate, l2, epochs):
    v, scale, bias = {}, 1.0, 0.0

    def probability(row):
        return sigmoid(bias + scale * sum([v.get(i, 0.0) * value for i, value in row.items()]))

    for _ in range(epochs):
        for row, label in zip(rows, labels):
            move = rate * (label - probability(row))
            scale, bias = scale * (1 - rate * l2), bias + move
            for i, value in row.items():
                v[i] = v.get(i, 0.0) + move * value / scale
            if scale < 1e-100:
                v, scale = {i: scale * weight for i, weight in v.items()}, 1.0
    return list(map(probability, tests))
