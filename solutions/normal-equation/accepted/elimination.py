def normal_equation(X, y):
    table = [[1.0, *row, target] for row, target in zip(X.tolist(), y.tolist())]
    size = len(table[0]) - 1
    system = [[sum(r[i] * r[j] for r in table) for j in range(size + 1)] for i in range(size)]
    for i in range(size):
        pivot = [value / system[i][i] for value in system[i]]
        system = [[a - row[i] * b for a, b in zip(row, pivot)] for row in system]
        system[i] = pivot
    return [row[-1] for row in system]
