import math


def linear_attention(Q, K, V, eps, causal):
    def phi(x):
        return x + 1 if x > 0 else math.exp(x)

    rows = []
    for i, query in enumerate(Q.tolist()):
        keys = K[: i + 1] if causal else K
        weights = [sum(phi(a) * phi(b) for a, b in zip(query, key)) for key in keys.tolist()]
        rows.append(sum(w * value for w, value in zip(weights, V)) / (eps + sum(weights)))
    return rows
