def momentum_descent(A, b, w, learning_rate, beta, steps):
    # The last two positions hold all that the velocity does.
    before = now = w.tolist()
    rows = list(zip(A.tolist(), b.tolist()))
    for _ in range(steps):
        slopes = [sum(a * x for a, x in zip(row, now)) - offset for row, offset in rows]
        after = [x + beta * (x - old) - learning_rate * g for x, old, g in zip(now, before, slopes)]
        before, now = now, after
    return now, [(old - x) / learning_rate for old, x in zip(before, now)]
