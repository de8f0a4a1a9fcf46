import numpy as np


def nms(boxes, scores, classes, threshold):
    x1, y1, x2, y2 = boxes.T
    areas = (x2 - x1) * (y2 - y1)
    alive, kept = np.ones(len(boxes), bool), []
    while alive.any():
        best = np.where(alive, scores, -np.inf).argmax()
        kept.append(best)
        across = x2.clip(x1[best], x2[best]) - x1.clip(x1[best], x2[best])
        down = y2.clip(y1[best], y2[best]) - y1.clip(y1[best], y2[best])
        shared = across * down
        alive &= (classes != classes[best]) | (shared <= threshold * (areas + areas[best] - shared))
        alive[best] = False
    return kept
