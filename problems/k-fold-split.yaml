title: K-fold cross-validation splits
difficulty: medium
topic: Model Evaluation
collection: Metrics
order: 404
related: [ridge-regression, r-squared]
statement: |
  Split the sample indices $0, 1, \dots, n - 1$ for $k$-fold cross-validation, without shuffling.

  Cut the indices, in order, into $k$ consecutive blocks, called *folds*. Each fold has
  $\lfloor n / k \rfloor$ indices. If $k$ does not divide $n$ and leaves the remainder $r$, the
  **first** $r$ folds have one more each.

  Return a list of $k$ pairs `(train, test)`, one for each fold, in order. `test` holds the fold's
  indices, and `train` all the others. Both are lists or 1-D arrays of integers, in ascending order.

  Neither may be empty, so raise `ValueError`, with any message, if $k < 2$ or $k > n$.
constraints:
  - '`n` is an integer from 0 to 100.'
  - '`k` is an integer from -100 to 200.'
function: k_fold_split
parameters:
  n: int
  k: int
forbid: [sklearn]
starter: |
  def k_fold_split(n, k):
      """Return a (train, test) pair of index lists for each fold, or raise ValueError."""
      ...
teaching:
  background: |
    A single test set wastes data, and its score depends on the luck of the split. Cross-validation
    trains $k$ times, and tests on each sample exactly once. With $k = n$ it is called
    leave-one-out. Data that is sorted, say by label, should be shuffled or stratified first.
  approach: |
    Division with a remainder gives the size of every fold. Each fold starts where the last one
    ended, and its training set is whatever lies before it and after it.
  steps: |
    1. Reject an impossible $k$, before dividing by it.
    2. Find the quotient and the remainder of $n$ by $k$.
    3. For each fold, work out where it stops, with one more index while the remainder lasts.
    4. Pair the indices outside the fold with those inside.
  pitfalls: |
    - Folds that all have size $\lfloor n / k \rfloor$ leave the last samples untested.
    - Giving the whole remainder to one fold can make it far larger than the rest.
    - A larger fold shifts the start of every later one.
    - $k = n$ is allowed, and $k = 1$ is not.
  complexity: |
    Time and memory are $O(n k)$, the size of the answer.
generate: {cases: 22, seed: 2}
examples:
  - input: {n: 5, k: 3}
    output: [[[2, 3, 4], [0, 1]], [[0, 1, 4], [2, 3]], [[0, 1, 2, 3], [4]]]
    reasoning: |
      Dividing 5 by 3 gives 1, with remainder 2. So the first two folds have two indices, and the
      last has one.
  - input: {n: 3, k: 4}
    raises: ValueError
    reasoning: |
      Three samples cannot fill four folds.
hidden:
  - label: the smallest split
    input: {n: 2, k: 2}
    output: [[[1], [0]], [[0], [1]]]
  - label: leave-one-out
    input: {n: 5, k: 5}
    output: [[[1, 2, 3, 4], [0]], [[0, 2, 3, 4], [1]], [[0, 1, 3, 4], [2]], [[0, 1, 2, 4], [3]], [[0, 1, 2, 3], [4]]]
  - label: no remainder
    input: {n: 6, k: 3}
    output: [[[2, 3, 4, 5], [0, 1]], [[0, 1, 4, 5], [2, 3]], [[0, 1, 2, 3], [4, 5]]]
  - label: a remainder of one
    input: {n: 7, k: 2}
    output: [[[4, 5, 6], [0, 1, 2, 3]], [[0, 1, 2, 3], [4, 5, 6]]]
  - label: the largest remainder
    input: {n: 11, k: 4}
    output: [[[3, 4, 5, 6, 7, 8, 9, 10], [0, 1, 2]], [[0, 1, 2, 6, 7, 8, 9, 10], [3, 4, 5]], [[0, 1, 2, 3, 4, 5, 9, 10], [6, 7, 8]], [[0, 1, 2, 3, 4, 5, 6, 7, 8], [9, 10]]]
  - label: one sample more than folds
    input: {n: 6, k: 5}
    output: [[[2, 3, 4, 5], [0, 1]], [[0, 1, 3, 4, 5], [2]], [[0, 1, 2, 4, 5], [3]], [[0, 1, 2, 3, 5], [4]], [[0, 1, 2, 3, 4], [5]]]
  - label: one fold
    input: {n: 5, k: 1}
    raises: ValueError
  - label: no folds
    input: {n: 4, k: 0}
    raises: ValueError
  - label: a negative number of folds
    input: {n: 6, k: -2}
    raises: ValueError
  - label: one sample in one fold
    input: {n: 1, k: 1}
    raises: ValueError
  - label: one sample
    input: {n: 1, k: 2}
    raises: ValueError
  - label: no samples
    input: {n: 0, k: 2}
    raises: ValueError
  - label: far more folds than samples
    input: {n: 10, k: 200}
    raises: ValueError
  - label: a short training list of high indices
    input: {n: 9, k: 2}
    output: [[[5, 6, 7, 8], [0, 1, 2, 3, 4]], [[0, 1, 2, 3, 4], [5, 6, 7, 8]]]
  - label: a long list in two folds
    input: {n: 40, k: 2}
    output: [[[20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39], [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19]], [[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19], [20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39]]]
  - label: ordinary sizes
    input: {n: 5, k: 2}
    output: [[[3, 4], [0, 1, 2]], [[0, 1, 2], [3, 4]]]
    generated: true
  - label: an input that must be refused
    input: {n: 3, k: 1}
    raises: ValueError
    generated: true
  - label: ordinary sizes
    input: {n: 12, k: 4}
    output: [[[3, 4, 5, 6, 7, 8, 9, 10, 11], [0, 1, 2]], [[0, 1, 2, 6, 7, 8, 9, 10, 11], [3, 4, 5]], [[0, 1, 2, 3, 4, 5, 9, 10, 11], [6, 7, 8]], [[0, 1, 2, 3, 4, 5, 6, 7, 8], [9, 10, 11]]]
    generated: true
  - label: ordinary sizes
    input: {n: 15, k: 2}
    output: [[[8, 9, 10, 11, 12, 13, 14], [0, 1, 2, 3, 4, 5, 6, 7]], [[0, 1, 2, 3, 4, 5, 6, 7], [8, 9, 10, 11, 12, 13, 14]]]
    generated: true
  - label: ordinary sizes
    input: {n: 8, k: 5}
    output: [[[2, 3, 4, 5, 6, 7], [0, 1]], [[0, 1, 4, 5, 6, 7], [2, 3]], [[0, 1, 2, 3, 6, 7], [4, 5]], [[0, 1, 2, 3, 4, 5, 7], [6]], [[0, 1, 2, 3, 4, 5, 6], [7]]]
    generated: true
  - label: ordinary sizes
    input: {n: 10, k: 4}
    output: [[[3, 4, 5, 6, 7, 8, 9], [0, 1, 2]], [[0, 1, 2, 6, 7, 8, 9], [3, 4, 5]], [[0, 1, 2, 3, 4, 5, 8, 9], [6, 7]], [[0, 1, 2, 3, 4, 5, 6, 7], [8, 9]]]
    generated: true
  - label: an input that must be refused
    input: {n: 12, k: 1}
    raises: ValueError
    generated: true
  - label: ordinary sizes
    input: {n: 10, k: 5}
    output: [[[2, 3, 4, 5, 6, 7, 8, 9], [0, 1]], [[0, 1, 4, 5, 6, 7, 8, 9], [2, 3]], [[0, 1, 2, 3, 6, 7, 8, 9], [4, 5]], [[0, 1, 2, 3, 4, 5, 8, 9], [6, 7]], [[0, 1, 2, 3, 4, 5, 6, 7], [8, 9]]]
    generated: true
  - label: ordinary sizes
    input: {n: 10, k: 6}
    output: [[[2, 3, 4, 5, 6, 7, 8, 9], [0, 1]], [[0, 1, 4, 5, 6, 7, 8, 9], [2, 3]], [[0, 1, 2, 3, 6, 7, 8, 9], [4, 5]], [[0, 1, 2, 3, 4, 5, 8, 9], [6, 7]], [[0, 1, 2, 3, 4, 5, 6, 7, 9], [8]], [[0, 1, 2, 3, 4, 5, 6, 7, 8], [9]]]
    generated: true
  - label: ordinary sizes
    input: {n: 7, k: 3}
    output: [[[3, 4, 5, 6], [0, 1, 2]], [[0, 1, 2, 5, 6], [3, 4]], [[0, 1, 2, 3, 4], [5, 6]]]
    generated: true
  - label: ordinary sizes
    input: {n: 4, k: 4}
    output: [[[1, 2, 3], [0]], [[0, 2, 3], [1]], [[0, 1, 3], [2]], [[0, 1, 2], [3]]]
    generated: true
  - label: an input that must be refused
    input: {n: 6, k: 9}
    raises: ValueError
    generated: true
  - label: 'too few or too many folds'
    input: {n: 3, k: -1}
    raises: ValueError
    generated: true
  - label: 'folds of equal size'
    input: {n: 39, k: 3}
    output: [[[13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38], [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]], [[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38], [13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25]], [[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25], [26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38]]]
    generated: true
  - label: 'folds of unequal size'
    input: {n: 24, k: 5}
    output: [[[5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23], [0, 1, 2, 3, 4]], [[0, 1, 2, 3, 4, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23], [5, 6, 7, 8, 9]], [[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 15, 16, 17, 18, 19, 20, 21, 22, 23], [10, 11, 12, 13, 14]], [[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 20, 21, 22, 23], [15, 16, 17, 18, 19]], [[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19], [20, 21, 22, 23]]]
    generated: true
  - label: 'folds of unequal size'
    input: {n: 21, k: 2}
    output: [[[11, 12, 13, 14, 15, 16, 17, 18, 19, 20], [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10]], [[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10], [11, 12, 13, 14, 15, 16, 17, 18, 19, 20]]]
    generated: true
  - label: 'folds of unequal size'
    input: {n: 38, k: 4}
    output: [[[10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37], [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]], [[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37], [10, 11, 12, 13, 14, 15, 16, 17, 18, 19]], [[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 29, 30, 31, 32, 33, 34, 35, 36, 37], [20, 21, 22, 23, 24, 25, 26, 27, 28]], [[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28], [29, 30, 31, 32, 33, 34, 35, 36, 37]]]
    generated: true
  - label: 'folds of equal size'
    input: {n: 35, k: 5}
    output: [[[7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34], [0, 1, 2, 3, 4, 5, 6]], [[0, 1, 2, 3, 4, 5, 6, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34], [7, 8, 9, 10, 11, 12, 13]], [[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34], [14, 15, 16, 17, 18, 19, 20]], [[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 28, 29, 30, 31, 32, 33, 34], [21, 22, 23, 24, 25, 26, 27]], [[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27], [28, 29, 30, 31, 32, 33, 34]]]
    generated: true
  - label: 'folds of equal size'
    input: {n: 15, k: 3}
    output: [[[5, 6, 7, 8, 9, 10, 11, 12, 13, 14], [0, 1, 2, 3, 4]], [[0, 1, 2, 3, 4, 10, 11, 12, 13, 14], [5, 6, 7, 8, 9]], [[0, 1, 2, 3, 4, 5, 6, 7, 8, 9], [10, 11, 12, 13, 14]]]
    generated: true
  - label: 'folds of unequal size'
    input: {n: 22, k: 5}
    output: [[[5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21], [0, 1, 2, 3, 4]], [[0, 1, 2, 3, 4, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21], [5, 6, 7, 8, 9]], [[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 14, 15, 16, 17, 18, 19, 20, 21], [10, 11, 12, 13]], [[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 18, 19, 20, 21], [14, 15, 16, 17]], [[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17], [18, 19, 20, 21]]]
    generated: true
  - label: 'folds of equal size'
    input: {n: 12, k: 2}
    output: [[[6, 7, 8, 9, 10, 11], [0, 1, 2, 3, 4, 5]], [[0, 1, 2, 3, 4, 5], [6, 7, 8, 9, 10, 11]]]
    generated: true
  - label: 'folds of unequal size'
    input: {n: 14, k: 5}
    output: [[[3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13], [0, 1, 2]], [[0, 1, 2, 6, 7, 8, 9, 10, 11, 12, 13], [3, 4, 5]], [[0, 1, 2, 3, 4, 5, 9, 10, 11, 12, 13], [6, 7, 8]], [[0, 1, 2, 3, 4, 5, 6, 7, 8, 12, 13], [9, 10, 11]], [[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11], [12, 13]]]
    generated: true
