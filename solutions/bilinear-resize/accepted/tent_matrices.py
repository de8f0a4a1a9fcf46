import numpy as np


def tent(n, m, align_corners):
    rows = []
    for i in range(m):
        p = i * (n - 1) / max(m - 1, 1) if align_corners else ((2 * i + 1) * n - m) / (2 * m)
        p = min(max(p, 0), n - 1)
        rows.append([max(0, 1 - abs(p - k)) for k in range(n)])
    return np.array(rows)


def bilinear_resize(image, height, width, align_corners):
    rows, columns = image.shape
    return tent(rows, height, align_corners) @ image @ tent(columns, width, align_corners).T
