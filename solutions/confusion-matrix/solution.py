def confusion_matrix(y_true, y_pred, num_classes):
    counts = [[0] * num_classes for _ in range(num_classes)]
    for true, predicted in zip(y_true, y_pred):
        counts[true][predicted] += 1
    return counts
