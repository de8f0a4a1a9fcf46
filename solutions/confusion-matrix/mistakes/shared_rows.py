"""Each of your rows holds the totals of all rows. Are they separate lists, and does the true
label choose between them?
"""


def confusion_matrix(y_true, y_pred, num_classes):
    counts = [[0] * num_classes] * num_classes
    for true, predicted in zip(y_true, y_pred):
        counts[true][predicted] += 1
    return counts
