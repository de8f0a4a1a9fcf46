def find_split(X, y, features):
    n, total, splits = len(y), float(y.sum()), []
    for feature in features:
        pairs, left = sorted(zip(X[:, feature].tolist(), y.tolist())), 0
        for k in range(1, n):
            (low, target), high = pairs[k - 1], pairs[k][0]
            left += target
            if low < high:
                gain = left**2 / k + (total - left) ** 2 / (n - k) - total**2 / n
                splits.append((feature, low + (high - low) / 2, gain))
    best = max((split[2] for split in splits), default=0)
    return next(split for split in splits if split[2] >= best - 1e-6) if best > 1e-6 else None
