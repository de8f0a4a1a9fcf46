title: The rules of the game
difficulty: medium
topic: Reinforcement Learning
collection: 'Project: Self-Play'
project: self-play
order: 4101
related: [value-iteration]
statement: |
  Two players take turns to drop a disc into one of `width` columns, each of which holds `height`
  discs. `X` moves first, and then `O`. The game ends when a player has `need` or more discs side by
  side in a line, across, upright or on either diagonal. It is a draw if the board fills with no line.

  A *state* is a tuple with a string for each column, which lists its discs from the bottom up. So in
  `("XO", "", "X")` it is the turn of `O`. Write the class `Game(width, height, need)`. It keeps those
  three as attributes of the same names, and no position of its own.

  - `start()` returns the state of the empty board.
  - `outcome(state)` returns `None` if the game goes on. Otherwise it returns the result *for the
    player whose turn it would be*: -1 if the other has just made a line, or 0 for a draw.
  - `moves(state)` returns a new list of the columns that have room, counted from 0 and in rising
    order. It is empty if the game is over.
  - `play(state, column)` returns the state after a legal move by the player whose turn it is.
constraints:
  - '`width` and `height` are from 1 to 7, and `need` is from 2 to 5. It may be more than either.'
  - Every state can arise in a legal game, but need not come from this object's `play`.
function: Game
parameters: {board: list, columns: list}
script: |
  game = Game(*board)
  states = [game.start()]
  for column in columns:
      states.append(game.play(states[-1], column))
  {"state": states[-1], "moves": game.moves(states[-1]), "outcomes": [game.outcome(s) for s in states]}
starter: |
  class Game:
      def __init__(self, width, height, need):
          self.width, self.height, self.need = width, height, need

      def start(self):
          ...

      def outcome(self, state):
          """Return None, or the result for the player whose turn it would be."""
          ...

      def moves(self, state):
          ...

      def play(self, state, column):
          ...
teaching:
  background: |
    A state that never changes can be shared by a whole search tree, and be the key of a dict. Giving
    every result from the side of the player to move lets one piece of code play both sides.
  approach: |
    Count the discs to see whose turn it is. List the board's lines once, and check each of them.
  pitfalls: |
    - A negative index wraps around the board without an error.
    - The disc that fills the board can also win.
equivalent_mutants:
  - line: 'if all(discs.get((x - i * dx, y + i * dy)) == disc for i in range(self.need)):'
    reason: The four directions, mirrored, give the same lines.
  - line: 'if all(discs.get((x + i * dx, y - i * dy)) == disc for i in range(self.need)):'
    reason: The four directions, mirrored, give the same lines.
generate: {cases: 10}
examples:
  - input: {board: [3, 2, 3], columns: [0, 0, 1, 1, 2]}
    output: {state: [XO, XO, X], moves: [], outcomes: [null, null, null, null, null, -1]}
    reasoning: |
      The fifth disc completes the bottom row for `X`. It would be the turn of `O`, who has lost.
      Column 2 has room, but the game is over.
hidden:
  - {label: the empty board, input: {board: [4, 2, 3], columns: []}, output: {'state': ['', '', '', ''], 'moves': [0, 1, 2, 3], 'outcomes': [null]}}
  - {label: a board of one cell, input: {board: [1, 1, 2], columns: [0]}, output: {'state': ['X'], 'moves': [], 'outcomes': [null, 0]}}
  - {label: an upright line at the top, input: {board: [3, 4, 3], columns: [2, 2, 0, 2, 0, 2]}, output: {'state': ['XX', '', 'XOOO'], 'moves': [], 'outcomes': [null, null, null, null, null, null, -1]}}
  - {label: a rising diagonal, input: {board: [4, 3, 3], columns: [1, 2, 2, 3, 0, 3, 3]}, output: {'state': ['X', 'X', 'OX', 'OOX'], 'moves': [], 'outcomes': [null, null, null, null, null, null, null, -1]}}
  - {label: a falling diagonal, input: {board: [4, 3, 3], columns: [2, 1, 1, 0, 3, 0, 0]}, output: {'state': ['OOX', 'OX', 'X', 'X'], 'moves': [], 'outcomes': [null, null, null, null, null, null, null, -1]}}
  - {label: a win that fills the board, input: {board: [3, 3, 3], columns: [0, 1, 1, 0, 2, 2, 1, 0, 2]}, output: {'state': ['XOO', 'OXX', 'XOX'], 'moves': [], 'outcomes': [null, null, null, null, null, null, null, null, null, -1]}}
  - {label: a line longer than needed, input: {board: [5, 2, 3], columns: [0, 0, 1, 1, 3, 3, 4, 4, 2]}, output: {'state': ['XO', 'XO', 'X', 'XO', 'XO'], 'moves': [], 'outcomes': [null, null, null, null, null, null, null, null, null, -1]}}
  - {label: no line around the side, input: {board: [4, 2, 3], columns: [0, 2, 1, 2, 3]}, output: {'state': ['X', 'X', 'OO', 'X'], 'moves': [0, 1, 3], 'outcomes': [null, null, null, null, null, null]}}
  - {label: no line around the top, input: {board: [3, 3, 3], columns: [0, 2, 2, 1, 1, 0, 0]}, output: {'state': ['XOX', 'OX', 'OX'], 'moves': [1, 2], 'outcomes': [null, null, null, null, null, null, null, null]}}
  - {label: the full-sized game, input: {board: [7, 6, 4], columns: [3, 4, 4, 5, 5, 6, 5, 6, 6, 0, 6]}, output: {'state': ['O', '', '', 'X', 'OX', 'OXX', 'OOXX'], 'moves': [], 'outcomes': [null, null, null, null, null, null, null, null, null, null, null, -1]}}
  - label: states from elsewhere, and the types of the results
    script: |
      game = Game(3, 2, 3)
      state = ("XO", "", "X")
      game.moves(state).clear()
      after = [game.play(state, 1), game.play(state, 2), game.start()]
      [after, [isinstance(s, tuple) for s in after], game.moves(state), game.width, game.height, game.need]
    output: [[['XO', 'O', 'X'], ['XO', '', 'XO'], ['', '', '']], [true, true, true], [1, 2], 3, 2, 3]
  - {label: a rising diagonal off the floor, input: {board: [6, 5, 3], columns: [3, 5, 3, 0, 5, 0, 4, 4, 1, 2, 4, 5, 5]}, output: {'state': ['OO', 'X', 'O', 'XX', 'XOX', 'OXOX'], 'moves': [], 'outcomes': [null, null, null, null, null, null, null, null, null, null, null, null, null, -1]}}
  - {label: a falling diagonal off the floor, input: {board: [6, 5, 3], columns: [5, 2, 2, 5, 0, 3, 4, 4, 3, 0, 0, 2, 3, 4, 5, 3]}, output: {'state': ['XOX', '', 'OXO', 'OXXO', 'XOO', 'XOX'], 'moves': [], 'outcomes': [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, -1]}}
  - {label: the far corner of a wide board, input: {board: [7, 2, 3], columns: [6, 0, 6, 3, 2, 1, 2, 4, 5, 0, 4, 3, 5]}, output: {'state': ['OO', 'O', 'XX', 'OO', 'OX', 'XX', 'XX'], 'moves': [], 'outcomes': [null, null, null, null, null, null, null, null, null, null, null, null, null, -1]}}
  - {label: the top of a narrow board, input: {board: [2, 7, 3], columns: [0, 0, 1, 1, 1, 0, 1, 1, 0, 1, 0, 1]}, output: {'state': ['XOOXX', 'XOXXOOO'], 'moves': [], 'outcomes': [null, null, null, null, null, null, null, null, null, null, null, null, -1]}}
  - label: five along the top of the largest board
    script: |
      game = Game(7, 7, 5)
      states = [game.start()]
      for column in "324354640661031366243644021320562513015015552402":
          states.append(game.play(states[-1], int(column)))
      [states[-1], [game.outcome(state) for state in states[-3:]]]
    output: [['XXXOXOX', 'OXXXOX', 'OXOXXXO', 'XOOOXOO', 'XOOOXOO', 'XXOXOXO', 'XOXXOOO'], [null, null, -1]]
  - label: two games at once
    script: |
      games = [Game(2, 2, 2), Game(2, 2, 3), Game(2, 3, 3)]
      [[game.outcome(("XO", "OX")), game.moves(("XO", "OX"))] for game in games]
    output: [[-1, []], [0, []], [null, [0, 1]]]
  - label: 'a game with no line'
    input: {board: [2, 1, 3], columns: [1, 0]}
    output: {'state': ['O', 'X'], 'moves': [], 'outcomes': [null, null, 0]}
    generated: true
  - label: 'a game with no line'
    input: {board: [2, 2, 3], columns: [1, 0, 0, 1]}
    output: {'state': ['OX', 'XO'], 'moves': [], 'outcomes': [null, null, null, null, 0]}
    generated: true
  - label: 'a game that is won'
    input: {board: [2, 3, 2], columns: [1, 0, 0]}
    output: {'state': ['OX', 'X'], 'moves': [], 'outcomes': [null, null, null, -1]}
    generated: true
  - label: 'a game with no line'
    input: {board: [5, 3, 4], columns: [4, 0, 3, 1, 0, 1, 0, 3, 4, 2, 4, 3]}
    output: {'state': ['OXX', 'OO', 'O', 'XOO', 'XXX'], 'moves': [1, 2], 'outcomes': [null, null, null, null, null, null, null, null, null, null, null, null, null]}
    generated: true
  - label: 'a game with no line'
    input: {board: [5, 1, 3], columns: [0, 1, 2, 4, 3]}
    output: {'state': ['X', 'O', 'X', 'X', 'O'], 'moves': [], 'outcomes': [null, null, null, null, null, 0]}
    generated: true
  - label: 'a game with no line'
    input: {board: [3, 2, 3], columns: [0, 2]}
    output: {'state': ['X', '', 'O'], 'moves': [0, 1, 2], 'outcomes': [null, null, null]}
    generated: true
  - label: 'a game with no line'
    input: {board: [2, 3, 3], columns: [0, 0, 0, 1, 1]}
    output: {'state': ['XOX', 'OX'], 'moves': [1], 'outcomes': [null, null, null, null, null, null]}
    generated: true
  - label: 'a game with no line'
    input: {board: [4, 3, 3], columns: [1, 0, 2, 3, 0]}
    output: {'state': ['OX', 'X', 'X', 'O'], 'moves': [0, 1, 2, 3], 'outcomes': [null, null, null, null, null, null]}
    generated: true
  - label: 'a game with no line'
    input: {board: [5, 1, 3], columns: [4, 0, 1, 3, 2]}
    output: {'state': ['O', 'X', 'X', 'O', 'X'], 'moves': [], 'outcomes': [null, null, null, null, null, 0]}
    generated: true
  - label: 'a game that is won'
    input: {board: [4, 4, 3], columns: [1, 1, 3, 1, 0, 3, 2]}
    output: {'state': ['X', 'XOO', 'X', 'XO'], 'moves': [], 'outcomes': [null, null, null, null, null, null, null, -1]}
    generated: true
