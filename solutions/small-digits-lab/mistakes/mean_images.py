"""You pick the nearest mean image. A digit that moves about has a blurred mean, so one template
is not enough.
"""

import numpy as np


def read_digits(images, labels, test_images):
    train, test = images.reshape(len(images), -1), test_images.reshape(len(test_images), -1)
    train = np.array([train[labels == digit].mean(axis=0) for digit in range(10)])
    distances = (train**2).sum(axis=1) - 2 * test @ train.T
    return np.argmin(distances, axis=1)
