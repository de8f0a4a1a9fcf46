import numpy as np


def read_digits(images, labels, test_images):
    train, test = images.reshape(len(images), -1), test_images.reshape(len(test_images), -1)
    distances = (train**2).sum(axis=1) - 2 * test @ train.T
    return labels[np.argmin(distances, axis=1)]
