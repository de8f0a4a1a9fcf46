import numpy as np


def conv_layer(images, filters, stride, padding):
    count, channels, height, width = images.shape
    padded = np.zeros((count, channels, height + 2 * padding, width + 2 * padding))
    padded[:, :, padding : padding + height, padding : padding + width] = images
    tops = np.arange(0, padded.shape[2] - filters.shape[2] + 1, stride)
    lefts = np.arange(0, padded.shape[3] - filters.shape[3] + 1, stride)
    c, a, b = np.indices(filters.shape[1:]).reshape(3, -1, 1)
    i, j = np.repeat(tops, len(lefts)), np.tile(lefts, len(tops))
    out = filters.reshape(len(filters), -1) @ padded[:, c, a + i, b + j]
    return out.reshape(count, len(filters), len(tops), len(lefts))
