from decimal import Decimal
from fractions import Fraction

import numpy as np
import pytest
from scipy.special import log_softmax

fractions = np.vectorize(lambda value: Fraction(str(value)), otypes=[object])


def sums_to_episode_end(terms, dones, factor):
    sums = []
    for start in range(len(terms)):
        end = next((t + 1 for t in range(start, len(dones)) if dones[t]), len(terms))
        sums.append(sum(term * factor**k for k, term in enumerate(terms[start:end])))
    return np.array(sums)


def test_discounted_returns(agrees):
    def oracle(rewards, dones, gamma, last_value):
        terms = fractions([*rewards, last_value])
        return sums_to_episode_end(terms, dones, Fraction(str(gamma)))[:-1].astype(float)

    agrees("discounted-returns", oracle)


def test_ucb_bandit(agrees):
    def oracle(payouts, c):
        def score(arm):
            seen = [Decimal(str(payouts[arm, t])) for t, a in enumerate(pulled) if a == arm]
            if not seen:
                return Decimal("inf")
            bonus = (Decimal(len(pulled)).ln() / len(seen)).sqrt()
            return sum(seen) / len(seen) + Decimal(str(c)) * bonus

        pulled = []
        for _ in payouts.T:
            pulled.append(max(range(len(payouts)), key=score))
        return pulled

    agrees("ucb-bandit", oracle)


def test_value_iteration(agrees):
    def oracle(transitions, rewards, gamma, sweeps):
        discounted, rewards = fractions(transitions) * Fraction(str(gamma)), fractions(rewards)
        values = 0 * rewards[:, 0]
        for _ in range(sweeps):
            values = (rewards + discounted.dot(values)).max(axis=1)
        return values.astype(float), (rewards + discounted.dot(values)).argmax(axis=1)

    agrees("value-iteration", oracle)


def test_q_learning(agrees):
    def oracle(q, experience, alpha, gamma):
        table, (alpha, gamma) = fractions(q), fractions([alpha, gamma])
        for state, action, reward, following, done in experience:
            target = Fraction(str(reward)) + gamma * (not done) * max(table[following])
            table[state, action] = (1 - alpha) * table[state, action] + alpha * target
        return table.astype(float)

    agrees("q-learning", oracle)


def test_reinforce_with_baseline_has_the_analytic_gradients(agrees):
    pytest.importorskip("torch")

    def oracle(logits, actions, rewards, values, gamma):
        advantages = sums_to_episode_end(rewards, [], gamma) - values
        log_p, chosen = log_softmax(logits, axis=1), np.eye(logits.shape[1])[actions]
        return {
            "policy_loss": -np.mean(advantages * (log_p * chosen).sum(axis=1)),
            "value_loss": np.mean(advantages**2),
            "logits.grad": advantages[:, None] * (np.exp(log_p) - chosen) / len(values),
            "values.grad": -2 * advantages / len(values),
        }

    agrees("reinforce-with-baseline", oracle)


def test_generalised_advantage_estimation(agrees):
    def oracle(rewards, values, dones, gamma, lam):
        values, (gamma, lam) = fractions(values), fractions([gamma, lam])
        errors = fractions(rewards) + np.where(dones, 0, gamma * values[1:]) - values[:-1]
        columns = zip(errors.T, dones.T, strict=True)
        advantages = np.transpose([sums_to_episode_end(*pair, gamma * lam) for pair in columns])
        return advantages.astype(float), (advantages + values[:-1]).astype(float)

    agrees("generalised-advantage-estimation", oracle)
