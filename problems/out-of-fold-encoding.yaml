title: Out-of-fold target encoding
difficulty: medium
topic: Data Preparation
collection: Data Work in pandas
order: 3108
related: [k-fold-split, group-median-fill]
statement: |
  Target encoding replaces a category by the mean target of its rows. To keep a row's own target out
  of its feature, use only the rows of the *other* folds. Among those rows, let $p$ be the mean of
  all targets, $n$ the number with this row's `city`, and $s$ the sum of their targets. With $m$ as
  `smoothing`, the row's encoding is

  $$\frac{s + m p}{n + m}$$

  or $p$ if $n = 0$. A missing `city` is a category of its own, shared by all the rows that lack one.

  Return a Series with the index of `train`, in the same order.
constraints:
  - '`train` has from 2 to 1,000 rows. Its index has distinct integers, in any order.'
  - '`fold` has at least two different values, which need not be consecutive. `target` is 0 or 1.'
  - '`smoothing` is from 0 to 100.'
function: encode_city
parameters: {train: dataframe, smoothing: float}
columns:
  train: {city: category, fold: int, target: int}
returns: {$series: float}
teaching:
  background: |
    With a plain mean, a city that occurs once is encoded as its own target. A model then learns to
    read the answer off the feature, and fails on new data. Smoothing pulls rare cities towards $p$.
  approach: |
    No loop over folds is needed. A sum over the other folds is the sum over all rows less the sum
    over this fold, and `groupby().transform` gives both for each row.
  pitfalls: |
    - $p$ leaks too, unless it comes from the other folds.
    - `groupby` leaves out missing keys by default. `.cat.codes` gives them the code -1.
generate: {cases: 14, seed: 1}
examples:
  - input:
      train: [[Oslo, 0, 1], [Lima, 0, 0], [Oslo, 1, 0], [Oslo, 1, 1], [Rome, 1, 1]]
      smoothing: 1
    output: {'$series': [0.5556, 0.6667, 0.75, 0.75, 0.5]}
    reasoning: |
      Fold 0 learns from fold 1, where $p = 2/3$. Oslo has $n = 2$ and $s = 1$ there, which gives
      $(1 + 2/3) / 3 = 0.5556$. Lima is not there, and gets $p$.
hidden:
  - label: two rows
    input: {train: [[a, 0, 1], [a, 1, 0]], smoothing: 2}
    output: {'$series': [0.0, 1.0]}
  - label: an unseen city with no smoothing
    input: {train: [[a, 0, 1], [b, 0, 0], [a, 1, 1], [c, 1, 0], [a, 1, 0]], smoothing: 0}
    output: {'$series': [0.5, 0.3333333333, 1.0, 0.5, 1.0]}
  - label: missing cities
    input: {train: [[null, 0, 1], [null, 1, 1], [a, 0, 0], [a, 1, 0], [null, 2, 0]], smoothing: 0.5}
    output: {'$series': [0.4666666667, 0.4666666667, 0.1111111111, 0.1111111111, 0.9]}
  - label: every city is missing
    input: {train: [[null, 0, 1], [null, 1, 0], [null, 1, 1]], smoothing: 3}
    output: {'$series': [0.5, 1.0, 1.0]}
  - label: folds with gaps in their numbers
    input: {train: [[a, 7, 1], [a, 3, 0], [b, 7, 0], [b, 10, 1], [a, 10, 1]], smoothing: 10}
    output: {'$series': [0.6388888889, 0.7916666667, 0.696969697, 0.303030303, 0.3611111111]}
  - label: very little smoothing
    input: {train: [[a, 0, 1], [b, 0, 0], [a, 1, 1], [c, 1, 0]], smoothing: 1e-12}
    output: {'$series': [1.0, 0.5, 1.0, 0.5]}
  - label: a city whose targets are all zero, with no smoothing
    input: {train: [[a, 0, 0], [a, 1, 0], [b, 0, 1], [b, 1, 1]], smoothing: 0}
    output: {'$series': [0.0, 0.0, 1.0, 1.0]}
  - label: cities with names that could stand for a missing one
    input: {train: [[missing, 0, 1], [unknown, 0, 1], ['nan', 0, 1], [null, 0, 0], [null, 1, 0], [missing, 1, 1]], smoothing: 1}
    output: {'$series': [0.75, 0.5, 0.5, 0.25, 0.375, 0.875]}
  - label: many folds, with equal rows
    input:
      train: [
        [null, 11, 0], [null, -1, 0], [null, 0, 0], [b, 10, 1], [b, -2, 1], [a, 11, 1], [a, 0, 1],
        [null, 0, 1], [a, 10, 1], [null, 2024, 1], [b, -1, 0], [null, 10, 1], [a, -1, 0],
        [b, 2024, 0], [b, -2, 1], [null, 11, 0], [b, 2024, 1], [b, 10, 0], [b, 0, 1],
        [null, 10, 1],
      ]
      smoothing: 100
    output: {'$series': [0.6481687014, 0.6970863112, 0.5589622642, 0.5408805031, 0.5524109015, 0.6476299258, 0.5655339806, 0.5589622642, 0.5372168285, 0.5777899945, 0.7064321056, 0.5220125786, 0.7144488864, 0.5926748058, 0.5524109015, 0.6481687014, 0.5926748058, 0.5408805031, 0.5630841121, 0.5220125786]}
  - label: 'a shuffled index'
    input:
      train: {'$dataframe': {'city': ['c', 'b', 'a', 'b', 'c'], 'fold': [1, 0, 0, 2, 0], 'target': [0, 0, 1, 1, 0]}, '$index': [7, 4, 0, 10, 6]}
      smoothing: 10.0
    output: {'$series': [0.4545454545, 0.5454545455, 0.5, 0.2272727273, 0.4545454545], '$index': [7, 4, 0, 10, 6]}
    generated: true
  - label: 'known cities'
    input: {train: {'$dataframe': {'city': ['a', 'b'], 'fold': [1, 0], 'target': [0, 1]}}, smoothing: 2.5}
    output: {'$series': [1.0, 0.0]}
    generated: true
  - label: 'known cities'
    input:
      train: {'$dataframe': {'city': ['c', 'a', 'c'], 'fold': [1, 0, 0], 'target': [1, 1, 0]}}
      smoothing: 1.0
    output: {'$series': [0.25, 1.0, 1.0]}
    generated: true
  - label: 'known cities'
    input:
      train: {'$dataframe': {'city': ['b', 'c', 'a', 'a', 'a'], 'fold': [1, 0, 2, 0, 1], 'target': [0, 1, 1, 1, 1]}}
      smoothing: 2.5
    output: {'$series': [1.0, 0.6666666667, 0.8611111111, 0.8148148148, 1.0]}
    generated: true
  - label: 'missing cities'
    input:
      train: {'$dataframe': {'city': ['b', null, 'a', 'b'], 'fold': [1, 0, 2, 0], 'target': [1, 1, 0, 1]}}
      smoothing: 0.0
    output: {'$series': [1.0, 0.5, 1.0, 1.0]}
    generated: true
  - label: 'known cities'
    input:
      train: {'$dataframe': {'city': ['c', 'b', 'c', 'a', 'a', 'a', 'a'], 'fold': [1, 0, 1, 2, 1, 0, 1], 'target': [0, 0, 0, 1, 1, 0, 0]}}
      smoothing: 0.0
    output: {'$series': [0.3333333333, 0.4, 0.3333333333, 0.3333333333, 0.5, 0.6666666667, 0.5]}
    generated: true
  - label: 'missing cities'
    input:
      train: {'$dataframe': {'city': ['b', 'a', 'b', null, 'a'], 'fold': [1, 0, 0, 2, 1], 'target': [0, 1, 1, 1, 0]}}
      smoothing: 10.0
    output: {'$series': [1.0, 0.303030303, 0.303030303, 0.5, 1.0]}
    generated: true
  - label: 'a shuffled index'
    input:
      train: {'$dataframe': {'city': ['a', 'a'], 'fold': [1, 0], 'target': [1, 0]}, '$index': [10, 0]}
      smoothing: 10.0
    output: {'$series': [0.0, 1.0], '$index': [10, 0]}
    generated: true
  - label: 'known cities'
    input:
      train: {'$dataframe': {'city': ['b', 'a', 'a'], 'fold': [1, 0, 1], 'target': [0, 0, 1]}}
      smoothing: 10.0
    output: {'$series': [0.0, 0.5454545455, 0.0]}
    generated: true
  - label: 'known cities'
    input: {train: {'$dataframe': {'city': ['a', 'a'], 'fold': [1, 0], 'target': [0, 0]}}, smoothing: 2.5}
    output: {'$series': [0.0, 0.0]}
    generated: true
  - label: 'a shuffled index'
    input:
      train: {'$dataframe': {'city': ['c', 'b', 'a'], 'fold': [1, 0, 2], 'target': [0, 0, 1]}, '$index': [8, 4, 9]}
      smoothing: 10.0
    output: {'$series': [0.5, 0.5, 0.0], '$index': [8, 4, 9]}
    generated: true
  - label: 'a shuffled index'
    input:
      train: {'$dataframe': {'city': ['c', 'a', 'a', 'a', 'a', 'a', 'b', 'a'], 'fold': [1, 0, 0, 2, 0, 0, 1, 1], 'target': [0, 0, 0, 0, 0, 0, 1, 0]}, '$index': [0, 11, 2, 1, 10, 7, 3, 5]}
      smoothing: 2.5
    output: {'$series': [0.0, 0.1388888889, 0.1388888889, 0.0476190476, 0.1388888889, 0.1388888889, 0.0, 0.0], '$index': [0, 11, 2, 1, 10, 7, 3, 5]}
    generated: true
  - label: 'a shuffled index'
    input:
      train: {'$dataframe': {'city': ['b', 'c', 'b', 'c'], 'fold': [1, 0, 2, 1], 'target': [0, 0, 0, 1]}, '$index': [7, 11, 3, 9]}
      smoothing: 2.5
    output: {'$series': [0.0, 0.5238095238, 0.2380952381, 0.0], '$index': [7, 11, 3, 9]}
    generated: true
  - label: 'known cities'
    input:
      train: {'$dataframe': {'city': ['b', 'b', 'a', 'c', 'a', 'c'], 'fold': [1, 0, 0, 2, 1, 0], 'target': [0, 1, 0, 1, 0, 0]}}
      smoothing: 10.0
    output: {'$series': [0.5454545455, 0.303030303, 0.303030303, 0.1818181818, 0.4545454545, 0.3939393939]}
    generated: true
