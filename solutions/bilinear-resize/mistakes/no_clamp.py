"""Your first rows and columns extrapolate past the image's edge. Check positions below 0."""

import numpy as np


def resize_rows(image, m, align_corners):
    n, i = len(image), np.arange(m)
    positions = np.linspace(0, n - 1, m) if align_corners else (i + 0.5) * n / m - 0.5
    below = positions.astype(int)
    above = np.minimum(below + 1, n - 1)
    share = (positions - below)[:, None]
    return (1 - share) * image[below] + share * image[above]


def bilinear_resize(image, height, width, align_corners):
    tall = resize_rows(image, height, align_corners)
    return resize_rows(tall.T, width, align_corners).T
