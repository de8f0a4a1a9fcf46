"""You find no line when `need` is more than the board's shorter side. One may still fit along the
longer side.
"""


class Game:
    def __init__(self, width, height, need):
        self.width, self.height, self.need = width, height, need

    def start(self):
        return ("",) * self.width

    def outcome(self, state):
        if self.need > min(self.width, self.height):
            return 0 if len("".join(state)) == self.width * self.height else None
        discs = {(x, y): disc for x, column in enumerate(state) for y, disc in enumerate(column)}
        for (x, y), disc in discs.items():
            for dx, dy in DIRECTIONS:
                if all(discs.get((x + i * dx, y + i * dy)) == disc for i in range(self.need)):
                    return -1
        return 0 if len(discs) == self.width * self.height else None

    def moves(self, state):
        if self.outcome(state) is not None:
            return []
        return [x for x, column in enumerate(state) if len(column) < self.height]

    def play(self, state, column):
        disc = "XO"[len("".join(state)) % 2]
        return (*state[:column], state[column] + disc, *state[column + 1 :])


DIRECTIONS = [(1, 0), (0, 1), (1, 1), (1, -1)]
