import numpy as np


def train(network, X, y, epochs, batch_size, rate, momentum, decay, rng):
    steps = [np.zeros(p.data.shape) for p in network.parameters()]
    history = np.zeros((epochs, len(X)))
    for epoch in range(epochs):
        order = rng.permutation(len(X))
        for start in range(0, len(X), batch_size):
            rows = order[start : start + batch_size]
            for p in network.parameters():
                p.grad = p.data * (2 * decay / p.data.size if p.data.ndim == 2 else 0)
            loss = cross_entropy(network(X[rows]), y[rows])
            loss.backward()
            history[epoch, rows] = loss.data
            for p, step in zip(network.parameters(), steps):
                step *= momentum
                step -= rate * p.grad
                p.data += step
    return history.mean(axis=1).tolist()
