title: Judge a position by random play
difficulty: easy
topic: Reinforcement Learning
collection: 'Project: Self-Play'
project: self-play
order: 4102
related: [discounted-returns]
statement: |
  With no knowledge of the game, you can still guess who is ahead: play on at random, and see who
  wins. Write `rollout(game, state, rng)`, for one of your `Game` objects and a `random.Random`.

  Until the game is over, take the list `moves` of the legal moves, and play
  `moves[int(rng.random() * len(moves))]`. Call `rng.random()` exactly once for each move, even a
  forced one, and draw nothing else.

  Return the result for the player whose turn it is in the *given* `state`: 1 for a win, -1 for a loss
  and 0 for a draw. If that state is already over, this is its `outcome`.
constraints:
  - The board and the state are as in the first step.
function: rollout
also: [Game]
parameters: {board: list, state: list, seed: int, repeats: int}
script: |
  import random
  game, rng = Game(*board), random.Random(seed)
  results = [rollout(game, tuple(state), rng) for _ in range(repeats)]
  {"results": results, "next draw": rng.random()}
starter: |
  def rollout(game, state, rng):
      """Play at random to the end, and return the result for the player to move in `state`."""
      ...
teaching:
  background: |
    One random game says little, but the mean of many favours the side with more ways to win. That was
    enough to change computer Go, where nobody could write a good evaluation by hand.
  approach: |
    Keep a sign that flips with each move, and multiply the final outcome by it.
  pitfalls: |
    - A draw is 0, which `if not outcome` mistakes for a game that goes on.
    - `rng.choice` uses the random numbers in another way.
generate: {cases: 15}
examples:
  - input: {board: [3, 2, 3], state: [XO, XO, ""], seed: 0, repeats: 1}
    output: {results: [1], next draw: 0.758}
    reasoning: |
      `X` has one move, which uses the first draw and wins. The final outcome is -1 for `O`, and so 1
      for `X`, whose turn it was.
hidden:
  - {label: already lost, input: {board: [3, 2, 3], state: [XO, XO, X], seed: 1, repeats: 2}, output: {'results': [-1, -1], 'next draw': 0.1343642441}}
  - {label: already drawn, input: {board: [2, 1, 2], state: [X, O], seed: 2, repeats: 1}, output: {'results': [0], 'next draw': 0.9560342719}}
  - {label: forced moves to a draw, input: {board: [1, 5, 2], state: [X], seed: 3, repeats: 2}, output: {'results': [0, 0], 'next draw': 0.2593540143}}
  - {label: the second player to move, input: {board: [4, 4, 3], state: ["", X, "", ""], seed: 4, repeats: 8}, output: {'results': [1, 1, -1, -1, -1, -1, -1, -1], 'next draw': 0.0428111878}}
  - {label: the full-sized game, input: {board: [7, 6, 4], state: ["", "", "", "", "", "", ""], seed: 5, repeats: 2}, output: {'results': [1, -1], 'next draw': 0.6778304773}}
  - {label: the largest board nearly full, input: {board: [7, 7, 5], state: [XXXOXO, OXXXOX, OXOXX, XOOOXOO, XOOOXO, XXOX, XOXXOOO], seed: 6, repeats: 4}, output: {'results': [0, 0, 1, 0], 'next draw': 0.2911835618}}
  - label: 'X to move'
    input: {board: [2, 2, 3], state: ['X', 'O'], seed: 97, repeats: 4}
    output: {'results': [0, 0, 0, 0], 'next draw': 0.8882346432}
    generated: true
  - label: 'X to move'
    input: {board: [2, 2, 3], state: ['', ''], seed: 46, repeats: 2}
    output: {'results': [0, 0], 'next draw': 0.0321813899}
    generated: true
  - label: 'X to move'
    input: {board: [2, 2, 3], state: ['O', 'X'], seed: 77, repeats: 1}
    output: {'results': [0], 'next draw': 0.2404935151}
    generated: true
  - label: 'X to move'
    input: {board: [2, 3, 3], state: ['', ''], seed: 92, repeats: 4}
    output: {'results': [0, 0, 0, 0], 'next draw': 0.7800921065}
    generated: true
  - label: 'X to move'
    input: {board: [4, 3, 3], state: ['X', '', '', 'O'], seed: 99, repeats: 2}
    output: {'results': [1, -1], 'next draw': 0.3739797832}
    generated: true
  - label: 'O to move'
    input: {board: [4, 2, 3], state: ['OX', '', 'X', ''], seed: 18, repeats: 6}
    output: {'results': [0, -1, 0, 0, 0, 0], 'next draw': 0.7271042645}
    generated: true
  - label: 'O to move'
    input: {board: [3, 2, 3], state: ['OX', '', 'X'], seed: 68, repeats: 1}
    output: {'results': [0], 'next draw': 0.908142563}
    generated: true
  - label: 'O to move'
    input: {board: [2, 3, 3], state: ['XOX', ''], seed: 10, repeats: 2}
    output: {'results': [0, 0], 'next draw': 0.6534725339}
    generated: true
  - label: 'X to move'
    input: {board: [3, 3, 3], state: ['XO', '', ''], seed: 86, repeats: 1}
    output: {'results': [1], 'next draw': 0.6315916054}
    generated: true
  - label: 'O to move'
    input: {board: [4, 2, 3], state: ['O', 'X', '', 'X'], seed: 59, repeats: 4}
    output: {'results': [0, 0, 0, 0], 'next draw': 0.6406534541}
    generated: true
  - label: 'O to move'
    input: {board: [3, 3, 3], state: ['X', '', 'XO'], seed: 23, repeats: 5}
    output: {'results': [-1, -1, -1, -1, 1], 'next draw': 0.5891234828}
    generated: true
  - label: 'X to move'
    input: {board: [3, 3, 3], state: ['X', 'OO', 'X'], seed: 1, repeats: 3}
    output: {'results': [0, -1, 1], 'next draw': 0.4453871941}
    generated: true
  - label: 'O to move'
    input: {board: [3, 3, 3], state: ['', '', 'X'], seed: 29, repeats: 6}
    output: {'results': [-1, -1, 0, -1, -1, -1], 'next draw': 0.0991836766}
    generated: true
  - label: 'X to move'
    input: {board: [2, 2, 3], state: ['', 'XO'], seed: 93, repeats: 1}
    output: {'results': [0], 'next draw': 0.5658014545}
    generated: true
  - label: 'X to move'
    input: {board: [2, 2, 3], state: ['', ''], seed: 20, repeats: 2}
    output: {'results': [0, 0], 'next draw': 0.5729406692}
    generated: true
