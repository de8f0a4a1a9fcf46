from fractions import Fraction


def solve(A, b):
    waiting = [[*map(Fraction, row), Fraction(value)] for row, value in zip(A.tolist(), b.tolist())]
    done = []
    for k in range(len(b)):
        chosen = next((row for row in waiting if row[k]), None)
        if chosen is None:
            raise ValueError("no unique solution")
        waiting.remove(chosen)
        unit = [entry / chosen[k] for entry in chosen]
        for row in done + waiting:
            row[:] = [entry - row[k] * step for entry, step in zip(row, unit)]
        done.append(unit)
    return [float(row[-1]) for row in done]
