"""All three of your scores equal the accuracy, as they do when the counts are pooled. Score
each class by itself first.
"""


def precision_recall_f1(y_true, y_pred):
    hits = sum(true == predicted for true, predicted in zip(y_true, y_pred))
    return dict.fromkeys(["precision", "recall", "f1"], hits / len(y_true))
