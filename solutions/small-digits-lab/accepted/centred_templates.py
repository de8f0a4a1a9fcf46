import numpy as np


def centred(images):
    ink, grid = np.maximum(images - 0.15, 0), np.arange(12)

    def shift(profile):
        offsets = profile @ grid / profile.sum(axis=1) - 5.5
        return np.maximum(1 - abs(grid[:, None] + offsets[:, None, None] - grid), 0)

    moved = shift(ink.sum(axis=2)) @ images @ shift(ink.sum(axis=1)).transpose(0, 2, 1)
    return moved.reshape(len(images), -1)


def read_digits(images, labels, test_images):
    train = centred(images)
    templates = np.array([train[labels == digit].mean(axis=0) for digit in range(10)])
    return (2 * centred(test_images) @ templates.T - (templates**2).sum(axis=1)).argmax(axis=1)
