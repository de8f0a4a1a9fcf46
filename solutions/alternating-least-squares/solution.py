import numpy as np


def best_vectors(ratings, fixed, penalty):
    vectors = []
    for row in ratings:
        seen = ~np.isnan(row)
        A = fixed[seen]
        gram = A.T @ A + penalty * np.eye(A.shape[1])
        vectors.append(np.linalg.solve(gram, A.T @ row[seen]))
    return np.array(vectors)


def factorize(ratings, items, penalty, iterations):
    for _ in range(iterations):
        users = best_vectors(ratings, items, penalty)
        items = best_vectors(ratings.T, users, penalty)
    return users, items
