"""Your first step is right, but every later one is corrected as if it were the first. The
correction must change with the step count.
"""

import numpy as np


class Adam:
    def __init__(self, learning_rate, beta1, beta2, epsilon):
        self.learning_rate, self.epsilon = learning_rate, epsilon
        self.beta1, self.beta2 = beta1, beta2
        self.m = self.v = 0.0

    def step(self, params, gradient):
        self.m = self.beta1 * self.m + (1 - self.beta1) * gradient
        self.v = self.beta2 * self.v + (1 - self.beta2) * gradient**2
        m_hat = self.m / (1 - self.beta1)
        v_hat = self.v / (1 - self.beta2)
        return params - self.learning_rate * m_hat / (np.sqrt(v_hat) + self.epsilon)
