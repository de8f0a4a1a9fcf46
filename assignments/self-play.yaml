title: A self-play agent with tree search
statement: |
  Build an agent that teaches itself Connect Four on a small board, in plain Python. You write the
  rules, judge a position by random play, and look ahead with Monte Carlo tree search. Then the search
  plays itself, and learns from who won. This is the loop of AlphaZero, with a table in place of its
  network.

  All five steps go in one file, and each uses the code that you wrote before it.
questions:
  - {problem: play-rules, points: 1}
  - {problem: play-rollout, points: 1}
  - {problem: play-search, points: 1}
  - {problem: play-episode, points: 1}
  - {problem: play-learn, points: 1}
