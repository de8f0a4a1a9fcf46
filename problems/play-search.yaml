title: Monte Carlo tree search
difficulty: hard
topic: Reinforcement Learning
collection: 'Project: Self-Play'
project: self-play
order: 4103
related: [ucb-bandit]
statement: |
  Write `tree_search(game, state, simulations, evaluate, c)`. `evaluate(state)` guesses the result for
  the player to move, from -1 to 1. It may be random, as your `rollout` is.

  A node of the tree has a state, a count $N$, and a total $W$ of results for the player to move
  there. Both start at 0. Two paths to the same state make separate nodes. Each call starts with the
  root alone, which is never evaluated, and then runs these steps `simulations` times:

  1. **Select.** Start at the root. While the node's game goes on and each of its legal moves has a
     child, move to the child with the highest score below. Scores within $10^{-9}$ of the highest are
     tied, and the lowest column among them wins.

     $$-\frac{W_\text{child}}{N_\text{child}} + c \sqrt{\frac{\ln N_\text{node}}{N_\text{child}}}$$

  2. **Expand.** If the node's game goes on, add a child for its lowest legal column that has none, and
     move to it.
  3. **Evaluate.** If the game is over at the node that you have reached, $v$ is its `outcome`.
     Otherwise call `evaluate` once, on its state, for $v$.
  4. **Back up.** Add 1 to $N$ and $v$ to $W$ at that node. Do the same at each node above it, up to and
     including the root, but change the sign of $v$ at each step up.

  Return the tuple `(visits, value)`. `visits` is a list of `game.width` integers: the $N$ of the
  root's child for each column, or 0 if it has none. `value` is the root's $W / N$.
constraints:
  - The game is not over in `state`. `simulations` is from 1 to 300, and `c` is from 0 to 5.
function: tree_search
also: [Game, rollout]
parameters: {board: list, state: list, simulations: int, c: float, seed: int}
script: |
  import random
  game, rng = Game(*board), random.Random(seed)
  tree_search(game, tuple(state), simulations, lambda s: rollout(game, s, rng), c)
starter: |
  def tree_search(game, state, simulations, evaluate, c):
      """Return (visits for each column, the mean result for the player to move)."""
      ...
teaching:
  background: |
    Each node treats its moves as the arms of a bandit. The first term favours moves that have gone
    well, and the second those that have had few tries. So the tree grows deep along good lines, and
    the visits gather on the best move. This rule is known as UCT.
  approach: |
    Write one simulation as a recursive function that returns the result for its node's player. The
    caller negates it. Update the counts on the way back.
  pitfalls: |
    - A child's total is for the opponent, hence the minus sign.
    - Counting a visit on the way down changes $\ln N$ before it is used.
    - A finished game can be selected again and again, and counts each time.
generate: {cases: 13}
examples:
  - input: {board: [3, 2, 3], state: [XO, X, ""], simulations: 3, c: 1, seed: 0}
    output: [[0, 1, 2], -0.3333]
    reasoning: |
      It is the turn of `O`, and column 0 is full. The first two simulations add columns 1 and 2, whose
      rollouts give 1 and 0 for `X`. The third therefore selects column 2, and adds a child below it,
      whose rollout is a draw. The root's total is $-1 + 0 + 0$.
hidden:
  - {label: fewer simulations than moves, input: {board: [4, 2, 3], state: [XO, "", "", ""], simulations: 2, c: 1.4, seed: 1}, output: [[0, 1, 1, 0], 1.0]}
  - {label: a win in one move, input: {board: [4, 3, 3], state: [XO, XO, "", ""], simulations: 30, c: 1.4, seed: 2}, output: [[5, 3, 15, 7], 0.7333333333]}
  - {label: a threat to block, input: {board: [4, 3, 3], state: [O, "", "", XX], simulations: 80, c: 1, seed: 3}, output: [[17, 16, 16, 31], -0.575]}
  - {label: no exploration, input: {board: [3, 3, 3], state: ["", "", ""], simulations: 20, c: 0, seed: 4}, output: [[18, 1, 1], 0.05]}
  - {label: only draws are left, input: {board: [2, 2, 3], state: ["", ""], simulations: 25, c: 2, seed: 5}, output: [[13, 12], 0.0]}
  - label: which states are evaluated
    script: |
      seen = []
      def evaluate(state):
          seen.append("|".join(state))
          return (len(state[0]) - len(state[1])) / 4
      [tree_search(Game(2, 2, 3), ("", ""), 16, evaluate, 1.5), seen]
    output: [[[8, 8], 0.0], ['X|', '|X', 'O|X', 'XO|', 'X|O', '|XO', 'XX|O', 'X|XO', 'X|OX', 'OX|X', 'XO|X', 'O|XX']]
  - label: scores closer than the tolerance, and a little further apart
    script: |
      game = Game(3, 3, 3)
      [tree_search(game, game.start(), 4, lambda s: -gap * len(s[2]), 1) for gap in (1e-11, 1e-7)]
    output: [[[2, 1, 1], 0.0], [[1, 1, 2], 0.0]]
  - {label: a deep tree, input: {board: [3, 3, 3], state: ["", "", ""], simulations: 150, c: 1.4, seed: 0}, output: [[61, 48, 41], 0.1266666667]}
  - {label: the most simulations, input: {board: [4, 3, 3], state: ["", X, "", ""], simulations: 300, c: 0.7, seed: 6}, output: [[4, 235, 57, 4], -0.1433333333]}
  - label: three scores that each rise by less than the tolerance
    script: |
      game = Game(3, 3, 3)
      tree_search(game, game.start(), 4, lambda s: -7e-10 * (len(s[1]) + 2 * len(s[2])), 1)
    output: [[1, 2, 1], 3e-10]
  - label: equal means from unequal counts
    script: |
      game = Game(3, 4, 4)
      [tree_search(game, game.start(), 7, lambda s: v * (-1) ** len("".join(s)), 0) for v in (0.5, -0.5)]
    output: [[[5, 1, 1], 0.5], [[5, 1, 1], -0.5]]
  - label: 'a search with random rollouts'
    input: {board: [2, 2, 3], state: ['X', 'O'], simulations: 25, c: 3.0, seed: 60}
    output: [[13, 12], 0.0]
    generated: true
  - label: 'a search with random rollouts'
    input: {board: [2, 2, 3], state: ['', ''], simulations: 12, c: 1.0, seed: 94}
    output: [[6, 6], 0.0]
    generated: true
  - label: 'a search with random rollouts'
    input: {board: [2, 2, 3], state: ['O', 'X'], simulations: 20, c: 0.5, seed: 60}
    output: [[10, 10], 0.0]
    generated: true
  - label: 'a search with random rollouts'
    input: {board: [2, 3, 3], state: ['', ''], simulations: 24, c: 3.0, seed: 61}
    output: [[11, 13], 0.0416666667]
    generated: true
  - label: 'a search with random rollouts'
    input: {board: [4, 3, 3], state: ['X', '', '', 'O'], simulations: 25, c: 1.0, seed: 83}
    output: [[1, 9, 11, 4], 0.44]
    generated: true
  - label: 'a search with random rollouts'
    input: {board: [4, 2, 3], state: ['OX', '', 'X', ''], simulations: 5, c: 3.0, seed: 97}
    output: [[0, 2, 1, 2], -0.4]
    generated: true
  - label: 'a search with random rollouts'
    input: {board: [3, 2, 3], state: ['OX', '', 'X'], simulations: 18, c: 0.5, seed: 46}
    output: [[0, 9, 9], 0.0]
    generated: true
  - label: 'a search with random rollouts'
    input: {board: [2, 3, 3], state: ['XOX', ''], simulations: 3, c: 1.0, seed: 31}
    output: [[0, 3], 0.0]
    generated: true
  - label: 'a search with random rollouts'
    input: {board: [3, 3, 3], state: ['XO', '', ''], simulations: 22, c: 0.5, seed: 43}
    output: [[1, 5, 16], 0.5]
    generated: true
  - label: 'a search with random rollouts'
    input: {board: [4, 2, 3], state: ['O', 'X', '', 'X'], simulations: 15, c: 3.0, seed: 35}
    output: [[3, 4, 5, 3], -0.4666666667]
    generated: true
  - label: 'a search with random rollouts'
    input: {board: [3, 3, 3], state: ['X', '', 'XO'], simulations: 6, c: 3.0, seed: 80}
    output: [[2, 2, 2], -0.6666666667]
    generated: true
  - label: 'a search with random rollouts'
    input: {board: [3, 3, 3], state: ['X', 'OO', 'X'], simulations: 1, c: 1.4, seed: 61}
    output: [[1, 0, 0], -1.0]
    generated: true
  - label: 'a search with random rollouts'
    input: {board: [3, 3, 3], state: ['', '', 'X'], simulations: 8, c: 1.0, seed: 28}
    output: [[4, 2, 2], -0.75]
    generated: true
