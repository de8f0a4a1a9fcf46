import numpy as np


def conv2d(image, kernel, stride, padding):
    # Each pixel adds itself to the outputs that see it, so the zeros are never stored.
    shape = [(n + 2 * padding - k) // stride + 1 for n, k in zip(image.shape, kernel.shape)]
    if min(shape) < 1:
        raise ValueError("no window fits")
    output = [[0.0] * shape[1] for _ in range(shape[0])]
    for (row, column), pixel in np.ndenumerate(image):
        for (a, b), weight in np.ndenumerate(kernel):
            i, down = divmod(row + padding - a, stride)
            j, across = divmod(column + padding - b, stride)
            if down == across == 0 and 0 <= i < shape[0] and 0 <= j < shape[1]:
                output[i][j] += float(pixel * weight)
    return output
