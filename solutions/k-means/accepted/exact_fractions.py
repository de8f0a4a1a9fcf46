from fractions import Fraction


def k_means(X, centroids, iterations):
    points = [[Fraction(value) for value in row] for row in X.tolist()]
    centres = [[Fraction(value) for value in row] for row in centroids.tolist()]

    def nearest(point):
        squares = [sum((a - b) ** 2 for a, b in zip(point, centre)) for centre in centres]
        return squares.index(min(squares))

    for _ in range(iterations):
        groups = [[] for _ in centres]
        for point in points:
            groups[nearest(point)].append(point)
        moved = [
            [sum(column) / len(group) for column in zip(*group)] if group else centre
            for group, centre in zip(groups, centres)
        ]
        if moved == centres:
            break
        centres = moved
    return [[float(value) for value in centre] for centre in centres], list(map(nearest, points))
