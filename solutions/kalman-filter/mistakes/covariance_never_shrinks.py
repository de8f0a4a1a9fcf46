"""A reading moves your mean, but never shrinks your covariance."""

import numpy as np


def kalman_filter(x, P, F, Q, H, R, readings):
    track = []
    for z in readings:
        x, P = F @ x, F @ P @ F.T + Q
        if z is not None:
            K = np.linalg.solve(H @ P @ H.T + R, H @ P).T
            x = x + K @ (z - H @ x)
        track.append(x)
    return np.array(track), P
