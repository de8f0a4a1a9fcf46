import numpy as np


def two_layer_gradients(X, labels, W1, b1, W2, b2):
    # Each parameter's effect is carried forward to the loss, so there is no backward pass.
    parameters = {"b2": b2, "W2": W2, "b1": b1, "W1": W1}
    before = X.dot(W1) + b1
    hidden = np.where(before > 0, before, 0.0)
    scores = hidden.dot(W2) + b2
    shares = np.exp(scores - np.logaddexp.reduce(scores, axis=1)[:, None])

    def slope(name, index):
        nudge = {key: np.zeros(value.shape) for key, value in parameters.items()}
        nudge[name][index] = 1
        of_hidden = np.where(before > 0, X.dot(nudge["W1"]) + nudge["b1"], 0)
        of_scores = of_hidden.dot(W2) + hidden.dot(nudge["W2"]) + nudge["b2"]
        return np.mean([p.dot(row) - row[y] for p, row, y in zip(shares, of_scores, labels)])

    return {
        name: np.reshape([slope(name, index) for index in np.ndindex(value.shape)], value.shape)
        for name, value in parameters.items()
    }
