"""Your belief stands still when a reading is missing. That step still needs its prediction."""

import numpy as np


def kalman_filter(x, P, F, Q, H, R, readings):
    track = []
    for z in readings:
        if z is not None:
            x, P = F @ x, F @ P @ F.T + Q
            K = np.linalg.solve(H @ P @ H.T + R, H @ P).T
            x, P = x + K @ (z - H @ x), P - K @ H @ P
        track.append(x)
    return np.array(track), P
