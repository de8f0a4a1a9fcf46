"""Your first step is right, but the corrected averages are carried into the next one and
corrected again. Which values belong in the state?
"""

import numpy as np


class Adam:
    def __init__(self, learning_rate, beta1, beta2, epsilon):
        self.learning_rate, self.epsilon = learning_rate, epsilon
        self.beta1, self.beta2 = beta1, beta2
        self.t = 0
        self.m = self.v = 0.0

    def step(self, params, gradient):
        self.t += 1
        self.m = self.beta1 * self.m + (1 - self.beta1) * gradient
        self.v = self.beta2 * self.v + (1 - self.beta2) * gradient**2
        m_hat = self.m / (1 - self.beta1**self.t)
        v_hat = self.v / (1 - self.beta2**self.t)
        self.m, self.v = m_hat, v_hat
        return params - self.learning_rate * m_hat / (np.sqrt(v_hat) + self.epsilon)
