"""Equal characters outside the Latin alphabet count as different. Do you compare with `is`?"""


def edit_distance(source, target, insert_cost, delete_cost, replace_cost):
    row = [j * insert_cost for j, _ in enumerate(" " + target)]
    for old in source:
        above, row = row, [row[0] + delete_cost]
        for j, new in enumerate(target):
            paired = above[j] + (0 if old is new else replace_cost)
            row.append(min(paired, above[j + 1] + delete_cost, row[j] + insert_cost))
    return row[-1]
