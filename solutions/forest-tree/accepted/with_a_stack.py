def grow_tree(X, y, max_depth, pick):
    root = {}
    stack = [(root, list(range(len(y))), 0)]
    while stack:
        node, rows, depth = stack.pop()
        if depth < max_depth and rows[1:] and (split := find_split(X[rows], y[rows], pick())):
            node.update(feature=split[0], threshold=split[1], left={}, right={})
            left = [i for i in rows if X[i, split[0]] <= split[1]]
            stack.append((node["right"], [i for i in rows if i not in left], depth + 1))
            stack.append((node["left"], left, depth + 1))
        else:
            node["value"] = sum(y[i] for i in rows) / len(rows)
    return root
