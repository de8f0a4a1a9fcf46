"""Your track holds each step's prediction, from before its reading is used."""

import numpy as np


def kalman_filter(x, P, F, Q, H, R, readings):
    track = []
    for z in readings:
        x, P = F @ x, F @ P @ F.T + Q
        track.append(x)
        if z is not None:
            K = np.linalg.solve(H @ P @ H.T + R, H @ P).T
            x, P = x + K @ (z - H @ x), P - K @ H @ P
    return np.array(track), P
