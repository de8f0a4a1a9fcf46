import math


def attention(Q, K, V, causal=False):
    # One pass over the keys that are seen, which rescales its sums whenever the top score rises.
    outputs, weights = [], []
    for i, query in enumerate(Q.tolist()):
        keys = K[: i + 1] if causal else K
        top, total, mixed, scores = -math.inf, 0.0, [0.0] * V.shape[1], []
        for key, value in zip(keys.tolist(), V.tolist()):
            score = sum(q * len(query) ** -0.5 * k for q, k in zip(query, key))
            new_top = max(top, score)
            fade, share = math.exp(top - new_top), math.exp(score - new_top)
            top, total = new_top, total * fade + share
            mixed = [old * fade + share * new for old, new in zip(mixed, value)]
            scores.append(score)
        outputs.append([entry / total for entry in mixed])
        weights.append([math.exp(s - top) / total for s in scores] + [0] * (len(K) - len(keys)))
    return outputs, weights
