def linear_regression_gradient_descent(rows, targets, rate, steps):
    theta = [0.0] * len(rows[0])
    for _ in range(steps):
        gradient = [0.0] * len(theta)
        for row, target in zip(rows, targets):
            error = sum(t * x for t, x in zip(theta, row)) - target
            for j, x in enumerate(row):
                gradient[j] += error * x
        theta = [t - rate * g / len(rows) for t, g in zip(theta, gradient)]
    return theta
