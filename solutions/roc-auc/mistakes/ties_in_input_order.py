"""Your area depends on the order of samples with equal scores. They must cross the threshold
together.
"""


def roc_auc(y_true, scores):
    if len(set(y_true)) < 2:
        raise ValueError("both classes are needed")
    area = height = 0
    for _, label in sorted(zip(scores, y_true), key=lambda pair: -pair[0]):
        if label == 1:
            height += 1
        else:
            area += height
    return area / (sum(y_true) * (len(y_true) - sum(y_true)))
