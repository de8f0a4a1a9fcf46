import numpy as np


def read_digits(images, labels, test_images):
    rng = np.random.RandomState(0)
    train, test = ((X - images.mean(axis=0)).reshape(len(X), -1) for X in (images, test_images))
    train, targets = train.astype(np.float32), np.eye(10, dtype=np.float32)[labels]
    first = rng.normal(0, 0.15, (144, 96)).astype(np.float32)
    second = rng.normal(0, 0.1, (96, 10)).astype(np.float32)
    for rate in np.linspace(1.2, 0, 1000).tolist():
        batch = rng.randint(len(train), size=48)
        hidden = np.maximum(train[batch] @ first, 0)
        logits = hidden @ second
        odds = np.exp(logits - logits.max(axis=1, keepdims=True))
        step = (odds / odds.sum(axis=1, keepdims=True) - targets[batch]) * (rate / len(batch))
        first -= train[batch].T @ (step @ second.T * (hidden > 0))
        second -= hidden.T @ step
    return (np.maximum(test @ first, 0) @ second).argmax(axis=1)
