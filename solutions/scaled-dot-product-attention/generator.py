def generate(rng):
    n, m, d = rng.randint(2, 4), rng.randint(2, 4), rng.randint(2, 4)
    digits = rng.choice([None, 1, 1])

    def matrix(rows, columns, size):
        return [
            [round(rng.uniform(-size, size), digits) for _ in range(columns)] for _ in range(rows)
        ]

    Q, K = matrix(n, d, 2), matrix(m, d, 2)
    if rng.random() < 0.3:
        # A feature that all keys share moves whole rows of scores, and leaves their differences.
        for key in K:
            key[0] = 100
        for query in Q:
            query[0] = rng.choice([-60, 0, 60])
    if rng.random() < 0.15:
        K[-1][-1] = 1000
    return {"Q": Q, "K": K, "V": matrix(m, rng.randint(1, 3), 5), "causal": rng.random() < 0.6}
