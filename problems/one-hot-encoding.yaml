title: One-hot encoding
difficulty: easy
topic: Array Programming
collection: Tensor Fluency
order: 251
related: [softmax-cross-entropy, gather-token-log-probs]
statement: |
  Replace each entry of `labels` with a vector of `num_classes` numbers. The vector of label $c$ has
  a 1 at position $c$, counting from 0, and a 0 everywhere else. The label -1 means "no label", and
  its vector is all zeros.

  `labels` may have one, two or three axes. Return an array of integers or floats with the shape of
  `labels` plus one last axis of length `num_classes`.
constraints:
  - '`labels` is an integer array with 1 to 3 axes, each of length 1 to 8.'
  - '`num_classes` is from 1 to 8, and each label is from -1 to `num_classes - 1`.'
function: one_hot
parameters:
  labels: ndarray
  num_classes: int
forbid: [torch, sklearn, pandas, map, numpy.vectorize, numpy.apply_along_axis]
loops: false
starter: |
  import numpy as np


  def one_hot(labels, num_classes):
      """Return an array with one more axis than `labels`, of length `num_classes`."""
      ...
teaching:
  background: |
    A class number is a name and not an amount: class 2 is not twice class 1. One-hot vectors put
    all classes equally far apart, and multiplying one by a matrix picks out a row.
  approach: |
    Entry $c$ of a label's vector answers the question "is this label equal to $c$?". Broadcasting
    asks that for every label and every class at once.
  steps: |
    1. Give `labels` a new last axis of length 1.
    2. Compare it with the class numbers, counted from 0.
    3. Turn the booleans into numbers.
  pitfalls: |
    - As an index, -1 means the last class.
    - The largest label does not tell you how many classes there are.
    - `labels[:, None]` adds a second axis, which is the last only for a vector.
  complexity: |
    Time and memory are $O(nk)$ for $n$ labels and $k$ classes.
generate: {cases: 19}
examples:
  - input: {labels: [2, 0, -1], num_classes: 4}
    output: [[0, 0, 1, 0], [1, 0, 0, 0], [0, 0, 0, 0]]
    reasoning: |
      Label 2 sets position 2, and label 0 sets position 0. The last entry has no label. Classes 1
      and 3 never occur, but keep their columns.
hidden:
  - label: one label and one class
    input: {labels: [0], num_classes: 1}
    output: [[1]]
  - label: no entry has a label
    input: {labels: [[-1, -1], [-1, -1]], num_classes: 3}
    output: [[[0, 0, 0], [0, 0, 0]], [[0, 0, 0], [0, 0, 0]]]
  - label: every class occurs once
    input: {labels: [3, 1, 0, 2], num_classes: 4}
    output: [[0, 0, 0, 1], [0, 1, 0, 0], [1, 0, 0, 0], [0, 0, 1, 0]]
  - label: axes of length one
    input: {labels: [[[1]]], num_classes: 2}
    output: [[[[0, 1]]]]
  - label: a longer vector
    input: {labels: [7, 0, 3, 3, -1, 5, 1, 7], num_classes: 8}
    output: [[0, 0, 0, 0, 0, 0, 0, 1], [1, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 1, 0, 0, 0, 0], [0, 0, 0, 1, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 1, 0, 0], [0, 1, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 1]]
  - label: 'a vector with missing labels'
    input: {labels: [-1], num_classes: 5}
    output: [[0, 0, 0, 0, 0]]
    generated: true
  - label: 'a vector with missing labels'
    input: {labels: [-1], num_classes: 1}
    output: [[0]]
    generated: true
  - label: 'a vector of labels'
    input: {labels: [2, 4, 3, 4, 0], num_classes: 5}
    output: [[0, 0, 1, 0, 0], [0, 0, 0, 0, 1], [0, 0, 0, 1, 0], [0, 0, 0, 0, 1], [1, 0, 0, 0, 0]]
    generated: true
  - label: 'a vector of labels'
    input: {labels: [2], num_classes: 3}
    output: [[0, 0, 1]]
    generated: true
  - label: 'a three-axis array of labels'
    input:
      labels: [[[1, 0, 2], [0, 0, 0]], [[1, 1, 0], [1, 2, 0]], [[2, 0, 0], [2, 0, 1]]]
      num_classes: 3
    output: [[[[0, 1, 0], [1, 0, 0], [0, 0, 1]], [[1, 0, 0], [1, 0, 0], [1, 0, 0]]], [[[0, 1, 0], [0, 1, 0], [1, 0, 0]], [[0, 1, 0], [0, 0, 1], [1, 0, 0]]], [[[0, 0, 1], [1, 0, 0], [1, 0, 0]], [[0, 0, 1], [1, 0, 0], [0, 1, 0]]]]
    generated: true
  - label: 'a three-axis array of labels'
    input: {labels: [[[0], [0]], [[0], [0]]], num_classes: 1}
    output: [[[[1]], [[1]]], [[[1]], [[1]]]]
    generated: true
  - label: 'a matrix of labels'
    input: {labels: [[0], [1], [0], [0]], num_classes: 2}
    output: [[[1, 0]], [[0, 1]], [[1, 0]], [[1, 0]]]
    generated: true
  - label: 'a vector of labels'
    input: {labels: [0, 2, 0, 0], num_classes: 3}
    output: [[1, 0, 0], [0, 0, 1], [1, 0, 0], [1, 0, 0]]
    generated: true
  - label: 'a matrix of labels'
    input: {labels: [[1, 0, 2], [4, 3, 4], [0, 2, 4]], num_classes: 5}
    output: [[[0, 1, 0, 0, 0], [1, 0, 0, 0, 0], [0, 0, 1, 0, 0]], [[0, 0, 0, 0, 1], [0, 0, 0, 1, 0], [0, 0, 0, 0, 1]], [[1, 0, 0, 0, 0], [0, 0, 1, 0, 0], [0, 0, 0, 0, 1]]]
    generated: true
  - label: 'a three-axis array of labels'
    input: {labels: [[[0, 0, 0], [0, 0, 0]], [[0, 0, 0], [0, 0, 0]]], num_classes: 1}
    output: [[[[1], [1], [1]], [[1], [1], [1]]], [[[1], [1], [1]], [[1], [1], [1]]]]
    generated: true
  - label: 'a matrix of labels'
    input: {labels: [[1, 4, 3, 4], [1, 0, 3, 2], [1, 0, 4, 0], [4, 3, 3, 4]], num_classes: 5}
    output: [[[0, 1, 0, 0, 0], [0, 0, 0, 0, 1], [0, 0, 0, 1, 0], [0, 0, 0, 0, 1]], [[0, 1, 0, 0, 0], [1, 0, 0, 0, 0], [0, 0, 0, 1, 0], [0, 0, 1, 0, 0]], [[0, 1, 0, 0, 0], [1, 0, 0, 0, 0], [0, 0, 0, 0, 1], [1, 0, 0, 0, 0]], [[0, 0, 0, 0, 1], [0, 0, 0, 1, 0], [0, 0, 0, 1, 0], [0, 0, 0, 0, 1]]]
    generated: true
  - label: 'a matrix with missing labels'
    input: {labels: [[-1, 1], [2, 1], [2, 0]], num_classes: 3}
    output: [[[0, 0, 0], [0, 1, 0]], [[0, 0, 1], [0, 1, 0]], [[0, 0, 1], [1, 0, 0]]]
    generated: true
  - label: 'a matrix of labels'
    input: {labels: [[0, 2], [2, 0]], num_classes: 3}
    output: [[[1, 0, 0], [0, 0, 1]], [[0, 0, 1], [1, 0, 0]]]
    generated: true
  - label: 'a vector of labels'
    input: {labels: [2, 2, 2, 0, 3], num_classes: 5}
    output: [[0, 0, 1, 0, 0], [0, 0, 1, 0, 0], [0, 0, 1, 0, 0], [1, 0, 0, 0, 0], [0, 0, 0, 1, 0]]
    generated: true
  - label: 'a vector of labels'
    input: {labels: [0, 0, 0, 0, 0], num_classes: 1}
    output: [[1], [1], [1], [1], [1]]
    generated: true
  - label: 'a matrix with missing labels'
    input: {labels: [[0, 2, -1], [2, 1, 0], [0, -1, 1], [1, 1, 0]], num_classes: 4}
    output: [[[1, 0, 0, 0], [0, 0, 1, 0], [0, 0, 0, 0]], [[0, 0, 1, 0], [0, 1, 0, 0], [1, 0, 0, 0]], [[1, 0, 0, 0], [0, 0, 0, 0], [0, 1, 0, 0]], [[0, 1, 0, 0], [0, 1, 0, 0], [1, 0, 0, 0]]]
    generated: true
  - label: 'a three-axis array of labels'
    input: {labels: [[[2, 0], [0, 1]], [[3, 3], [2, 2]]], num_classes: 4}
    output: [[[[0, 0, 1, 0], [1, 0, 0, 0]], [[1, 0, 0, 0], [0, 1, 0, 0]]], [[[0, 0, 0, 1], [0, 0, 0, 1]], [[0, 0, 1, 0], [0, 0, 1, 0]]]]
    generated: true
  - label: 'a vector with missing labels'
    input: {labels: [-1, -1, 0, 0], num_classes: 1}
    output: [[0], [0], [1], [1]]
    generated: true
  - label: 'a three-axis array of labels'
    input: {labels: [[[0, 0, 0]], [[0, 0, 0]], [[0, 0, 0]]], num_classes: 1}
    output: [[[[1], [1], [1]]], [[[1], [1], [1]]], [[[1], [1], [1]]]]
    generated: true
