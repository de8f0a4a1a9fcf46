import numpy as np


def kalman_filter(x, P, F, Q, H, R, readings):
    # Whitened sensors are independent, so each can be applied alone, in Joseph's form.
    whiten = np.linalg.inv(np.linalg.cholesky(R))
    track = np.zeros((len(readings), len(x)))
    for step, reading in enumerate(readings):
        x = F.dot(x)
        P = np.einsum("ij,jk,lk->il", F, P, F) + Q
        for row, value in zip(whiten @ H, whiten @ reading if reading else []):
            gain = P @ row / (row @ P @ row + 1)
            keep = np.eye(len(x)) - np.outer(gain, row)
            x = keep @ x + gain * value
            P = keep @ P @ keep.T + np.outer(gain, gain)
        track[step] = x
    return track, P
