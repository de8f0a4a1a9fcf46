import numpy as np
from scipy.optimize import approx_fprime
from scipy.signal import correlate2d
from scipy.spatial.distance import cdist
from scipy.special import log_softmax, softmax
from scipy.stats import uniform
from sklearn.preprocessing import StandardScaler

from judge import Judge


def slopes(f, point, step):
    """Central differences, in the shape of `point`."""

    def flat(values):
        return f(values.reshape(point.shape))

    sides = [approx_fprime(point.ravel(), flat, h) for h in (step, -step)]
    return np.mean(sides, axis=0).reshape(point.shape)


def cross_entropy(scores, labels):
    return -np.take_along_axis(log_softmax(scores, axis=1), labels[:, None], axis=1).mean()


def test_stable_softmax(agrees):
    agrees("stable-softmax", lambda logits: softmax(logits, axis=1))


def test_inverted_dropout(agrees):
    # An oracle is given a case's inputs, but not its seed.
    with Judge() as judge:
        grader = judge.grader("inverted-dropout")
        problem = grader.problem
    seeds = {
        (str(np.array(case.input["x"])), case.input["p"]): case.seed or problem.seed
        for case in problem.cases
    }

    def oracle(x, p, training):
        if not training:
            return x
        draws = uniform.rvs(size=x.shape, random_state=seeds[str(x), p])
        return np.ma.masked_where(draws < p, x / uniform.sf(p)).filled(0)

    agrees("inverted-dropout", oracle)


def test_softmax_cross_entropy(agrees):
    def oracle(logits, labels):
        gradient = slopes(lambda scores: cross_entropy(scores, labels), logits, 1e-3)
        return cross_entropy(logits, labels), gradient

    agrees("softmax-cross-entropy", oracle)


def test_layer_normalization(agrees):
    def oracle(x, gamma, beta, epsilon):
        columns = x.reshape(-1, len(gamma)).T
        scaler = StandardScaler().fit(columns)
        scaler.scale_ = np.sqrt(scaler.var_ + epsilon)
        return scaler.transform(columns).T.reshape(x.shape) * gamma + beta

    agrees("layer-normalization", oracle)


def test_conv2d(agrees):
    def oracle(image, kernel, stride, padding):
        return correlate2d(np.pad(image, padding), kernel, mode="valid")[::stride, ::stride]

    agrees("conv2d", oracle)


def test_two_layer_backprop(agrees):
    def oracle(X, labels, **parameters):
        # Units that are off stay off, so a difference across the kink has the stated slope of 0.
        on = X @ parameters["W1"] + parameters["b1"] > 0

        def loss(W1, b1, W2, b2):
            return cross_entropy(np.where(on, X @ W1 + b1, 0) @ W2 + b2, labels)

        return {
            name: slopes(lambda moved, name=name: loss(**parameters | {name: moved}), value, 1e-5)
            for name, value in parameters.items()
        }

    agrees("two-layer-backprop", oracle)


def test_attention(agrees):
    def oracle(Q, K, V, causal):
        weights = np.zeros((len(Q), len(K)))
        for i, scores in enumerate(cdist(Q, K, np.dot) / np.sqrt(Q.shape[1])):
            seen = slice(i + 1 if causal else None)
            weights[i, seen] = softmax(scores[seen])
        return [np.average(V, axis=0, weights=row) for row in weights], weights

    agrees("scaled-dot-product-attention", oracle)
