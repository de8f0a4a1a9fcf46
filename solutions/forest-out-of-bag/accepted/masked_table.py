import numpy as np


def out_of_bag(forest, X, y):
    unseen = np.array([np.bincount(sample, minlength=len(y)) == 0 for sample in forest.samples])
    table = np.array([predict_tree(tree, X) for tree in forest.trees])
    counts = unseen.sum(axis=0)
    means = (table * unseen).sum(axis=0) / np.maximum(counts, 1)
    gaps = (means - y)[counts > 0]
    predictions = [mean if count else None for mean, count in zip(means, counts)]
    return predictions, gaps @ gaps / len(gaps) if len(gaps) else None
