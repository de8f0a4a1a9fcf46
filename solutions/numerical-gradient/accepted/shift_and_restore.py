def numerical_gradient(f, x, h):
    point = [float(value) for value in x]
    slopes = []
    for i, value in enumerate(point):
        slope = 0.0
        for sign in (1, -1):
            point[i] = value + sign * h
            slope += sign * f(point) * 0.5 / h
        point[i] = value
        slopes.append(slope)
    return slopes
