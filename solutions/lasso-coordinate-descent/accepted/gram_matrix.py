def lasso(X, y, alpha, sweeps):
    gram, targets, penalty = X.T @ X, X.T @ y, alpha * len(y)
    w = [0.0] * len(gram)
    for j in list(range(len(w))) * sweeps:
        pull = targets[j] - sum(gram[j, i] * w[i] for i in range(len(w)) if i != j)
        if pull > penalty:
            w[j] = (pull - penalty) / gram[j, j]
        elif pull < -penalty:
            w[j] = (pull + penalty) / gram[j, j]
        else:
            w[j] = 0.0
    return w
