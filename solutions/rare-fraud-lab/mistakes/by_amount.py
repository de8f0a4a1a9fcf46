"""You rank by the amount alone. Many frauds are small, and many large payments are honest."""


def fraud_scores(X_train, y_train, X_test):
    return X_test[:, 0]
