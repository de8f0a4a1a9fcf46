import numpy as np
from scipy.special import log_expit
from sklearn.linear_model import LinearRegression, Ridge
from sklearn.naive_bayes import GaussianNB
from sklearn.neural_network import MLPClassifier


def coefficients(model):
    return [model.intercept_, *model.coef_]


def test_normal_equation(agrees):
    agrees("normal-equation", lambda X, y: coefficients(LinearRegression().fit(X, y)))


def test_ridge_regression(agrees):
    agrees("ridge-regression", lambda X, y, alpha: coefficients(Ridge(alpha).fit(X, y)))


def test_logistic_loss(agrees):
    agrees("logistic-loss", lambda logits, y: -log_expit(np.where(y, logits, -logits)).mean())


def test_logistic_regression(agrees):
    def oracle(X, y, learning_rate, iterations, X_new):
        """A network with no hidden layer, trained on whole batches, is the same model."""
        network = MLPClassifier(
            hidden_layer_sizes=(),
            solver="sgd",
            alpha=0,
            momentum=0,
            batch_size=len(X),
            learning_rate_init=learning_rate,
            shuffle=False,
        )
        # The first call creates the parameters, at random.
        network.partial_fit(X, y, classes=[0, 1])
        weights, bias = network.coefs_[0], network.intercepts_[0]
        weights[:] = bias[:] = 0
        for _ in range(iterations):
            network.partial_fit(X, y)
        probabilities = network.predict_proba(X_new)[:, 1]
        return {
            "weights": weights.ravel(),
            "bias": bias.item(),
            "probabilities": probabilities,
            "labels": (probabilities >= 0.5).astype(int),
        }

    agrees("logistic-regression", oracle)


def test_gaussian_naive_bayes(agrees):
    def oracle(X, y, epsilon, X_new):
        # scikit-learn multiplies its smoothing by the largest variance.
        model = GaussianNB(var_smoothing=epsilon / X.var(axis=0).max()).fit(X, y)
        return {"probabilities": model.predict_proba(X_new), "labels": model.predict(X_new)}

    agrees("gaussian-naive-bayes", oracle)
