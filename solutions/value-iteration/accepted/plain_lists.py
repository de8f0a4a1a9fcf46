import math


def value_iteration(transitions, rewards, gamma, sweeps):
    def worths(state, values):
        return [
            reward + gamma * math.fsum(p * v for p, v in zip(chances, values))
            for reward, chances in zip(rewards[state].tolist(), transitions[state].tolist())
        ]

    states = range(len(rewards))
    values, policy = [0.0 for _ in states], []
    for _ in range(sweeps):
        values = [max(worths(state, values)) for state in states]
    for state in states:
        options = worths(state, values)
        policy.append([max(options) - worth <= 1e-9 for worth in options].index(True))
    return values, policy
