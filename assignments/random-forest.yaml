title: From one split to a forest with out-of-bag error
statement: |
  Build a random forest for regression. You find one split, grow a tree from such splits, and average
  many trees. Then you use the rows that each tree never saw to measure the forest's error, and to
  learn which features matter. At the end, your forest maps an island from noisy soundings.

  All six steps go in one file, and each uses the code that you wrote before it.
questions:
  - {problem: forest-split, points: 1}
  - {problem: forest-tree, points: 1}
  - {problem: forest-predict, points: 1}
  - {problem: forest-bagging, points: 1}
  - {problem: forest-out-of-bag, points: 1}
  - {problem: forest-importance, points: 1}
