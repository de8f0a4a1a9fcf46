import math


def classify(X, w, b):
    length = math.hypot(*w)
    normal = [weight / length for weight in w]
    labels, distances = [], []
    for point in X:
        distance = b / length
        for coordinate, component in zip(point, normal):
            distance += coordinate * component
        distances.append(distance)
        labels.append(-1 if distance < 0 else 1)
    return labels, distances
