class Agent:
    def __init__(self, game, rng):
        self.game, self.rng, self.memory = game, rng, {}

    def learn(self, records):
        for state, _, result in records:
            for image in {state, tuple(reversed(state))}:
                self.memory.setdefault(image, []).append(result)

    def evaluate(self, state):
        results = [rollout(self.game, state, self.rng), *self.memory.get(state, [])]
        return sum(results) / len(results)

    def train(self, games, simulations, c, opening):
        if games == 0:
            return []
        records = self_play(self.game, simulations, self.evaluate, c, opening, self.rng)
        self.learn(records)
        return [records[0][-1], *self.train(games - 1, simulations, c, opening)]
