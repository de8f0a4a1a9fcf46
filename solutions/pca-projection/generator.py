import numpy as np


def generate(rng):
    count, width = rng.randint(4, 9), rng.randint(2, 5)
    digits, k = rng.choice([None, 1, 2]), rng.randint(1, min(count - 1, width))
    columns = [(rng.uniform(-9, 9), rng.uniform(1, 5)) for _ in range(width)]

    def rows(number):
        return [[round(rng.gauss(*column), digits) for column in columns] for _ in range(number)]

    while True:
        X_train = rows(count)
        values = np.append(np.linalg.eigvalsh(np.cov(X_train, rowvar=False))[::-1], 0)
        if values[k - 1] > 0.05 and np.all(values[1 : k + 1] < 0.85 * values[:k]):
            X_new = rows(rng.randint(1, 4))
            return {"X_train": X_train, "X_new": X_new, "k": k, "whiten": rng.random() < 0.5}
