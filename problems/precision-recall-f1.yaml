title: Macro precision, recall and F1
difficulty: medium
topic: Model Evaluation
collection: Metrics
order: 403
related: [confusion-matrix, roc-auc]
statement: |
  Score a classifier by its macro-averaged precision, recall and F1. The classes are the distinct
  labels that occur in `y_true`, in `y_pred`, or in both. No other label counts.

  For a class $c$, let $T_c$ be the number of samples whose true and predicted labels are both $c$.
  Its precision, recall and F1 are

  $$P_c = \frac{T_c}{\text{samples predicted as } c} , \quad R_c = \frac{T_c}{\text{samples truly in } c} , \quad F_c = \frac{2 P_c R_c}{P_c + R_c} .$$

  A fraction whose denominator is 0 has the value 0, and still counts in the average.

  The *macro average* is the plain mean over the classes, whatever their sizes. Macro F1 is the mean
  of the $F_c$, not the F1 of the two other means. This holds for two classes too: neither is
  singled out as positive.

  Return a dict with exactly the keys `"precision"`, `"recall"` and `"f1"`, each holding a float from
  0 to 1. Rounding is optional.
constraints:
  - '`y_true` and `y_pred` are lists of equal length, from 1 to 1,000.'
  - Labels are integers, which may be negative or have gaps. There are 1 to 10 classes.
function: precision_recall_f1
parameters:
  y_true: list
  y_pred: list
forbid: [sklearn, torchmetrics]
starter: |
  def precision_recall_f1(y_true, y_pred):
      """Return the macro averages under the keys "precision", "recall" and "f1"."""
      ...
teaching:
  background: |
    Precision asks how many predictions of a class were right, and recall how many of its members
    were found. F1, their harmonic mean, is high only when both are. The macro average gives a rare
    class the same say as a common one, so it exposes a model that ignores rare classes.
  approach: |
    Each class needs three counts: its hits, its predictions and its true members. In a confusion
    matrix, they are a diagonal entry, a column's sum and a row's sum. F1 simplifies to twice the
    hits over the sum of the other two counts, which is never 0 for a class that occurs.
  steps: |
    1. Collect the labels of both lists.
    2. Take the three counts for each class.
    3. Form its three scores, with 0 where a denominator is 0.
    4. Average each score over the classes.
  pitfalls: |
    - A class that is predicted but never true still counts, and scores 0.
    - Pooling the counts first gives the micro average, where all three scores equal the accuracy.
    - F1 is not linear, so take it before averaging.
    - Leaving out a class that is never predicted flatters the model.
  complexity: |
    With counters, time is $O(n + k)$ and memory is $O(k)$, for $n$ samples and $k$ classes.
generate: {cases: 22, seed: 2}
examples:
  - input: {y_true: [0, 0, 0, 1, 1], y_pred: [0, 0, 0, 0, 1]}
    output: {'precision': 0.875, 'recall': 0.75, 'f1': 0.7619}
    reasoning: |
      Class 0 has $P = 3/4$, $R = 1$ and $F = 6/7$. Class 1 has $P = 1$, $R = 1/2$ and $F = 2/3$.
      The means are $7/8$, $3/4$ and $16/21$.
  - input: {y_true: [1, 1, 2], y_pred: [1, 5, 1]}
    output: {'precision': 0.1667, 'recall': 0.1667, 'f1': 0.1667}
    reasoning: |
      The classes are 1, 2 and 5. All three scores of class 1 are $1/2$. Class 2 is never predicted,
      and class 5 is never true, so all their scores are 0. Each mean is $1/6$.
hidden:
  - label: one sample, right
    input: {y_true: [3], y_pred: [3]}
    output: {'precision': 1.0, 'recall': 1.0, 'f1': 1.0}
  - label: one sample, wrong
    input: {y_true: [0], y_pred: [1]}
    output: {'precision': 0.0, 'recall': 0.0, 'f1': 0.0}
  - label: every prediction right
    input: {y_true: [0, 1, 2, 1], y_pred: [0, 1, 2, 1]}
    output: {'precision': 1.0, 'recall': 1.0, 'f1': 1.0}
  - label: every prediction wrong
    input: {y_true: [0, 1, 2], y_pred: [1, 2, 0]}
    output: {'precision': 0.0, 'recall': 0.0, 'f1': 0.0}
  - label: a classifier that always names the common class
    input: {y_true: [0, 0, 0, 0, 0, 0, 1, 2], y_pred: [0, 0, 0, 0, 0, 0, 0, 0]}
    output: {'precision': 0.25, 'recall': 0.3333333333, 'f1': 0.2857142857}
  - label: a class that is only predicted
    input: {y_true: [1, 1, 1, 1], y_pred: [1, 1, 1, 0]}
    output: {'precision': 0.5, 'recall': 0.375, 'f1': 0.4285714286}
  - label: a negative label
    input: {y_true: [-1, 1, 1, -1, 1, 1], y_pred: [-1, -1, 1, -1, -1, 1]}
    output: {'precision': 0.75, 'recall': 0.75, 'f1': 0.6666666667}
  - label: labels with gaps
    input: {y_true: [10, 40, 40, 7, 10, 40, 7], y_pred: [10, 40, 10, 7, 10, 7, 7]}
    output: {'precision': 0.7777777778, 'recall': 0.7777777778, 'f1': 0.7}
  - label: precision and recall far apart
    input: {y_true: [0, 0, 0, 0, 0, 1], y_pred: [0, 1, 1, 1, 1, 1]}
    output: {'precision': 0.6, 'recall': 0.6, 'f1': 0.3333333333}
  - label: a class with no hit
    input: {y_true: [0, 0, 1, 1, 2, 2, 2], y_pred: [0, 1, 0, 2, 2, 2, 2]}
    output: {'precision': 0.4166666667, 'recall': 0.5, 'f1': 0.4523809524}
  - label: only one of the two usual classes occurs
    input: {y_true: [1, 1], y_pred: [1, 1]}
    output: {'precision': 1.0, 'recall': 1.0, 'f1': 1.0}
  - label: only the other usual class occurs
    input: {y_true: [0, 0, 0], y_pred: [0, 0, 0]}
    output: {'precision': 1.0, 'recall': 1.0, 'f1': 1.0}
  - label: an ordinary mix of classes
    input: {y_true: [1, 1, 2, 1, 2, 1, 1, 2], y_pred: [1, 2, 2, 1, 0, 1, 1, 2]}
    output: {'precision': 0.5555555556, 'recall': 0.4888888889, 'f1': 0.5185185185}
    generated: true
  - label: an ordinary mix of classes
    input: {y_true: [11, 11, 11, 11, 11, 11, 11, 11, 11], y_pred: [11, -2, 11, 11, 11, 11, -2, -2, 11]}
    output: {'precision': 0.5, 'recall': 0.3333333333, 'f1': 0.4}
    generated: true
  - label: an ordinary mix of classes
    input:
      y_true: [6, 6, -1, 5, -1, 5, 5, 6, 5, -1, 5, -1]
      y_pred: [6, 6, -1, 5, 6, 5, 5, 6, -1, -1, -1, -1]
    output: {'precision': 0.7833333333, 'recall': 0.7833333333, 'f1': 0.7579365079}
    generated: true
  - label: an ordinary mix of classes
    input: {y_true: [-2, 8, -2, -2, -2], y_pred: [-2, 8, -2, -2, -2]}
    output: {'precision': 1.0, 'recall': 1.0, 'f1': 1.0}
    generated: true
  - label: an ordinary mix of classes
    input: {y_true: [1, 3, 1, 0, 0, 2], y_pred: [1, 0, 1, 0, 0, 0]}
    output: {'precision': 0.375, 'recall': 0.5, 'f1': 0.4166666667}
    generated: true
  - label: an ordinary mix of classes
    input:
      y_true: [9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9]
      y_pred: [4, 9, 9, 9, 9, 9, 9, 9, 9, 9, 4, 9, 9, 9, 9, 9]
    output: {'precision': 0.5, 'recall': 0.4375, 'f1': 0.4666666667}
    generated: true
  - label: an ordinary mix of classes
    input: {y_true: [0, 1, 0, 2, 0], y_pred: [2, 1, 0, 2, 0]}
    output: {'precision': 0.8333333333, 'recall': 0.8888888889, 'f1': 0.8222222222}
    generated: true
  - label: an ordinary mix of classes
    input: {y_true: [1, 1, 1, 1, 0, 2, 0, 0, 0, 0, 1], y_pred: [2, 0, 0, 0, 0, 2, 1, 0, 0, 0, 1]}
    output: {'precision': 0.5238095238, 'recall': 0.6666666667, 'f1': 0.5396825397}
    generated: true
  - label: an ordinary mix of classes
    input:
      y_true: [1, 3, 2, 3, 0, 1, 0, 2, 4, 2, 3, 1, 3, 0, 1, 3]
      y_pred: [1, 2, 2, 1, 1, 1, 0, 2, 4, 2, 3, 2, 2, 0, 1, 4]
    output: {'precision': 0.72, 'recall': 0.7233333333, 'f1': 0.6266666667}
    generated: true
  - label: an ordinary mix of classes
    input:
      y_true: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]
      y_pred: [1, 1, 1, 0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]
    output: {'precision': 0.5, 'recall': 0.4666666667, 'f1': 0.4827586207}
    generated: true
  - label: an ordinary mix of classes
    input: {y_true: [1, 4, 3, 1, 4, 4, 3], y_pred: [1, 1, 0, 2, 0, 1, 1]}
    output: {'precision': 0.05, 'recall': 0.1, 'f1': 0.0666666667}
    generated: true
  - label: an ordinary mix of classes
    input:
      y_true: [0, 3, 4, 1, 1, 1, 2, 0, 2, 4, 3, 3, 0]
      y_pred: [4, 3, 3, 1, 4, 1, 1, 3, 4, 2, 3, 3, 4]
    output: {'precision': 0.2533333333, 'recall': 0.3333333333, 'f1': 0.2833333333}
    generated: true
  - label: 'labels that may be negative or have gaps'
    input: {y_true: [8, 8, 8, 8, 8], y_pred: [8, 8, 8, 8, 8]}
    output: {'precision': 1.0, 'recall': 1.0, 'f1': 1.0}
    generated: true
  - label: 'up to four classes'
    input: {y_true: [0, 0, 0, 0, 0, 0, 0, 0, 0], y_pred: [0, 0, 0, 0, 0, 0, 0, 0, 0]}
    output: {'precision': 1.0, 'recall': 1.0, 'f1': 1.0}
    generated: true
  - label: 'up to two classes'
    input: {y_true: [0, 1, 1, 0, 0, 1], y_pred: [0, 0, 1, 0, 0, 1]}
    output: {'precision': 0.875, 'recall': 0.8333333333, 'f1': 0.8285714286}
    generated: true
  - label: 'up to two classes'
    input: {y_true: [0, 1, 1, 0, 0, 1, 1, 0, 1, 0, 1, 0], y_pred: [1, 1, 1, 0, 0, 1, 1, 0, 0, 0, 1, 1]}
    output: {'precision': 0.7571428571, 'recall': 0.75, 'f1': 0.7482517483}
    generated: true
  - label: 'labels that may be negative or have gaps'
    input:
      y_true: [8, 3, 3, -2, -2, 3, 3, 3, -2, 8, -2, 8]
      y_pred: [3, 3, -2, -2, 8, 8, 8, 8, 8, -2, 8, -2]
    output: {'precision': 0.25, 'recall': 0.15, 'f1': 0.1785714286}
    generated: true
  - label: 'up to two classes'
    input: {y_true: [1], y_pred: [1]}
    output: {'precision': 1.0, 'recall': 1.0, 'f1': 1.0}
    generated: true
  - label: 'labels that may be negative or have gaps'
    input: {y_true: [-2, -2, 8, -2, 8, -2, 8, 8, -2, -2], y_pred: [8, 8, -2, -2, -2, 8, 8, -2, 8, 8]}
    output: {'precision': 0.2083333333, 'recall': 0.2083333333, 'f1': 0.2}
    generated: true
  - label: 'labels that may be negative or have gaps'
    input: {y_true: [3, -2, 8, -2, 8, 8, -2, 8, -2, -2, 3], y_pred: [3, 8, 8, 8, 8, -2, 3, -2, -2, 8, 8]}
    output: {'precision': 0.3888888889, 'recall': 0.4, 'f1': 0.3833333333}
    generated: true
  - label: 'up to four classes'
    input: {y_true: [0, 1, 1, 0, 0, 1, 1, 1, 0], y_pred: [1, 0, 1, 0, 0, 0, 1, 0, 0]}
    output: {'precision': 0.5833333333, 'recall': 0.575, 'f1': 0.55}
    generated: true
  - label: 'up to two classes'
    input: {y_true: [0, 1, 0, 0, 1, 1, 1, 1, 1, 0], y_pred: [0, 0, 0, 1, 1, 1, 0, 0, 1, 0]}
    output: {'precision': 0.625, 'recall': 0.625, 'f1': 0.6}
    generated: true
