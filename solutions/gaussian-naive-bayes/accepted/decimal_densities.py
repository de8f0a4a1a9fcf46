import math
from decimal import MIN_EMIN, Decimal, localcontext
from statistics import fmean, pvariance


class GaussianNaiveBayes:
    def __init__(self, epsilon):
        self.epsilon = epsilon

    def fit(self, X, y):
        self.models = {}
        for label in sorted(set(y.tolist())):
            rows = [row for row, other in zip(X.tolist(), y) if other == label]
            moments = [(fmean(column), pvariance(column) + self.epsilon) for column in zip(*rows)]
            self.models[label] = len(rows) / len(y), moments

    def posteriors(self, row):
        # Decimals reach far smaller numbers than floats, so the densities need no logarithms.
        with localcontext(Emin=MIN_EMIN):
            joints = []
            for prior, moments in self.models.values():
                joint = Decimal(prior)
                for x, (mean, variance) in zip(row, moments):
                    joint *= Decimal(-((x - mean) ** 2) / (2 * variance)).exp()
                    joint /= Decimal(math.sqrt(2 * math.pi * variance))
                joints.append(joint)
            return [float(joint / sum(joints)) for joint in joints]

    def predict_proba(self, X):
        return [self.posteriors(row) for row in X.tolist()]

    def predict(self, X):
        return [list(self.models)[row.index(max(row))] for row in self.predict_proba(X)]
