import numpy as np


def softmax(logits):
    odds = np.exp(logits - logits.max(axis=1, keepdims=True))
    return odds / odds.sum(axis=1, keepdims=True)


def calibrate(logits, labels, test_logits):
    def loss(temperature):
        p = softmax(logits / temperature)[np.arange(len(labels)), labels]
        return -np.log(np.maximum(p, 1e-300)).mean()

    return softmax(test_logits / min(np.geomspace(0.5, 100, 50), key=loss))
