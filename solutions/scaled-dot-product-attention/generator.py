KINDS = {
    "integers": (None, None, None),
    "only Q has fractions": (1, None, None),
    "only K has fractions": (None, 1, None),
    "only V has fractions": (None, None, 1),
    "fractions": (1, 1, 1),
    "rows of scores far from zero": (1, 1, 1),
    "a last key with an extreme score": (None, None, 1),
    "a first key with a very low score": (None, None, 1),
}


def generate(rng):
    def matrix(rows, columns, digits):
        return [[round(rng.uniform(-2, 2), digits) for _ in range(columns)] for _ in range(rows)]

    label = rng.choice(list(KINDS))
    q_digits, k_digits, v_digits = KINDS[label]
    n, m, d = rng.randint(1, 4), rng.randint(1, 4), rng.randint(1, 4)
    Q, K, V = matrix(n, d, q_digits), matrix(m, d, k_digits), matrix(m, rng.randint(1, 3), v_digits)
    if "far" in label:
        # A feature that all keys share moves whole rows of scores, and leaves their differences.
        for key in K:
            key[0] = 100
        for query in Q:
            query[0] = rng.choice([60, -60])
    if "extreme" in label:
        Q[0][-1], K[-1][-1] = 200, 1000
    if "very low" in label:
        Q[0][0], K[0][0] = 200, -1000
    causal = rng.choice([False, True])
    return {
        "label": f"{label}, under the mask" if causal else label,
        "input": {"Q": Q, "K": K, "V": V, "causal": causal},
    }
