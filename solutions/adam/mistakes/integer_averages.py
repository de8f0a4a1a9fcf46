"""It fails just where the parameters start as integers. Can the arrays that you update hold
fractions?
"""

import numpy as np


class Adam:
    def __init__(self, learning_rate, beta1, beta2, epsilon):
        self.learning_rate, self.epsilon = learning_rate, epsilon
        self.beta1, self.beta2 = beta1, beta2
        self.t = 0
        self.m = self.v = 0.0

    def step(self, params, gradient):
        if self.t == 0:
            self.m = np.zeros_like(params)
        self.t += 1
        self.m *= self.beta1
        self.m += (1 - self.beta1) * gradient
        self.v = self.beta2 * self.v + (1 - self.beta2) * gradient**2
        m_hat = self.m / (1 - self.beta1**self.t)
        v_hat = self.v / (1 - self.beta2**self.t)
        return params - self.learning_rate * m_hat / (np.sqrt(v_hat) + self.epsilon)
