from statistics import NormalDist, mean, pstdev


def standardize(X):
    columns = []
    for values in X.T.tolist():
        if len(set(values)) == 1:
            columns.append([0] * len(values))
        else:
            normal = NormalDist(mean(values), pstdev(values))
            columns.append([normal.zscore(value) for value in values])
    return list(zip(*columns))
