title: Let the search play itself
difficulty: medium
topic: Reinforcement Learning
collection: 'Project: Self-Play'
project: self-play
order: 4104
related: [discounted-returns, inverse-cdf-sampling]
statement: |
  Write `self_play(game, simulations, evaluate, c, opening, rng)`, which plays one game from
  `game.start()` to its end. `rng` is a `random.Random`, which `evaluate` may be using too.

  Before every move, even a forced one, call your `tree_search` once, with `simulations`, `evaluate`
  and `c`. Then choose a column from its `visits`:

  - For the first `opening` moves of the game, counting those of both players, draw
    `u = rng.random()` after the search. Choose the lowest column at which the running sum of `visits`
    is greater than `u * simulations`.
  - After that, draw nothing. Choose the column with the most visits, and the lowest among equals.

  Return a list with a tuple `(state, column, result)` for each move, in order. `state` is the one from
  before the move, and `result` is how the game ended for the player who made it: 1, -1 or 0.
constraints:
  - '`opening` may be 0, or more than the length of the game. The rest is as for `tree_search`.'
function: self_play
also: [Game, rollout]
parameters: {board: list, simulations: int, c: float, opening: int, seed: int}
script: |
  import random
  game, rng = Game(*board), random.Random(seed)
  records = self_play(game, simulations, lambda s: rollout(game, s, rng), c, opening, rng)
  {"records": records, "next draw": rng.random()}
starter: |
  def self_play(game, simulations, evaluate, c, opening, rng):
      """Play one game, and return (state, column, result) for each move."""
      ...
teaching:
  background: |
    Self-play makes its own training data, and its opponent is always just as strong as itself.
    Sampling the first moves keeps the games varied. Playing the rest well keeps their results honest.
  approach: |
    Record the states and moves first. Then walk back from the final outcome, changing its sign at each
    move.
  pitfalls: |
    - The final outcome is for the player who did *not* make the last move.
    - With "at least", a draw of 0 can choose a full column.
generate: {cases: 15}
examples:
  - input: {board: [3, 1, 2], simulations: 30, c: 1, opening: 0, seed: 0}
    output: {'records': [[['', '', ''], 1, 1], [['', 'X', ''], 0, -1], [['O', 'X', ''], 2, 1]], 'next draw': 0.6184}
    reasoning: |
      On a single row of three cells, the search finds that the middle wins. `O` can block only one
      side, so both moves of `X` get the result 1, and that of `O` gets -1.
hidden:
  - {label: forced moves to a draw, input: {board: [1, 3, 2], simulations: 2, c: 1, opening: 2, seed: 1}, output: {'records': [[[''], 0, 0], [['X'], 0, 0], [['XO'], 0, 0]], 'next draw': 0.6515929727}}
  - {label: one simulation, input: {board: [3, 2, 3], simulations: 1, c: 1, opening: 0, seed: 2}, output: {'records': [[['', '', ''], 0, 1], [['X', '', ''], 0, -1], [['XO', '', ''], 1, 1], [['XO', 'X', ''], 1, -1], [['XO', 'XO', ''], 2, 1]], 'next draw': 0.4306696403}}
  - {label: tied visits, input: {board: [3, 3, 3], simulations: 3, c: 1, opening: 0, seed: 3}, output: {'records': [[['', '', ''], 0, 1], [['X', '', ''], 0, -1], [['XO', '', ''], 0, 1], [['XOX', '', ''], 1, -1], [['XOX', 'O', ''], 1, 1], [['XOX', 'OX', ''], 1, -1], [['XOX', 'OXO', ''], 2, 1]], 'next draw': 0.8727670246}}
  - {label: every move sampled, input: {board: [4, 3, 3], simulations: 6, c: 1.4, opening: 50, seed: 4}, output: {'records': [[['', '', '', ''], 0, -1], [['X', '', '', ''], 0, 1], [['XO', '', '', ''], 3, -1], [['XO', '', '', 'X'], 1, 1], [['XO', 'O', '', 'X'], 3, -1], [['XO', 'O', '', 'XX'], 1, 1], [['XO', 'OO', '', 'XX'], 0, -1], [['XOX', 'OO', '', 'XX'], 1, 1]], 'next draw': 0.7983488706}}
  - label: draws that land exactly on a running sum
    script: |
      import random
      class Fixed(random.Random):
          def random(self):
              return u
      games = []
      for u in (0.0, 0.5):
          games.append(self_play(Game(2, 2, 3), 2, lambda state: 0, 1, 4, Fixed()))
      games
    output: [[[['', ''], 0, 0], [['X', ''], 0, 0], [['XO', ''], 1, 0], [['XO', 'X'], 1, 0]], [[['', ''], 1, 0], [['', 'X'], 1, 0], [['', 'XO'], 0, 0], [['X', 'XO'], 0, 0]]]
  - label: the recorded states are tuples
    script: |
      import random
      records = self_play(Game(2, 1, 2), 2, lambda state: 0, 1.0, 0, random.Random(0))
      [isinstance(state, tuple) for state, _, _ in records]
    output: [true, true]
  - {label: no exploration, input: {board: [3, 3, 3], simulations: 8, c: 0, opening: 1, seed: 5}, output: {'records': [[['', '', ''], 0, 1], [['X', '', ''], 0, -1], [['XO', '', ''], 2, 1], [['XO', '', 'X'], 0, -1], [['XOO', '', 'X'], 1, 1]], 'next draw': 0.4345551906}}
  - label: a long game on the largest board
    script: |
      import random
      records = self_play(Game(7, 7, 5), 2, lambda state: 0, 1, 49, random.Random(1))
      [[column for _, column, _ in records], records[-1]]
    output: [[0, 1, 1, 0, 0, 0, 1, 1, 0, 0, 1, 0, 2, 1, 1, 3, 2, 3, 3, 2, 2, 3, 3, 2, 2, 2, 3, 3, 4, 4, 4, 4, 4, 4, 4, 5, 6, 6, 6, 5, 6, 6, 5, 5, 6, 6, 5, 5, 5], [['XOXOXOO', 'OXXOXOX', 'XXOXOXO', 'OOXOXXO', 'XOXOXOX', 'OOXOXO', 'XOXXOXO'], 5, 0]]
  - label: 'a sampled opening'
    input: {board: [2, 2, 3], simulations: 1, c: 1.4, opening: 2, seed: 97}
    output: {'records': [[['', ''], 0, 0], [['X', ''], 0, 0], [['XO', ''], 1, 0], [['XO', 'X'], 1, 0]], 'next draw': 0.8882346432}
    generated: true
  - label: 'no sampling'
    input: {board: [2, 2, 3], simulations: 3, c: 0.5, opening: 0, seed: 94}
    output: {'records': [[['', ''], 0, 0], [['X', ''], 0, 0], [['XO', ''], 1, 0], [['XO', 'X'], 1, 0]], 'next draw': 0.4544931155}
    generated: true
  - label: 'a sampled opening'
    input: {board: [2, 2, 3], simulations: 5, c: 1.4, opening: 2, seed: 80}
    output: {'records': [[['', ''], 0, 0], [['X', ''], 0, 0], [['XO', ''], 1, 0], [['XO', 'X'], 1, 0]], 'next draw': 0.1730172681}
    generated: true
  - label: 'no sampling'
    input: {board: [2, 3, 3], simulations: 6, c: 1.4, opening: 0, seed: 61}
    output: {'records': [[['', ''], 0, 0], [['X', ''], 0, 0], [['XO', ''], 0, 0], [['XOX', ''], 1, 0], [['XOX', 'O'], 1, 0], [['XOX', 'OX'], 1, 0]], 'next draw': 0.1578287321}
    generated: true
  - label: 'a sampled opening'
    input: {board: [4, 3, 3], simulations: 6, c: 0.5, opening: 2, seed: 59}
    output: {'records': [[['', '', '', ''], 1, 1], [['', 'X', '', ''], 0, -1], [['O', 'X', '', ''], 0, 1], [['OX', 'X', '', ''], 0, -1], [['OXO', 'X', '', ''], 1, 1], [['OXO', 'XX', '', ''], 1, -1], [['OXO', 'XXO', '', ''], 3, 1], [['OXO', 'XXO', '', 'X'], 2, -1], [['OXO', 'XXO', 'O', 'X'], 2, 1]], 'next draw': 0.601698259}
    generated: true
  - label: 'a sampled opening'
    input: {board: [4, 2, 3], simulations: 3, c: 0.5, opening: 3, seed: 0}
    output: {'records': [[['', '', '', ''], 2, 0], [['', '', 'X', ''], 1, 0], [['', 'O', 'X', ''], 2, 0], [['', 'O', 'XX', ''], 0, 0], [['O', 'O', 'XX', ''], 0, 0], [['OX', 'O', 'XX', ''], 1, 0], [['OX', 'OO', 'XX', ''], 3, 0], [['OX', 'OO', 'XX', 'X'], 3, 0]], 'next draw': 0.8767703708}
    generated: true
  - label: 'a sampled opening'
    input: {board: [3, 2, 3], simulations: 6, c: 0.5, opening: 3, seed: 9}
    output: {'records': [[['', '', ''], 1, 0], [['', 'X', ''], 2, 0], [['', 'X', 'O'], 2, 0], [['', 'X', 'OX'], 0, 0], [['O', 'X', 'OX'], 0, 0], [['OX', 'X', 'OX'], 1, 0]], 'next draw': 0.9509227865}
    generated: true
  - label: 'a sampled opening'
    input: {board: [2, 3, 3], simulations: 2, c: 0.5, opening: 3, seed: 90}
    output: {'records': [[['', ''], 0, 0], [['X', ''], 0, 0], [['XO', ''], 0, 0], [['XOX', ''], 1, 0], [['XOX', 'O'], 1, 0], [['XOX', 'OX'], 1, 0]], 'next draw': 0.6511894774}
    generated: true
  - label: 'a sampled opening'
    input: {board: [3, 3, 3], simulations: 2, c: 0.5, opening: 2, seed: 86}
    output: {'records': [[['', '', ''], 1, 0], [['', 'X', ''], 0, 0], [['O', 'X', ''], 0, 0], [['OX', 'X', ''], 0, 0], [['OXO', 'X', ''], 1, 0], [['OXO', 'XX', ''], 1, 0], [['OXO', 'XXO', ''], 2, 0], [['OXO', 'XXO', 'X'], 2, 0], [['OXO', 'XXO', 'XO'], 2, 0]], 'next draw': 0.7821909888}
    generated: true
  - label: 'a sampled opening'
    input: {board: [4, 2, 3], simulations: 4, c: 0.5, opening: 3, seed: 26}
    output: {'records': [[['', '', '', ''], 1, 0], [['', 'X', '', ''], 2, 0], [['', 'X', 'O', ''], 3, 0], [['', 'X', 'O', 'X'], 0, 0], [['O', 'X', 'O', 'X'], 0, 0], [['OX', 'X', 'O', 'X'], 1, 0], [['OX', 'XO', 'O', 'X'], 2, 0], [['OX', 'XO', 'OX', 'X'], 3, 0]], 'next draw': 0.1006288537}
    generated: true
  - label: 'a sampled opening'
    input: {board: [3, 3, 3], simulations: 5, c: 0.5, opening: 3, seed: 23}
    output: {'records': [[['', '', ''], 1, -1], [['', 'X', ''], 0, 1], [['O', 'X', ''], 0, -1], [['OX', 'X', ''], 0, 1], [['OXO', 'X', ''], 2, -1], [['OXO', 'X', 'X'], 1, 1], [['OXO', 'XO', 'X'], 2, -1], [['OXO', 'XO', 'XX'], 2, 1]], 'next draw': 0.4801749334}
    generated: true
  - label: 'a sampled opening'
    input: {board: [3, 3, 3], simulations: 6, c: 1.4, opening: 4, seed: 18}
    output: {'records': [[['', '', ''], 1, 0], [['', 'X', ''], 0, 0], [['O', 'X', ''], 0, 0], [['OX', 'X', ''], 1, 0], [['OX', 'XO', ''], 0, 0], [['OXX', 'XO', ''], 1, 0], [['OXX', 'XOO', ''], 2, 0], [['OXX', 'XOO', 'X'], 2, 0], [['OXX', 'XOO', 'XO'], 2, 0]], 'next draw': 0.8869039698}
    generated: true
  - label: 'a sampled opening'
    input: {board: [3, 3, 3], simulations: 6, c: 0.5, opening: 1, seed: 85}
    output: {'records': [[['', '', ''], 2, 1], [['', '', 'X'], 2, -1], [['', '', 'XO'], 1, 1], [['', 'X', 'XO'], 0, -1], [['O', 'X', 'XO'], 1, 1], [['O', 'XX', 'XO'], 0, -1], [['OO', 'XX', 'XO'], 0, 1]], 'next draw': 0.4638775086}
    generated: true
  - label: 'a sampled opening'
    input: {board: [2, 2, 3], simulations: 6, c: 1.4, opening: 2, seed: 37}
    output: {'records': [[['', ''], 1, 0], [['', 'X'], 0, 0], [['O', 'X'], 0, 0], [['OX', 'X'], 1, 0]], 'next draw': 0.5626243455}
    generated: true
  - label: 'a sampled opening'
    input: {board: [2, 2, 3], simulations: 6, c: 0.5, opening: 4, seed: 20}
    output: {'records': [[['', ''], 1, 0], [['', 'X'], 1, 0], [['', 'XO'], 0, 0], [['X', 'XO'], 0, 0]], 'next draw': 0.0350971535}
    generated: true
