def gradient_descent(X, y, w, b, learning_rate, iterations):
    step = 0
    while step < iterations:
        slope_sum = intercept_sum = 0.0
        for i in range(len(X)):
            error = w * X[i] + b - y[i]
            slope_sum += 2 * error * X[i]
            intercept_sum += 2 * error
        w, b = w - learning_rate * slope_sum / len(X), b - learning_rate * intercept_sum / len(X)
        step += 1
    return [float(f"{w:.4f}"), float(f"{b:.4f}")]
