class Game:
    def __init__(self, width, height, need):
        self.width, self.height, self.need = width, height, need

    def start(self):
        return tuple("" for _ in range(self.width))

    def outcome(self, state):
        # A blank cell above each column keeps lines from wrapping around.
        cells = "".join(column.ljust(self.height + 1) for column in state)
        for step in (1, self.height, self.height + 1, self.height + 2):
            lines = " ".join(cells[start::step] for start in range(step))
            if "X" * self.need in lines or "O" * self.need in lines:
                return -1
        return None if min(map(len, state)) < self.height else 0

    def moves(self, state):
        going = self.outcome(state) is None
        return [x for x in range(self.width) if going and len(state[x]) != self.height]

    def play(self, state, column):
        cells, columns = "".join(state), list(state)
        columns[column] += "O" if cells.count("X") > cells.count("O") else "X"
        return tuple(columns)
