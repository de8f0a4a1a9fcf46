title: ROC AUC of 300,000 scores
difficulty: medium
topic: Model Evaluation
collection: Make It Fast
order: 3301
related: [roc-auc]
statement: |
  The starter computes the area under the ROC curve from its definition, which is fine for a
  hundred samples. The nightly evaluation now has 300,000. Make `roc_auc(labels, scores)` fast
  enough for that, without changing its answers.

  Take every pair of one positive sample (label 1) and one negative sample (label 0). The pair earns
  1 if the positive has the higher score, $1/2$ if the two scores are exactly equal, and 0
  otherwise. Return the mean over all such pairs as a float, or `None` if there is no pair.

  The answer must be exact, so do not sample the pairs or bin the scores. A method that takes
  $O(n \log n)$ time passes, in plain Python or with NumPy.
constraints:
  - '`labels` and `scores` are lists of one length $n$, from 0 to 300,000, in no particular order.'
  - Each label is the integer 0 or 1. Scores are finite integers or floats, of at most $10^9$ in size.
  - Any number of scores may be equal, and unequal ones may be as close as floats allow.
function: roc_auc
parameters: {labels: list, scores: list}
forbid: [sklearn, scipy, torchmetrics]
decimals: 8
limits: {seconds: 1}
all_or_nothing: true
starter_exceeds: time
starter: |
  def roc_auc(labels, scores):
      positives = [score for label, score in zip(labels, scores) if label == 1]
      negatives = [score for label, score in zip(labels, scores) if label == 0]
      if not positives or not negatives:
          return None
      credit = 0.0
      for positive in positives:
          for negative in negatives:
              if positive > negative:
                  credit += 1
              elif positive == negative:
                  credit += 0.5
      return credit / (len(positives) * len(negatives))
teaching:
  background: |
    With 150,000 samples of each class there are over twenty billion pairs, which is too many even for
    NumPy. But a positive's credit depends only on how many negatives lie below it and how many
    equal it, and in sorted order those are differences of positions.
  approach: |
    Sort the negatives' scores once. A binary search from the left then counts the negatives below
    a positive, and one from the right also counts those that tie. The mean of the two counts is the
    positive's credit. Summing ranks, as the Mann-Whitney test does, comes to the same.
  steps: |
    1. Part the scores by label, and return `None` if a part is empty.
    2. Sort the negatives.
    3. Add up both insertion points of each positive, and divide by twice the number of pairs.
  pitfalls: |
    - Counting the samples above each distinct threshold is quadratic again when few scores tie.
    - Broadcasting all pairs trades the time for twenty gigabytes of memory.
    - Plain ranks from one sort break each tie one way or the other.
  complexity: |
    It takes $O(n \log n)$ time and $O(n)$ memory.
make: |
  def make(rng, samples, decimals, runs):
      labels = (rng.rand(samples) < 0.45).astype(int)
      scores = (0.7 * rng.rand(samples) + 0.3 * labels * rng.rand(samples)).round(decimals)
      # A few sorted runs spare a sort in plain Python, and are no help to a quadratic method.
      order = (scores + 2 * rng.randint(0, runs, samples)).argsort(kind="stable")
      return {"input": {"labels": labels[order].tolist(), "scores": scores[order].tolist()}}
generate: {cases: 12, seed: 1}
examples:
  - input: {labels: [1, 0, 1, 0], scores: [0.8, 0.8, 0.5, 0.1]}
    output: 0.625
    reasoning: |
      The positive at 0.8 ties with one negative and beats the other, for $3/2$. The one at 0.5 beats
      one negative. That is $5/2$ from 4 pairs.
  - label: 300,000 scores with few distinct values
    made: {seed: 1, samples: 300000, decimals: 1, runs: 3}
    output: 0.67937588
    reasoning: The scores are rounded to one decimal, so ties abound. A hidden case has hardly any.
hidden:
  - {label: no samples, input: {labels: [], scores: []}, output: null}
  - {label: only positives, input: {labels: [1, 1], scores: [0.2, 0.7]}, output: null}
  - {label: only negatives, input: {labels: [0, 0, 0], scores: [3, 1, 2]}, output: null}
  - {label: one pair in the wrong order, input: {labels: [1, 0], scores: [-2, 5]}, output: 0.0}
  - {label: every score the same, input: {labels: [0, 1, 1, 0, 0], scores: [4, 4, 4, 4, 4]}, output: 0.5}
  - {label: tiny scores, input: {labels: [1, 0, 1, 0, 0], scores: [3e-30, 2e-30, 1e-30, 0, 4e-31]}, output: 0.83333333333333}
  - label: close scores far from zero
    input: {labels: [0, 1, 0, 1, 1], scores: [900000000.01, 900000000.02, 900000000.03, 900000000.04, 900000000.03]}
    output: 0.75
  - {label: an integer ties with a float, input: {labels: [1, 0, 0, 1], scores: [2, 2.0, 0.0, -0.0]}, meant: true, output: 0.5}
  - {label: '300,000 distinct scores', made: {seed: 2719403311, samples: 300000, decimals: 12, runs: 3}, output: 0.6837200710348}
  - label: neighbouring floats
    script: roc_auc([1, 0, 1], [0.75 + step * 2**-53 for step in (0, 1, 1)])
    output: 0.25
  - {label: the widest scores, input: {labels: [1, 0, 0, 1], scores: [-999999999, -1000000000, 999999999, 1000000000]}, output: 0.75}
  - label: 'coarse probabilities'
    input: {labels: [1, 0, 1, 0], scores: [0.7, 0.1, 1.0, 0.2]}
    output: 1.0
    generated: true
  - label: 'scores of either sign'
    input:
      labels: [0, 0, 0, 1, 0, 1, 1, 0, 0, 0, 1, 1, 1, 1]
      scores: [4.01, 3.71, -1.36, 4.32, 4.08, -0.76, 3.84, -3.36, -3.23, -2.69, -3.23, -3.26, 0.1, -1.4]
    output: 0.52040816326531
    generated: true
  - label: 'one class only'
    input: {labels: [0, 0], scores: [0, 2]}
    output: null
    generated: true
  - label: 'coarse probabilities'
    input: {labels: [0, 1, 0, 0], scores: [0.7, 0.1, 0.7, 0.2]}
    output: 0.0
    generated: true
  - label: 'scores of either sign'
    input: {labels: [1, 1, 0], scores: [1.28, 2.78, 4.29]}
    output: 0.0
    generated: true
  - label: 'coarse probabilities'
    input:
      labels: [1, 0, 1, 0, 0, 0, 0, 1, 1, 0, 1, 0]
      scores: [0.1, 1.0, 0.7, 0.9, 0.7, 0.2, 0.3, 0.8, 0.4, 0.6, 0.1, 0.9]
    output: 0.27142857142857
    generated: true
  - label: 'few distinct integer scores'
    input: {labels: [1, 1, 0, 1], scores: [-1, 1, 1, 1]}
    output: 0.33333333333333
    generated: true
  - label: 'one class only'
    input: {labels: [0], scores: [0]}
    output: null
    generated: true
  - label: 'few distinct integer scores'
    input: {labels: [0, 1], scores: [-1, 1]}
    output: 1.0
    generated: true
  - label: 'one class only'
    input: {labels: [0], scores: [0.9]}
    output: null
    generated: true
  - label: 'coarse probabilities'
    input: {labels: [1, 0], scores: [0.2, 0.7]}
    output: 0.0
    generated: true
  - label: 'coarse probabilities'
    input:
      labels: [1, 0, 0, 0, 0, 0, 1, 0, 0, 0]
      scores: [0.9, 0.4, 0.9, 0.2, 0.1, 0.0, 0.2, 1.0, 0.2, 0.0]
    output: 0.65625
    generated: true
