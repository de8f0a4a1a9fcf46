import math


def positional_encoding(positions, width, base):
    rows = []
    for position in positions.tolist():
        row = []
        for even in range(0, width, 2):
            angle = position * math.exp(-even * math.log(base) / width)
            row += [math.sin(angle), math.cos(angle)]
        rows.append(row[:width])
    return rows
