"""Different positions share their results in your agent. Columns that are joined with no separator
no longer say where each disc is.
"""

from collections import Counter


def position(state):
    return frozenset(["".join(state), "".join(state[::-1])])


class Agent:
    def __init__(self, game, rng):
        self.game, self.rng = game, rng
        self.totals, self.counts = Counter(), Counter()

    def learn(self, records):
        for state, _, result in records:
            self.totals[position(state)] += result
            self.counts[position(state)] += 1

    def evaluate(self, state):
        key = position(state)
        return (self.totals[key] + rollout(self.game, state, self.rng)) / (self.counts[key] + 1)

    def train(self, games, simulations, c, opening):
        results = []
        for _ in range(games):
            records = self_play(self.game, simulations, self.evaluate, c, opening, self.rng)
            self.learn(records)
            results.append(records[0][2])
        return results
