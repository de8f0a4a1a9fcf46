"""You fit a linear model to the pixels, which gives each digit one template. A digit that moves
about needs several.
"""

import numpy as np


def read_digits(images, labels, test_images):
    train, test = (
        np.column_stack([np.ones(len(X)), X.reshape(len(X), -1)]) for X in (images, test_images)
    )
    return (test @ np.linalg.lstsq(train, np.eye(10)[labels], rcond=None)[0]).argmax(axis=1)
