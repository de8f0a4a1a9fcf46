title: Fill gaps with the training set's group medians
difficulty: easy
topic: Data Preparation
collection: Data Work in pandas
order: 3102
related: [latest-record]
statement: |
  Fill each missing `income` in `test` with the median income of the same `region` in `train`.
  Nothing may be learnt from `test`, whose known incomes stay as they are.

  Use the median of all known incomes in `train` instead where the row's region is missing, or
  where `train` has no known income for that region. That overall median includes the rows of
  `train` whose region is missing. The median of an even number of values is the mean of the middle
  two.

  Return a DataFrame with the columns, types, index and row order of `test`.
constraints:
  - '`train` has from 1 to 1,000 rows, and at least one known income. `test` has from 0 to 1,000.'
  - Incomes are from 0 to 1,000,000. Either column may have missing values.
  - The two tables may have different categories. The index of `test` has distinct integers, in any order.
function: fill_incomes
parameters: {train: dataframe, test: dataframe}
columns:
  train: &people {region: category, income: float}
  test: *people
returns: *people
teaching:
  background: |
    An imputer is a model: it is fitted on the training set and then applied. Medians taken from the
    test set leak it into its own features, and cannot be had when rows arrive one at a time.
  approach: |
    Compute a median for each region of `train`, and look each test row's region up in those. Fill
    first with that, and then with the overall median.
  pitfalls: |
    - The median of the regions' medians is not the overall median.
    - `map` on a categorical column may give another categorical, which takes no new value.
    - `merge` throws the index away, and `fillna` aligns on it.
generate: {cases: 13, seed: 1}
examples:
  - input:
      train: [[north, 10], [north, 20], [north, 90], [south, 50], [south, null]]
      test: [[north, null], [south, 7], [east, null]]
    output: {'$dataframe': {'region': ['north', 'south', 'east'], 'income': [20.0, 7.0, 35.0]}}
    reasoning: |
      The median of `north` is 20. `train` has no `east`, so that row gets the median of 10, 20, 50
      and 90, which is 35.
hidden:
  - label: an empty test set
    input: {train: [[a, 1]], test: []}
    output: {'$dataframe': {'region': [], 'income': []}}
  - label: a region with no known income
    input: {train: [[a, null], [b, 4], [b, 9], [c, 30]], test: [[a, null], [b, null]]}
    output: {'$dataframe': {'region': ['a', 'b'], 'income': [9.0, 6.5]}}
  - label: missing regions in both tables
    input: {train: [[null, 100], [null, 90], [a, 2], [a, 3], [a, 7]], test: [[null, null], [a, null], [null, 1]]}
    output: {'$dataframe': {'region': [null, 'a', null], 'income': [7.0, 3.0, 1.0]}}
  - label: incomes of zero
    input: {train: [[a, 0], [a, 0], [a, 5], [b, 8], [b, 9]], test: [[a, null], [b, 0]]}
    output: {'$dataframe': {'region': ['a', 'b'], 'income': [0.0, 0.0]}}
  - label: a shuffled index
    input: {train: [[a, 1.5], [b, 8]], test: {$dataframe: {region: [b, a, a], income: [null, 3, null]}, $index: [2, 0, 7]}}
    output: {'$dataframe': {'region': ['b', 'a', 'a'], 'income': [8.0, 3.0, 1.5]}, '$index': [2, 0, 7]}
  - label: no region is known
    input: {train: [[null, 2], [null, 5]], test: [[null, null]]}
    output: {'$dataframe': {'region': [null], 'income': [3.5]}}
  - label: nothing to fill
    input: {train: [[a, 2]], test: [[b, 1], [a, 3]]}
    output: {'$dataframe': {'region': ['b', 'a'], 'income': [1.0, 3.0]}}
  - label: repeated incomes with many decimals
    input: {train: [[a, 1.125], [a, 1.125], [b, 1.125], [b, 7.0625], [c, 1000000]], test: [[d, null], [b, null], [null, null], [c, null], [c, null]]}
    output: {'$dataframe': {'region': ['d', 'b', null, 'c', 'c'], 'income': [1.125, 4.09375, 1.125, 1000000.0, 1000000.0]}}
  - label: 'known regions'
    input:
      train: {'$dataframe': {'region': ['b', 'a', 'a', 'a', 'a'], 'income': [77.0, 87.0, 91.0, 90.0, null]}}
      test: {'$dataframe': {'region': ['b', 'a', 'b', 'b'], 'income': [83.0, null, null, null]}}
    output: {'$dataframe': {'region': ['b', 'a', 'b', 'b'], 'income': [83.0, 90.0, 77.0, 77.0]}}
    generated: true
  - label: 'known regions'
    input:
      train: {'$dataframe': {'region': ['b', 'c'], 'income': [21.0, null]}}
      test: {'$dataframe': {'region': ['b'], 'income': [null]}}
    output: {'$dataframe': {'region': ['b'], 'income': [21.0]}}
    generated: true
  - label: 'a shuffled index'
    input:
      train: {'$dataframe': {'region': ['a', 'a'], 'income': [77.0, 54.0]}}
      test: {'$dataframe': {'region': ['a'], 'income': [79.0]}, '$index': [1]}
    output: {'$dataframe': {'region': ['a'], 'income': [79.0]}, '$index': [1]}
    generated: true
  - label: 'missing regions'
    input:
      train: {'$dataframe': {'region': ['b', 'b', 'a', 'b', 'c'], 'income': [28.0, 85.0, 45.0, 42.0, null]}}
      test: {'$dataframe': {'region': ['c', 'c'], 'income': [null, null]}}
    output: {'$dataframe': {'region': ['c', 'c'], 'income': [43.5, 43.5]}}
    generated: true
  - label: 'missing regions'
    input:
      train: {'$dataframe': {'region': ['a', 'b', null], 'income': [45.0, 99.0, 93.0]}}
      test: {'$dataframe': {'region': ['c', 'b', 'b', null], 'income': [58.0, null, 53.0, 2.0]}}
    output: {'$dataframe': {'region': ['c', 'b', 'b', null], 'income': [58.0, 99.0, 53.0, 2.0]}}
    generated: true
  - label: 'a shuffled index'
    input:
      train: {'$dataframe': {'region': ['b', 'a', 'a', 'b', 'b', 'b'], 'income': [81.0, 22.0, 7.0, 68.0, 26.0, 67.0]}}
      test: {'$dataframe': {'region': ['a'], 'income': [40.0]}, '$index': [5]}
    output: {'$dataframe': {'region': ['a'], 'income': [40.0]}, '$index': [5]}
    generated: true
  - label: 'missing regions'
    input:
      train: {'$dataframe': {'region': ['a', 'a', 'c', 'a', 'c'], 'income': [49.0, 8.0, 74.0, 54.0, null]}}
      test: {'$dataframe': {'region': ['b', null, null], 'income': [83.0, null, null]}}
    output: {'$dataframe': {'region': ['b', null, null], 'income': [83.0, 51.5, 51.5]}}
    generated: true
  - label: 'known regions'
    input:
      train: {'$dataframe': {'region': ['b'], 'income': [0.0]}}
      test: {'$dataframe': {'region': ['c'], 'income': [61.0]}}
    output: {'$dataframe': {'region': ['c'], 'income': [61.0]}}
    generated: true
  - label: 'missing regions'
    input:
      train: {'$dataframe': {'region': ['a', 'c', 'a'], 'income': [12.0, 9.0, null]}}
      test: {'$dataframe': {'region': [null, null], 'income': [null, 26.0]}}
    output: {'$dataframe': {'region': [null, null], 'income': [10.5, 26.0]}}
    generated: true
  - label: 'known regions'
    input:
      train: {'$dataframe': {'region': ['a'], 'income': [84.0]}}
      test: {'$dataframe': {'region': ['b'], 'income': [null]}}
    output: {'$dataframe': {'region': ['b'], 'income': [84.0]}}
    generated: true
  - label: 'known regions'
    input:
      train: {'$dataframe': {'region': ['c', 'a', 'c'], 'income': [17.0, 97.0, null]}}
      test: {'$dataframe': {'region': ['c', 'b', 'c'], 'income': [76.0, null, null]}}
    output: {'$dataframe': {'region': ['c', 'b', 'c'], 'income': [76.0, 57.0, 17.0]}}
    generated: true
  - label: 'known regions'
    input:
      train: {'$dataframe': {'region': ['a', 'a', 'a', 'c', 'a', 'b', 'a'], 'income': [22.0, 49.0, 31.0, 0.0, 96.0, 45.0, 20.0]}}
      test: {'$dataframe': {'region': ['a', 'a'], 'income': [null, null]}}
    output: {'$dataframe': {'region': ['a', 'a'], 'income': [31.0, 31.0]}}
    generated: true
  - label: 'a shuffled index'
    input:
      train: {'$dataframe': {'region': ['b', 'c', 'a'], 'income': [91.0, 38.0, 9.0]}}
      test: {'$dataframe': {'region': ['c', 'b', 'b', 'b'], 'income': [25.0, null, null, null]}, '$index': [5, 3, 2, 1]}
    output: {'$dataframe': {'region': ['c', 'b', 'b', 'b'], 'income': [25.0, 91.0, 91.0, 91.0]}, '$index': [5, 3, 2, 1]}
    generated: true
