def roc_auc(y_true, scores):
    positives = [score for score, label in zip(scores, y_true) if label]
    negatives = [score for score, label in zip(scores, y_true) if not label]
    wins = [1 if p > n else 0.5 if p == n else 0 for p in positives for n in negatives]
    if not wins:
        raise ValueError("there is no pair to compare")
    return sum(wins) / len(wins)
