import numpy as np


def information_gain(feature, labels):
    rows = np.unique(feature, return_inverse=True)[1]
    columns = np.unique(labels, return_inverse=True)[1]
    joint = np.zeros((rows.max() + 1, columns.max() + 1))
    np.add.at(joint, (rows, columns), 1 / len(labels))
    independent = np.outer(joint.sum(axis=1), joint.sum(axis=0))
    seen = joint > 0
    return np.sum(joint[seen] * np.log(joint[seen] / independent[seen])) / np.log(2)
