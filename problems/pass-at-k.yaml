title: Unbiased pass@k
difficulty: easy
topic: Model Evaluation
collection: Fine-tuning and Alignment
order: 1608
related: [bootstrap-confidence-interval]
statement: |
  A model wrote `samples[i]` programs for task $i$, and `correct[i]` of them passed the tests. For a
  task with $n$ programs of which $c$ passed, pass@k is the chance that $k$ of them, drawn without
  replacement, include at least one that passed:

  $$1 - \frac{C(n - c, k)}{C(n, k)} .$$

  $C(a, k)$ is the number of ways to choose $k$ things from $a$, and is 0 if $a < k$. These counts
  can be far too large for a float.

  Return the mean of pass@k over the tasks, as a float. Every task counts equally, however many
  programs it has.
constraints:
  - '`samples` and `correct` are lists of integers of the same length, from 1 to 8.'
  - 'For each task, $1 \le k \le n \le 5000$ and $0 \le c \le n$.'
function: pass_at_k
parameters:
  samples: list
  correct: list
  k: int
forbid: [scipy, human_eval, evaluate]
starter: |
  import math


  def pass_at_k(samples, correct, k):
      """Return the mean of the tasks' pass@k estimates."""
      ...
teaching:
  background: |
    Code models are scored by whether any of $k$ attempts works. Using all the subsets of $n$
    attempts gives an unbiased estimate, with less noise than one set of $k$.
  approach: |
    The fraction is the chance that all $k$ draws fail. Python's integers hold the counts exactly,
    and dividing one by another is safe. A running product of the $k$ chances of failure works too.
  steps: |
    1. For each task, find the chance that every draw fails.
    2. Subtract it from 1.
    3. Average over the tasks.
  pitfalls: |
    - $1 - (1 - c / n)^k$ draws with replacement, and comes out too low.
    - Pooling the counts of all tasks lets an easy task stand in for a hard one.
    - With exactly $k$ failures, one way to miss every passing program is left.
  complexity: |
    The running product takes $O(k)$ time for each task, and $O(1)$ memory.
generate: {cases: 18}
examples:
  - input: {samples: [4, 3], correct: [1, 2], k: 2}
    output: 0.75
    reasoning: |
      In the first task, 3 of the 6 pairs hold only failures, which gives 0.5. The second task has
      one failure, so every pair passes. The mean of 0.5 and 1 is 0.75.
hidden:
  - label: one program that passed
    input: {samples: [1], correct: [1], k: 1}
    output: 1.0
  - label: nothing passed
    input: {samples: [5, 9], correct: [0, 0], k: 5}
    output: 0.0
  - label: exactly k failures
    input: {samples: [5], correct: [2], k: 3}
    output: 0.9
  - label: all the programs are drawn
    input: {samples: [6, 6, 6], correct: [1, 0, 6], k: 6}
    output: 0.6666666667
  - label: counts too large for a float
    input: {samples: [5000, 4000], correct: [2, 1], k: 2000}
    output: 0.5700240048
  - label: one draw from tasks of unequal size
    input: {samples: [2, 1000], correct: [1, 10], k: 1}
    output: 0.255
  - label: 'a few programs for each task'
    input: {samples: [7, 5], correct: [1, 1], k: 5}
    output: 0.8571428571
    generated: true
  - label: 'a few programs for each task'
    input: {samples: [6, 3], correct: [5, 2], k: 1}
    output: 0.75
    generated: true
  - label: 'a few programs for each task'
    input: {samples: [7, 9, 8], correct: [2, 0, 0], k: 5}
    output: 0.3174603175
    generated: true
  - label: 'a few programs for each task'
    input: {samples: [9, 10], correct: [1, 0], k: 3}
    output: 0.1666666667
    generated: true
  - label: 'up to hundreds of programs for each task'
    input: {samples: [196, 183, 189, 178, 162, 98], correct: [3, 1, 0, 1, 0, 1], k: 95}
    output: 0.4812278672
    generated: true
  - label: 'a few programs for each task'
    input: {samples: [4, 4, 5, 9, 8], correct: [1, 2, 1, 2, 0], k: 4}
    output: 0.7044444444
    generated: true
  - label: 'up to hundreds of programs for each task'
    input: {samples: [186, 32, 38, 157, 44, 113, 169], correct: [1, 1, 0, 2, 3, 6, 2], k: 20}
    output: 0.3915106116
    generated: true
  - label: 'a few programs for each task'
    input: {samples: [5, 6, 3, 4, 5, 6, 6], correct: [3, 0, 1, 1, 3, 3, 3], k: 3}
    output: 0.8071428571
    generated: true
  - label: 'up to thousands of programs for each task'
    input: {samples: [2097, 2292, 4301, 1556, 2915], correct: [2, 1, 4, 0, 2], k: 1530}
    output: 0.639340496
    generated: true
  - label: 'a few programs for each task'
    input: {samples: [8, 4, 5, 7, 10, 7, 10, 6], correct: [1, 0, 2, 3, 2, 0, 1, 2], k: 4}
    output: 0.5589285714
    generated: true
  - label: 'up to thousands of programs for each task'
    input:
      samples: [4143, 4373, 4698, 3070, 3049, 4389, 4241, 4872]
      correct: [1, 0, 3, 1, 0, 0, 0, 4]
      k: 2293
    output: 0.3859828535
    generated: true
  - label: 'up to thousands of programs for each task'
    input: {samples: [1686, 2665, 1146, 2636, 3078, 2224], correct: [3, 4, 0, 4, 0, 4], k: 1102}
    output: 0.610223919
    generated: true
  - label: 'up to hundreds of programs for each task'
    input: {samples: [97, 75, 95], correct: [5, 1, 1], k: 38}
    output: 0.6096610902
    generated: true
  - label: 'a few programs for each task'
    input: {samples: [7, 10, 7, 7], correct: [2, 0, 2, 1], k: 5}
    output: 0.6547619048
    generated: true
  - label: 'a few programs for each task'
    input: {samples: [3], correct: [1], k: 1}
    output: 0.3333333333
    generated: true
  - label: 'up to hundreds of programs for each task'
    input: {samples: [133, 167, 119, 175, 62, 165, 127, 121], correct: [1, 0, 2, 2, 1, 5, 1, 2], k: 61}
    output: 0.6155767838
    generated: true
  - label: 'up to thousands of programs for each task'
    input: {samples: [2429, 1958, 4380, 4131, 4127, 3455], correct: [2, 0, 0, 1, 3, 5], k: 1243}
    output: 0.4356749843
    generated: true
  - label: 'a few programs for each task'
    input: {samples: [6, 4, 4, 8, 8, 3, 8, 5], correct: [3, 2, 1, 4, 1, 2, 8, 5], k: 1}
    output: 0.5677083333
    generated: true
