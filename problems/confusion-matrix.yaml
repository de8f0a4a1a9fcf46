title: Confusion matrix
difficulty: easy
topic: Model Evaluation
collection: Metrics
order: 401
related: [precision-recall-f1, roc-auc]
statement: |
  A classifier sorts samples into $k$ classes, numbered from 0 to $k - 1$, where $k$ is
  `num_classes`. Sample $s$ has the true label `y_true[s]` and the predicted label `y_pred[s]`.

  Return the $k \times k$ confusion matrix $C$, in which $C_{ij}$ is the number of samples with
  **true** label $i$ and **predicted** label $j$. So rows are true labels, and columns are
  predictions, both in ascending order.

  Every class has a row and a column, even if it never occurs. With no samples, every count is 0.
  Return a list of lists or a 2-D array of integers.
constraints:
  - '`1 <= num_classes <= 10`.'
  - '`y_true` and `y_pred` are lists of equal length, from 0 to 1,000.'
  - Each label is an integer from 0 to `num_classes - 1`.
function: confusion_matrix
parameters:
  y_true: list
  y_pred: list
  num_classes: int
forbid: [sklearn, pandas.crosstab, torchmetrics]
starter: |
  def confusion_matrix(y_true, y_pred, num_classes):
      """Return the counts, with a row for each true label and a column for each prediction."""
      ...
teaching:
  background: |
    Accuracy says how often a classifier is wrong. The confusion matrix says in what way: right
    answers lie on the diagonal, and each other cell is one kind of error. Accuracy, precision and
    recall can all be read from it.
  approach: |
    A sample's two labels are the address of one cell. Start with zeros, and let each sample add 1
    to its own cell.
  steps: |
    1. Make a $k \times k$ table of zeros.
    2. Walk through the two lists together.
    3. Add 1 in the row of the true label and the column of the prediction.
  pitfalls: |
    - Some texts swap rows and columns. Here a row adds up to the true size of its class.
    - `[[0] * k] * k` is one row, repeated $k$ times.
    - In NumPy, `C[y_true, y_pred] += 1` counts a repeated pair only once.
    - The data may miss a class, so it cannot give the size of the table.
  complexity: |
    Time is $O(n + k^2)$ for $n$ samples, and memory is $O(k^2)$.
generate: {cases: 22, seed: 2}
examples:
  - input: {y_true: [0, 0, 0, 1, 1], y_pred: [0, 1, 1, 1, 1], num_classes: 2}
    output: [[1, 2], [0, 2]]
    reasoning: |
      Of the three samples in class 0, one is predicted as 0 and two as 1: that is the first row.
      Both samples in class 1 are predicted as 1.
  - input: {y_true: [2, 0, 2], y_pred: [0, 0, 2], num_classes: 3}
    output: [[1, 0, 0], [0, 0, 0], [1, 0, 1]]
    reasoning: |
      The pairs are $(2, 0)$, $(0, 0)$ and $(2, 2)$. Class 1 never occurs, and keeps a row and a
      column of zeros.
hidden:
  - label: no samples
    input: {y_true: [], y_pred: [], num_classes: 2}
    output: [[0, 0], [0, 0]]
  - label: one sample
    input: {y_true: [1], y_pred: [0], num_classes: 2}
    output: [[0, 0], [1, 0]]
  - label: one class
    input: {y_true: [0, 0, 0], y_pred: [0, 0, 0], num_classes: 1}
    output: [[3]]
  - label: every prediction right
    input: {y_true: [2, 1, 0, 1, 2, 2], y_pred: [2, 1, 0, 1, 2, 2], num_classes: 3}
    output: [[1, 0, 0], [0, 2, 0], [0, 0, 3]]
  - label: every prediction wrong
    input: {y_true: [0, 1, 2, 0], y_pred: [1, 2, 0, 1], num_classes: 3}
    output: [[0, 2, 0], [0, 0, 1], [1, 0, 0]]
  - label: the last classes never occur
    input: {y_true: [0, 1, 1], y_pred: [1, 1, 0], num_classes: 4}
    output: [[0, 1, 0, 0], [1, 1, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0]]
  - label: the first class never occurs
    input: {y_true: [1, 2, 2, 1], y_pred: [2, 2, 2, 1], num_classes: 3}
    output: [[0, 0, 0], [0, 1, 1], [0, 0, 2]]
  - label: a class that is only predicted
    input: {y_true: [0, 0, 1, 1], y_pred: [0, 2, 2, 1], num_classes: 3}
    output: [[1, 0, 1], [0, 1, 1], [0, 0, 0]]
  - label: a classifier with one answer
    input: {y_true: [0, 1, 2, 2, 1], y_pred: [1, 1, 1, 1, 1], num_classes: 3}
    output: [[0, 1, 0], [0, 2, 0], [0, 2, 0]]
  - label: the most classes
    input: {y_true: [9, 0, 9, 4], y_pred: [0, 9, 0, 4], num_classes: 10}
    output: [[0, 0, 0, 0, 0, 0, 0, 0, 0, 1], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 1, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [2, 0, 0, 0, 0, 0, 0, 0, 0, 0]]
  - label: an ordinary mix of classes
    input:
      y_true: [0, 1, 1, 1, 1, 0, 1, 0, 0, 0, 1]
      y_pred: [1, 1, 1, 1, 0, 0, 1, 0, 0, 0, 1]
      num_classes: 3
    output: [[4, 1, 0], [1, 5, 0], [0, 0, 0]]
    generated: true
  - label: an ordinary mix of classes
    input: {y_true: [1, 1, 0, 1, 1, 1], y_pred: [1, 1, 1, 1, 0, 1], num_classes: 2}
    output: [[0, 1], [1, 4]]
    generated: true
  - label: an ordinary mix of classes
    input:
      y_true: [2, 2, 2, 1, 2, 1, 2, 2, 2, 1, 2, 1, 1, 2]
      y_pred: [2, 2, 1, 1, 2, 1, 2, 2, 2, 1, 2, 1, 1, 2]
      num_classes: 3
    output: [[0, 0, 0], [0, 5, 0], [0, 1, 8]]
    generated: true
  - label: an ordinary mix of classes
    input: {y_true: [0, 0, 1, 0, 2, 0], y_pred: [1, 0, 1, 0, 2, 2], num_classes: 3}
    output: [[2, 1, 1], [0, 1, 0], [0, 0, 1]]
    generated: true
  - label: an ordinary mix of classes
    input:
      y_true: [1, 0, 1, 2, 3, 2, 0, 0, 2, 2, 3, 1, 1, 2, 1, 2]
      y_pred: [3, 0, 2, 2, 3, 3, 0, 3, 2, 3, 1, 1, 1, 2, 1, 2]
      num_classes: 4
    output: [[2, 0, 0, 1], [0, 3, 1, 1], [0, 0, 4, 2], [0, 1, 0, 1]]
    generated: true
  - label: an ordinary mix of classes
    input: {y_true: [1, 0, 0, 0], y_pred: [1, 0, 1, 0], num_classes: 2}
    output: [[2, 1], [0, 1]]
    generated: true
  - label: an ordinary mix of classes
    input: {y_true: [3, 2, 3, 3], y_pred: [3, 2, 3, 3], num_classes: 4}
    output: [[0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 1, 0], [0, 0, 0, 3]]
    generated: true
  - label: an ordinary mix of classes
    input:
      y_true: [1, 1, 2, 0, 0, 1, 0, 0, 0, 2, 0, 0, 2, 2, 0]
      y_pred: [0, 2, 2, 1, 0, 1, 0, 0, 0, 2, 2, 2, 2, 0, 1]
      num_classes: 3
    output: [[4, 2, 2], [1, 1, 1], [1, 0, 3]]
    generated: true
  - label: an ordinary mix of classes
    input: {y_true: [0, 4, 2, 0, 0, 2, 1, 0, 1], y_pred: [1, 4, 2, 0, 2, 4, 2, 1, 4], num_classes: 5}
    output: [[1, 2, 1, 0, 0], [0, 0, 1, 0, 1], [0, 0, 1, 0, 1], [0, 0, 0, 0, 0], [0, 0, 0, 0, 1]]
    generated: true
  - label: an ordinary mix of classes
    input: {y_true: [1, 1, 1, 0, 1, 1, 1], y_pred: [0, 1, 0, 0, 1, 0, 1], num_classes: 2}
    output: [[1, 0], [3, 3]]
    generated: true
  - label: an ordinary mix of classes
    input: {y_true: [0, 3, 0, 2, 4], y_pred: [4, 2, 2, 2, 3], num_classes: 5}
    output: [[0, 0, 1, 0, 1], [0, 0, 0, 0, 0], [0, 0, 1, 0, 0], [0, 0, 1, 0, 0], [0, 0, 0, 1, 0]]
    generated: true
  - label: an ordinary mix of classes
    input: {y_true: [1, 2, 0, 2], y_pred: [2, 2, 0, 2], num_classes: 5}
    output: [[1, 0, 0, 0, 0], [0, 0, 1, 0, 0], [0, 0, 2, 0, 0], [0, 0, 0, 0, 0], [0, 0, 0, 0, 0]]
    generated: true
  - label: 'a class that never occurs'
    input: {y_true: [2, 2, 2, 2, 2, 2], y_pred: [2, 2, 2, 2, 2, 2], num_classes: 5}
    output: [[0, 0, 0, 0, 0], [0, 0, 0, 0, 0], [0, 0, 6, 0, 0], [0, 0, 0, 0, 0], [0, 0, 0, 0, 0]]
    generated: true
  - label: 'a class that never occurs'
    input: {y_true: [], y_pred: [], num_classes: 4}
    output: [[0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0]]
    generated: true
  - label: 'a class that never occurs'
    input:
      y_true: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]
      y_pred: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]
      num_classes: 2
    output: [[0, 0], [0, 14]]
    generated: true
  - label: 'a class that never occurs'
    input: {y_true: [], y_pred: [], num_classes: 1}
    output: [[0]]
    generated: true
  - label: 'every class occurs'
    input: {y_true: [2, 2, 1, 0, 1, 0, 1, 2, 1], y_pred: [2, 1, 0, 0, 2, 0, 0, 0, 2], num_classes: 3}
    output: [[2, 0, 0], [2, 0, 2], [1, 1, 1]]
    generated: true
  - label: 'every class occurs'
    input:
      y_true: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0]
      y_pred: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0]
      num_classes: 1
    output: [[10]]
    generated: true
  - label: 'every class occurs'
    input:
      y_true: [0, 1, 0, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0, 1]
      y_pred: [1, 1, 1, 1, 0, 1, 0, 1, 0, 0, 1, 0, 1, 0]
      num_classes: 2
    output: [[4, 6], [2, 2]]
    generated: true
  - label: 'every class occurs'
    input: {y_true: [2, 2, 1, 2, 1, 1], y_pred: [0, 0, 0, 1, 0, 0], num_classes: 3}
    output: [[0, 0, 0], [3, 0, 0], [2, 1, 0]]
    generated: true
  - label: 'a class that never occurs'
    input:
      y_true: [2, 2, 1, 1, 2, 2, 2, 1, 2, 1]
      y_pred: [2, 1, 2, 2, 1, 1, 1, 2, 2, 2]
      num_classes: 4
    output: [[0, 0, 0, 0], [0, 0, 4, 0], [0, 4, 2, 0], [0, 0, 0, 0]]
    generated: true
  - label: 'every class occurs'
    input: {y_true: [0, 1, 1, 1, 1], y_pred: [1, 0, 1, 1, 0], num_classes: 2}
    output: [[0, 1], [2, 2]]
    generated: true
