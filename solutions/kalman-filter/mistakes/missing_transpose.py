"""Your predicted covariance is F P F. The second F needs a transpose."""

import numpy as np


def kalman_filter(x, P, F, Q, H, R, readings):
    track = []
    for z in readings:
        x, P = F @ x, F @ P @ F + Q
        if z is not None:
            K = P @ H.T @ np.linalg.inv(H @ P @ H.T + R)
            x, P = x + K @ (z - H @ x), P - K @ H @ P
        track.append(x)
    return np.array(track), P
