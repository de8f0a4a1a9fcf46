title: Learn from the games
difficulty: medium
topic: Reinforcement Learning
collection: 'Project: Self-Play'
project: self-play
order: 4105
related: [q-learning]
statement: |
  Close the loop: let the results of self-play improve the evaluation that the search uses. Write the
  class `Agent(game, rng)`, where `rng` is a `random.Random`. A new agent remembers nothing.

  - `learn(records)` takes a list of `(state, column, result)`, as your `self_play` returns it, and
    remembers each `result` for its `state`. A state and its mirror image, with the columns in reverse
    order, are one position, and share their results. Each record counts once, even if its state is its
    own mirror image.
  - `evaluate(state)` always makes exactly one call of `rollout(game, state, rng)`, on the state as
    given. It returns the mean of that result and all those remembered for the position. So with $n$
    remembered results, it divides by $n + 1$. The rollout itself is not remembered.
  - `train(games, simulations, c, opening)` plays `games` games with your `self_play`, passing the
    agent's own `evaluate` and `rng`. It learns from each game before it plays the next. It returns a
    list with each game's result for `X`.

  What an agent has learnt lasts from call to call.
constraints:
  - '`games` may be 0. The rest is as in the earlier steps.'
function: Agent
also: [Game, rollout, tree_search]
parameters: {board: list, games: int, simulations: int, opening: int, seed: int}
limits: {seconds: 10}
script: |
  import random
  game = Game(*board)
  agent = Agent(game, random.Random(seed))
  results = agent.train(games, simulations, 1.4, opening)
  firsts = [agent.evaluate(game.play(game.start(), column)) for column in range(game.width)]
  {"results": results, "empty board": agent.evaluate(game.start()), "after each first move": firsts}
starter: |
  class Agent:
      def __init__(self, game, rng):
          ...

      def learn(self, records):
          ...

      def evaluate(self, state):
          """Return the mean of one rollout and the results remembered for this position."""
          ...

      def train(self, games, simulations, c, opening):
          """Play and learn, and return each game's result for X."""
          ...
demo: |
  import functools
  import random

  game, rng = Game(4, 4, 3), random.Random(0)
  # The same positions come up again and again, so remember what the rules say of them.
  game.outcome, legal = functools.cache(game.outcome), functools.cache(game.moves)
  game.moves = lambda state: list(legal(state))
  def match(simulations, *players):
      states = [game.start()]
      while game.moves(states[-1]):
          visits, _ = tree_search(game, states[-1], simulations, players[(len(states) - 1) % 2].evaluate, 1)
          states.append(game.play(states[-1], visits.index(max(visits))))
      return states
  agent, novice, played = Agent(game, rng), Agent(game, rng), 0
  print("Three in a row. Your agent is X, against the same search with nothing learnt.\n")
  for games in (0, 20, 80):
      agent.train(games, 15, 1, 2)
      played += games
      matches = [match(6, agent, novice) for _ in range(50)]
      wins = sum(len(states) % 2 == 0 and game.outcome(states[-1]) == -1 for states in matches)
      print(f"After {played:3} games of self-play, it wins {wins} of 50  " + "=" * (wins // 2))
  states = match(40, agent, novice)[1:]
  print("\nOne more game, with longer to think:")
  for start in range(0, len(states), 6):
      shown = states[start : start + 6]
      print("\n" + "".join(f"move {start + i + 1:<7}" for i in range(len(shown))))
      for row in (3, 2, 1, 0):
          print("     ".join(" ".join(column[row : row + 1] or "." for column in s) for s in shown))
  print("\n" + ("A draw." if game.outcome(states[-1]) == 0 else "OX"[len(states) % 2] + " wins."))
teaching:
  background: |
    A rollout says who wins under random play. The table says who wins under the search's play, which
    is nearer the truth. Better values make a better search, and that makes better values. AlphaZero
    uses a network for the table, so that it can also judge positions that it has never seen.
  approach: |
    Use the smaller of a state and its reverse as the key, and keep a count and a total for it.
  pitfalls: |
    - Storing a record under both images counts a symmetric state twice.
    - Mirror the order of the columns, and not the discs within them.
generate: {cases: 15}
examples:
  - input: {board: [3, 1, 2], games: 2, simulations: 30, opening: 0, seed: 1}
    output: {'results': [1, 1], 'empty board': 0.6667, 'after each first move': [0.0, -1.0, -1.0]}
    reasoning: |
      `X` takes the middle and wins both games, so the empty board has two results of 1. Its rollout
      here is a draw, which gives $(1 + 1 + 0) / 3$. The moves at the sides were never played, so each
      gets only its rollout, which is for `O`.
hidden:
  - {label: no games, input: {board: [3, 3, 3], games: 0, simulations: 5, opening: 2, seed: 1}, output: {'results': [], 'empty board': 1.0, 'after each first move': [-1.0, 1.0, -1.0]}}
  - {label: only draws, input: {board: [2, 2, 3], games: 2, simulations: 3, opening: 2, seed: 2}, output: {'results': [0, 0], 'empty board': 0.0, 'after each first move': [0.0, 0.0]}}
  - {label: later games use what was learnt, input: {board: [4, 2, 3], games: 8, simulations: 7, opening: 1, seed: 3}, output: {'results': [0, 0, 0, 0, 0, 0, -1, 0], 'empty board': 0.0, 'after each first move': [0.4, 0.0, 0.0, 0.2]}}
  - label: mirror images and symmetric states
    script: |
      import random
      agent = Agent(Game(3, 3, 3), random.Random(4))
      left, right, middle = ("XO", "X", ""), ("", "X", "XO"), ("", "XO", "")
      agent.learn([(left, 1, 1), (right, 0, 1), (middle, 0, -1)])
      agent.learn([(left, 2, 0), (middle, 1, -1), (middle, 1, 1)])
      [agent.evaluate(state) for state in [left, right, middle, ("X", "XO", "")] * 3]
    output: [0.25, 0.25, -0.5, -1.0, 0.5, 0.25, -0.5, -1.0, 0.5, 0.75, -0.5, -1.0]
  - label: two calls of train, and a second agent
    script: |
      import random
      game, rng = Game(3, 2, 2), random.Random(5)
      agent = Agent(game, rng)
      results = [agent.train(2, 4, 0.5, 1) for _ in range(2)]
      [results, agent.evaluate(game.start()), Agent(game, rng).evaluate(game.start()), rng.random()]
    output: [[[1, 1], [1, 1]], 1.0, 1.0, 0.7756030147]
  - label: what was learnt lasts through later training
    script: |
      import random
      game = Game(3, 3, 3)
      agent = Agent(game, random.Random(7))
      agent.learn([(game.start(), 0, -1), (game.start(), 1, -1), (game.start(), 2, 0)])
      [[agent.train(games, 4, 1, 2), agent.evaluate(game.start())] for games in (0, 2, 1)]
    output: [[[], -0.25], [[0, 0], -0.1666666667], [[-1], -0.4285714286]]
  - label: many equal records at once
    script: |
      import random
      game, rng = Game(3, 3, 3), random.Random(8)
      agent = Agent(game, rng)
      agent.learn([(game.start(), 1, 1)] * 70 + [(game.start(), 0, -1)] * 40)
      [agent.evaluate(game.start()), rng.random()]
    output: [0.2792792793, 0.2474409849]
  - label: the least and the most exploration
    script: |
      import random
      game, rng = Game(3, 3, 3), random.Random(9)
      [[Agent(game, rng).train(1, 9, c, 1), rng.random()] for c in (0, 5)]
    output: [[[-1], 0.1733286887], [[0], 0.9023491101]]
  - label: every position of a game is learnt
    script: |
      import random
      game = Game(1, 3, 2)
      agent = Agent(game, random.Random(3))
      states = [("",), ("X",), ("XO",)]
      agent.learn([(state, 0, 1) for state in states])
      [agent.train(2, 2, 1, 0), [agent.evaluate(state) for state in states]]
    output: [[0, 0], [0.25, 0.25, 0.25]]
  - label: 'a few games on a small board'
    input: {board: [3, 2, 2], games: 2, simulations: 1, opening: 3, seed: 97}
    output: {'results': [1, 1], 'empty board': 1.0, 'after each first move': [-1.0, -1.0, -1.0]}
    generated: true
  - label: 'a few games on a small board'
    input: {board: [3, 2, 2], games: 1, simulations: 3, opening: 1, seed: 94}
    output: {'results': [-1], 'empty board': 0.0, 'after each first move': [1.0, -1.0, 0.0]}
    generated: true
  - label: 'a few games on a small board'
    input: {board: [3, 2, 2], games: 2, simulations: 5, opening: 3, seed: 80}
    output: {'results': [1, 1], 'empty board': 1.0, 'after each first move': [-1.0, -1.0, 0.0]}
    generated: true
  - label: 'a few games on a small board'
    input: {board: [3, 2, 3], games: 1, simulations: 6, opening: 3, seed: 61}
    output: {'results': [0], 'empty board': 0.0, 'after each first move': [0.0, 0.0, 0.0]}
    generated: true
  - label: 'a few games on a small board'
    input: {board: [4, 2, 3], games: 3, simulations: 6, opening: 0, seed: 59}
    output: {'results': [0, 0, -1], 'empty board': -0.25, 'after each first move': [0.3333333333, 0.0, -0.5, 0.3333333333]}
    generated: true
  - label: 'a few games on a small board'
    input: {board: [3, 2, 3], games: 2, simulations: 1, opening: 0, seed: 18}
    output: {'results': [1, 1], 'empty board': 0.6666666667, 'after each first move': [-0.6666666667, 0.0, -0.6666666667]}
    generated: true
  - label: 'a few games on a small board'
    input: {board: [4, 2, 2], games: 2, simulations: 6, opening: 0, seed: 9}
    output: {'results': [1, 1], 'empty board': 1.0, 'after each first move': [-1.0, -1.0, -1.0, 0.0]}
    generated: true
  - label: 'a few games on a small board'
    input: {board: [3, 2, 3], games: 2, simulations: 2, opening: 1, seed: 90}
    output: {'results': [1, 1], 'empty board': 0.6666666667, 'after each first move': [-0.6666666667, 0.0, -0.6666666667]}
    generated: true
  - label: 'a few games on a small board'
    input: {board: [4, 2, 3], games: 2, simulations: 2, opening: 1, seed: 86}
    output: {'results': [1, 1], 'empty board': 0.6666666667, 'after each first move': [0.0, -1.0, -1.0, 0.0]}
    generated: true
  - label: 'a few games on a small board'
    input: {board: [3, 2, 3], games: 2, simulations: 5, opening: 0, seed: 26}
    output: {'results': [0, 0], 'empty board': 0.0, 'after each first move': [0.0, 0.0, 0.0]}
    generated: true
  - label: 'a few games on a small board'
    input: {board: [4, 2, 3], games: 2, simulations: 5, opening: 1, seed: 23}
    output: {'results': [-1, -1], 'empty board': -1.0, 'after each first move': [0.6666666667, -1.0, -1.0, 0.6666666667]}
    generated: true
  - label: 'a few games on a small board'
    input: {board: [4, 2, 3], games: 3, simulations: 5, opening: 2, seed: 18}
    output: {'results': [-1, 0, 0], 'empty board': -0.25, 'after each first move': [0.6666666667, 0.0, 0.0, 0.3333333333]}
    generated: true
  - label: 'a few games on a small board'
    input: {board: [4, 2, 3], games: 3, simulations: 6, opening: 1, seed: 83}
    output: {'results': [-1, 0, 0], 'empty board': 0.0, 'after each first move': [0.5, 0.0, -0.3333333333, 0.5]}
    generated: true
  - label: 'a few games on a small board'
    input: {board: [3, 2, 2], games: 2, simulations: 6, opening: 2, seed: 37}
    output: {'results': [1, 1], 'empty board': 1.0, 'after each first move': [-1.0, -1.0, 0.0]}
    generated: true
  - label: 'a few games on a small board'
    input: {board: [3, 2, 2], games: 3, simulations: 6, opening: 0, seed: 20}
    output: {'results': [1, 1, 1], 'empty board': 0.5, 'after each first move': [-1.0, -1.0, -1.0]}
    generated: true
