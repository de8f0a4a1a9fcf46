import itertools
import math


def kmeans_plus_plus(X, uniforms):
    points = X.tolist()
    chosen = [int(uniforms[0] * len(points))]
    for u in uniforms[1:]:
        weights = [min(math.dist(point, points[c]) for c in chosen) ** 2 for point in points]
        sums = list(itertools.accumulate(weights))
        chosen.append(sum(total / sums[-1] <= u for total in sums))
    return chosen
