"""You predict the training mean for everyone. If you use a penalty, it is so strong that it has
removed every feature.
"""


def predict(X_train, y_train, X_test):
    return [y_train.mean()] * len(X_test)
