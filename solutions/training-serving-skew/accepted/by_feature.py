import math


def read(log, key, name):
    value = next(record for record in reversed(log) if record["id"] == key).get(name)
    return None if isinstance(value, float) and math.isnan(value) else value


def find_skew(training, serving, tolerance):
    keys = {record["id"] for record in training} & {record["id"] for record in serving}
    found = []
    for name in sorted({name for record in training + serving for name in record} - {"id"}):
        count = 0
        for key in keys:
            match read(training, key, name), read(serving, key, name):
                case (int() | float() as a, int() | float() as b):
                    count += abs(a - b) > tolerance * max(abs(a), abs(b))
                case (a, b):
                    count += a != b
        if count:
            found.append((name, count / len(keys)))
    return sorted(found, key=lambda item: item[1], reverse=True)
