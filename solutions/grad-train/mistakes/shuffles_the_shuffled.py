"""You apply each permutation to the rows as the last epoch left them. Apply it to the original `X`
and `y`.
"""

import numpy as np


def train(network, X, y, epochs, batch_size, rate, momentum, decay, rng):
    parameters = network.parameters()
    velocities = dict.fromkeys(parameters, 0)
    losses = []
    for _ in range(epochs):
        shuffle = rng.permutation(len(X))
        X, y, order, total = X[shuffle], y[shuffle], np.arange(len(X)), 0
        for rows in np.split(order, range(len(X))[batch_size::batch_size]):
            objective = loss = cross_entropy(network(X[rows]), y[rows])
            for W in parameters[::2]:
                objective = add(objective, multiply(Tensor(decay), average(multiply(W, W))))
            for p in parameters:
                p.grad = np.zeros_like(p.data)
            objective.backward()
            for p in parameters:
                velocities[p] = momentum * velocities[p] + p.grad
                p.data = p.data - rate * velocities[p]
            total += float(loss.data) * len(rows)
        losses.append(total / len(X))
    return losses
