import numpy as np


def gradient_descent(xs, ys, slope, intercept, rate, steps):
    design = np.column_stack([xs, np.ones(len(xs))])
    theta = np.array([slope, intercept])
    for _ in range(steps):
        theta = theta - rate * 2 * np.mean(design.T * (design @ theta - ys), axis=1)
    return theta
