import numpy as np
from scipy.linalg import norm
from scipy.optimize import approx_fprime
from scipy.signal import dlsim
from sklearn.neural_network._stochastic_optimizers import AdamOptimizer
from sklearn.preprocessing import normalize


def test_clip_gradient_norm(agrees):
    def oracle(gradients, max_norm):
        flat = np.concatenate(gradients)
        clipped = normalize([flat])[0] * min(norm(flat), max_norm)
        ends = np.cumsum([len(gradient) for gradient in gradients])
        return np.split(clipped, ends[:-1]), norm(flat)

    agrees("clip-gradient-norm", oracle)


def test_numerical_gradient(agrees):
    def oracle(formula, x, h):
        """A central difference is the mean of a forward and a backward one."""
        f = eval(f"lambda x: {formula}", {"np": np})
        return (approx_fprime(x, f, h) + approx_fprime(x, f, -h)) / 2

    agrees("numerical-gradient", oracle)


def test_momentum(agrees):
    def oracle(A, b, w, learning_rate, beta, steps):
        """On a quadratic, (w, v) is the state of a linear system with a constant input."""
        size = len(w)
        eye = np.eye(size)
        system = (
            np.block([[eye - learning_rate * A, -learning_rate * beta * eye], [A, beta * eye]]),
            np.concatenate([learning_rate * b, -b])[:, None],
            np.eye(2 * size),
            np.zeros((2 * size, 1)),
        )
        start = np.concatenate([w, np.zeros(size)])
        return dlsim((*system, 1), np.ones(steps + 2), x0=start)[1][steps].reshape(2, size)

    agrees("momentum", oracle)


def test_adam(agrees):
    def oracle(params, gradients, learning_rate, beta1, beta2, epsilon):
        params, path = params.astype(float), []
        optimiser = AdamOptimizer([params], learning_rate, beta1, beta2)
        for t, gradient in enumerate(gradients, start=1):
            # scikit-learn adds epsilon before the bias correction.
            optimiser.epsilon = epsilon * np.sqrt(1 - beta2**t)
            optimiser.update_params([params], [gradient])
            path.append(params.copy())
        return path

    agrees("adam", oracle)
