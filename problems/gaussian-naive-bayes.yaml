title: Gaussian naive Bayes
difficulty: hard
topic: Naive Bayes
collection: Regression and Classification
order: 306
related: [logistic-regression, logistic-loss, confusion-matrix]
statement: |
  Write a class `GaussianNaiveBayes`. It assumes that, within each class, the features are
  independent and normally distributed.

  `GaussianNaiveBayes(epsilon)` stores a small number $\epsilon$ that keeps variances above zero.

  `fit(X, y)` learns from an $n \times d$ array and its $n$ labels, and forgets any earlier fit.
  What it returns is ignored. The classes are the distinct values of `y`, which may be any integers.
  For a class $c$ with $n_c$ rows, it finds:

  - the prior $P_c = n_c / n$;
  - the mean $\mu_{cj}$ of each feature $j$ over those rows;
  - the variance $v_{cj} = \epsilon + \frac{1}{n_c} \sum_{i : y_i = c} (x_{ij} - \mu_{cj})^2$. The
    divisor is $n_c$, not $n_c - 1$, and $\epsilon$ is added, just as given, to every variance.

  A sample $x$ then has, for each class, the joint density

  $$f_c(x) = P_c \prod_{j=1}^{d} \frac{1}{\sqrt{2 \pi v_{cj}}} \exp\left(-\frac{(x_j - \mu_{cj})^2}{2 v_{cj}}\right) .$$

  `predict_proba(X)` returns the posteriors $f_c(x) / \sum_k f_k(x)$ as a 2-D array or a list of
  lists. It has a row for each sample, and a column for each class in **ascending order of label**.

  `predict(X)` returns the label of the most probable class for each sample, as a flat list or 1-D
  array of integers. An exact tie goes to the smallest label.

  A sample may lie so far from every class that each $f_c(x)$ is too small for a float. Both methods
  must still be right. Rounding the probabilities is optional.
constraints:
  - '`X` and `X_new` are 2-D arrays of integers or floats. Each has 1 to 100 rows, and both have the
    same 1 to 10 columns.'
  - '`y` is a 1-D array of integers, with 1 to 5 classes in any order. A class may have one row.'
  - '`1e-9 <= epsilon <= 1`.'
  - No entry is over $2 \times 10^8$ in size.
function: GaussianNaiveBayes
parameters:
  X: ndarray
  y: ndarray
  epsilon: float
  X_new: ndarray
script: |
  model = GaussianNaiveBayes(epsilon)
  model.fit(X, y)
  {"probabilities": model.predict_proba(X_new), "labels": model.predict(X_new)}
forbid: [sklearn]
starter: |
  import numpy as np


  class GaussianNaiveBayes:
      def __init__(self, epsilon):
          """Store the amount that is added to every variance."""
          ...

      def fit(self, X, y):
          """Learn each class's prior, means and variances."""
          ...

      def predict_proba(self, X):
          """Return a row of posteriors for each sample, in ascending order of label."""
          ...

      def predict(self, X):
          """Return the most probable label for each sample."""
          ...
teaching:
  background: |
    Bayes' rule turns a model of how each class produces data into a classifier. The naive part is
    to treat the features as independent within a class, so that one hard density in $d$ dimensions
    becomes $d$ easy ones. That is seldom true, and the posteriors tend to be overconfident, but the
    most probable class is often right.
  approach: |
    Work with logarithms, where the product becomes a sum:

    $$\ln f_c(x) = \ln P_c - \frac{1}{2} \sum_j \left( \ln(2 \pi v_{cj}) + \frac{(x_j - \mu_{cj})^2}{v_{cj}} \right) .$$

    Subtracting one number from all of a sample's logarithms leaves its posteriors unchanged.
    Subtract the largest, and one exponential is exactly 1, so the sum cannot be zero.
  steps: |
    1. Sort the distinct labels. Store each one's prior, means and variances.
    2. Compute $\ln f_c(x)$ for every sample and class.
    3. For probabilities, subtract each row's maximum, exponentiate, and divide by the row's sum.
    4. For labels, find the position of each row's first maximum, and look up its label.
  pitfalls: |
    - $e^{-750}$ is 0 as a float, so plain densities end in $0 / 0$.
    - The term $\ln v_{cj}$ differs between classes, and cannot be dropped as a constant.
    - `argmax` gives a position, which need not be the label.
    - scikit-learn multiplies its `var_smoothing` by the largest variance of a feature. Here
      $\epsilon$ is not scaled.
  complexity: |
    With $k$ classes, fitting takes $O(n d + n k)$ time, and each prediction $O(k d)$. The model
    holds $O(k d)$ numbers.
generate: {cases: 22, seed: 2}
equivalent_mutants:
  - line: self.priors = np.array([np.sum(y == label) for label in self.classes])
    reason: Counts are the priors times n, a common factor that changes no posterior and no label.
examples:
  - input: {X: [[0], [2], [4], [6]], y: [0, 0, 1, 1], epsilon: 1.0, X_new: [[2], [5]]}
    output: {'probabilities': [[0.8808, 0.1192], [0.018, 0.982]], 'labels': [0, 1]}
    reasoning: |
      The means are 1 and 5, both variances are $1 + 1 = 2$, and the priors are equal. So only the
      exponents differ. At $x = 2$ they are $-1/4$ and $-9/4$, and class 0 has probability
      $1 / (1 + e^{-2}) = 0.8808$. At $x = 5$ they are $-4$ and 0, and it has
      $1 / (1 + e^{4}) = 0.018$.
  - input: {X: [[1], [0], [2]], y: [7, 3, 3], epsilon: 0.125, X_new: [[1]]}
    output: {'probabilities': [[0.4, 0.6]], 'labels': [7]}
    reasoning: |
      Both classes have mean 1, so both exponents are 0. Class 3 has variance 1.125, nine times that
      of class 7, so its peak is a third as high. Its prior is twice as large. The odds are 2 to 3,
      and the column of class 3 comes first.
hidden:
  - label: one class
    input: {X: [[1, 2], [3, 5]], y: [4, 4], epsilon: 0.01, X_new: [[0, 0], [9, 9]]}
    output: {'probabilities': [[1.0], [1.0]], 'labels': [4, 4]}
  - label: one row in each class
    input: {X: [[0, 1], [2, 0], [1, 3]], y: [0, 1, 2], epsilon: 0.8, X_new: [[1, 1], [2, 2]]}
    output: {'probabilities': [[0.5922008117, 0.3169822524, 0.0908169358], [0.1065068771, 0.1989810425, 0.6945120804]], 'labels': [0, 2]}
  - label: negative, scattered labels out of order
    input: {X: [[5], [1], [3], [7], [0], [4], [2]], y: [10, -3, 2, 10, -3, 2, -3], epsilon: 0.1, X_new: [[2], [4], [6]]}
    output: {'probabilities': [[0.928629132, 0.0706820759, 0.0006887922], [0.0036043689, 0.881093222, 0.1153024091], [1.491e-07, 0.0002349259, 0.999764925]], 'labels': [-3, 2, 10]}
  - label: the priors decide
    input: {X: [[1], [3], [1], [3], [1], [3]], y: [0, 0, 1, 1, 1, 1], epsilon: 1e-9, X_new: [[2], [8]]}
    output: {'probabilities': [[0.3333333333, 0.6666666667], [0.3333333333, 0.6666666667]], 'labels': [1, 1]}
  - label: the variances decide
    input: {X: [[-1], [1], [-4], [4]], y: [0, 0, 1, 1], epsilon: 1e-9, X_new: [[0], [1], [3]]}
    output: {'probabilities': [[0.7999999999, 0.2000000001], [0.7145414883, 0.2854585117], [0.0555953253, 0.9444046747]], 'labels': [0, 0, 1]}
  - label: a feature that is constant in one class
    input: {X: [[2, 1], [2, 3], [1, 2], [4, 5]], y: [0, 0, 1, 1], epsilon: 0.001, X_new: [[2, 6], [2.1, 2]]}
    output: {'probabilities': [[0.0925026976, 0.9074973024], [0.4501833507, 0.5498166493]], 'labels': [1, 1]}
  - label: a feature that is constant in all classes
    input: {X: [[5, 0], [5, 2], [5, 3], [5, 7]], y: [1, 1, 2, 2], epsilon: 1e-6, X_new: [[5, 2], [5, 4]]}
    output: {'probabilities': [[0.7888732545, 0.2111267455], [0.0245581032, 0.9754418968]], 'labels': [1, 2]}
  - label: an exact tie
    input: {X: [[-3], [-1], [1], [3]], y: [8, 8, 5, 5], epsilon: 1.0, X_new: [[0], [-1]]}
    output: {'probabilities': [[0.5, 0.5], [0.119202922, 0.880797078]], 'labels': [5, 8]}
  - label: every density underflows, with a clear winner
    input: {X: [[0], [1], [5], [6]], y: [0, 0, 1, 1], epsilon: 1e-9, X_new: [[100], [-100]]}
    output: {'probabilities': [[0.0, 1.0], [1.0, 0.0]], 'labels': [1, 0]}
  - label: every density underflows, in a close contest
    input: {X: [[0, -1], [2, 1], [3, -1], [5, 1]], y: [0, 0, 1, 1], epsilon: 0.01, X_new: [[3, 60], [2, 0]]}
    output: {'probabilities': [[0.1846510257, 0.8153489743], [0.8153489743, 0.1846510257]], 'labels': [1, 0]}
  - label: many features that underflow only together
    input:
      X: [[0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [1, 1, 1, 1, 1, 1, 1, 1, 1, 1]]
      y: [0, 1]
      epsilon: 0.5
      X_new: [[11, -10, 11, -10, 11, -10, 11, -10, 11, -9]]
    output: {'probabilities': [[0.119202922, 0.880797078]], 'labels': [1]}
  - label: the most classes
    input: {X: [[0.5], [1.5], [2], [3.5], [4], [1]], y: [4, 3, 2, 1, 0, 4], epsilon: 0.4, X_new: [[1.9], [3.9]]}
    output: {'probabilities': [[0.0017575872, 0.0177510015, 0.4300673983, 0.356538396, 0.1938856171], [0.5432021077, 0.4503303644, 0.0060344303, 0.0004106481, 2.24494e-05]], 'labels': [2, 0]}
  - label: a second fit forgets the first
    input: {X: [[0], [2], [3], [7], [4]], y: [0, 0, 1, 1, 1], epsilon: 0.05, X_new: [[2], [3]]}
    script: |
      model = GaussianNaiveBayes(epsilon)
      model.fit(X + 1, y + 5)
      model.fit(X, y)
      [model.predict(X_new), model.predict_proba(X_new)]
    output: [[0, 1], [[0.6990535468, 0.3009464532], [0.2103168622, 0.7896831378]]]
  - label: two models share nothing
    input: {X: [[1], [2], [4], [7]], y: [0, 0, 1, 1], epsilon: 0.2, X_new: [[2], [3]]}
    script: |
      model = GaussianNaiveBayes(epsilon)
      other = GaussianNaiveBayes(1.0)
      model.fit(X, y)
      other.fit(X, 1 - y)
      [model.predict(X_new), model.predict_proba(X_new)]
    output: [[0, 1], [[0.9556178224, 0.0443821776], [0.4068043462, 0.5931956538]]]
  - label: fractional training rows with integer new rows
    input: {X: [[0.5], [1.5], [2.25], [3.75]], y: [1, 1, 8, 8], epsilon: 0.1, X_new: [[2], [1]]}
    output: {'probabilities': [[0.4122163159, 0.5877836841], [0.9657067484, 0.0342932516]], 'labels': [8, 1]}
  - label: features with a large offset
    input:
      X: [[100000000.5], [100000002], [100000003], [100000005.5]]
      y: [0, 0, 1, 1]
      epsilon: 0.1
      X_new: [[100000002.5], [100000001]]
    output: {'probabilities': [[0.5502883851, 0.4497116149], [0.9731311313, 0.0268688687]], 'labels': [0, 0]}
  - label: variances as small as the least epsilon
    input:
      {X: [[1e-5], [5e-5], [9e-5], [2.3e-4]], y: [0, 0, 1, 1], epsilon: 1e-9, X_new: [[7e-5], [1.2e-4]]}
    output: {'probabilities': [[0.6972532761, 0.3027467239], [0.1152681078, 0.8847318922]], 'labels': [0, 1]}
  - label: fractional inputs
    input:
      X: [[0.24], [2.62], [-0.75], [0.41], [3.25], [-1.46]]
      y: [2, -1, -1, 2, -1, 2]
      epsilon: 0.1
      X_new: [[-2.82], [-2.85], [0.25]]
    output: {'probabilities': [[0.5247545287, 0.4752454713], [0.5376706637, 0.4623293363], [0.2995304254, 0.7004695746]], 'labels': [-1, -1, 2]}
    generated: true
  - label: integer and fractional inputs together
    input:
      X: [[0], [-1], [2], [2], [1], [-1], [1]]
      y: [3, 0, 3, 0, 3, 0, 3]
      epsilon: 0.1
      X_new: [[2.45], [-0.46]]
    output: {'probabilities': [[0.3563717478, 0.6436282522], [0.6925118552, 0.3074881448]], 'labels': [3, 0]}
    generated: true
  - label: fractional inputs
    input:
      X: [[-3.87], [0.12], [-0.75], [-1.09], [-3.18], [-0.53], [-0.01], [0.5]]
      y: [7, 3, 7, 3, 7, 7, 3, 3]
      epsilon: 0.01
      X_new: [[1.55], [0.55], [-1.19]]
    output: {'probabilities': [[0.5173339612, 0.4826660388], [0.8673828511, 0.1326171489], [0.3742086858, 0.6257913142]], 'labels': [3, 3, 7]}
    generated: true
  - label: fractional inputs
    input: {X: [[-1.1], [1.0], [0.5], [-0.5]], y: [4, 5, 4, 5], epsilon: 0.001, X_new: [[1.97], [1.84]]}
    output: {'probabilities': [[0.1886460855, 0.8113539145], [0.1988575737, 0.8011424263]], 'labels': [5, 5]}
    generated: true
  - label: fractional inputs
    input:
      X: [[3.1, 2.7, 3.1], [-0.4, -1.1, -0.8], [1.6, -0.8, -1.5], [-1.2, -1.9, 0.0], [5.2, -1.1, 2.1], [-0.5, 1.1, 0.5], [-1.5, 0.9, 1.7], [5.7, 0.7, 0.4], [2.0, 0.7, -2.1]]
      y: [-2, 6, 8, 6, -2, 6, -2, -2, 8]
      epsilon: 0.5
      X_new: [[1.23, -2.66, 2.85]]
    output: {'probabilities': [[0.9929203495, 0.0070796148, 3.57e-08]], 'labels': [-2]}
    generated: true
  - label: integer and fractional inputs together
    input:
      X: [[1, 0, 0], [-1, 2, 2], [-1, 1, 1], [-3, 2, 1], [3, 1, 0], [2, 4, 0], [-4, 0, 3], [0, -2, 2], [0, 1, 1], [2, 0, -1]]
      y: [2, 7, 7, 2, -2, 7, 2, -2, 2, -2]
      epsilon: 0.1
      X_new: [[-1.13, -1.82, -0.1], [-217.14, -174.07, 219.32]]
    output: {'probabilities': [[0.7879600879, 0.170821161, 0.0412187511], [1.0, 0.0, 0.0]], 'labels': [-2, -2]}
    generated: true
  - label: integer and fractional inputs together
    input:
      X: [[-1, 2], [3, -1], [3, -1], [2, -1], [-2, -1], [-2, -1], [1, 0], [-2, -1], [-1, 1], [1, -1], [0, 0], [-1, 0]]
      y: [-1, 8, 8, 8, -1, -2, -1, -2, -2, -1, -2, 8]
      epsilon: 0.01
      X_new: [[-2.51, -1.2], [-2.93, -93.91]]
    output: {'probabilities': [[0.677479632, 0.2425584276, 0.0799619404], [0.0, 1.0, 0.0]], 'labels': [-2, -1]}
    generated: true
  - label: fractional inputs
    input:
      X: [[-0.9], [1.2], [-2.0], [-1.0], [-3.3], [0.0]]
      y: [-2, -2, 1, 0, 0, 1]
      epsilon: 0.5
      X_new: [[2.41], [-0.73], [-2.32]]
    output: {'probabilities': [[0.8921901603, 0.0137124029, 0.0940974368], [0.3365669008, 0.2311116925, 0.4323214067], [0.0899124972, 0.5612368898, 0.348850613]], 'labels': [-2, 1, 0]}
    generated: true
  - label: fractional inputs
    input:
      X: [[1.13, -1.94], [-1.6, -0.44], [-0.52, -1.51], [1.25, 0.6], [0.72, -4.28], [3.23, 1.2], [0.79, 3.72], [1.86, 0.42], [-0.31, 1.07]]
      y: [7, 0, 2, 7, 2, 2, 7, 0, 2]
      epsilon: 0.5
      X_new: [[-2.67, -0.73], [-0.05, -2.86], [-0.45, 2.44]]
    output: {'probabilities': [[0.7138086069, 0.2861828891, 8.504e-06], [0.0042035497, 0.7829786542, 0.2128177961], [0.0330539193, 0.6180822893, 0.3488637914]], 'labels': [0, 2, 2]}
    generated: true
  - label: integer and fractional inputs together
    input:
      X: [[-1, 3, -1], [0, -1, 3], [-1, 0, 0], [-1, 1, -4], [-1, 1, 1], [1, 2, -1], [1, 1, 3], [-1, -2, -1], [0, -1, 0], [-2, 2, 2], [-1, 4, 1]]
      y: [-2, 5, -2, -2, 5, -2, 7, 7, 7, 5, 5]
      epsilon: 0.5
      X_new: [[2.82, -0.33, 1.08]]
    output: {'probabilities': [[0.0631276974, 0.0189129956, 0.9179593069]], 'labels': [7]}
    generated: true
  - label: fractional inputs
    input:
      X: [[-2.6, -1.46], [-2.04, 0.32], [1.42, -0.01], [-2.35, -0.23], [-4.32, -0.71], [-1.99, -0.58], [-2.27, -0.5], [0.49, 0.17], [-1.07, -0.77], [-0.4, 0.18]]
      y: [5, 5, 6, 1, 5, 5, 1, 6, 6, 6]
      epsilon: 0.001
      X_new: [[-0.6, 2.08]]
    output: {'probabilities': [[0.0, 0.9793704827, 0.0206295173]], 'labels': [5]}
    generated: true
  - label: fractional inputs
    input:
      X: [[0.8, -0.5], [3.7, -0.7], [1.5, -0.8], [0.4, -1.2], [2.1, 2.5], [2.8, -2.2], [1.2, 0.3], [2.3, -3.9]]
      y: [4, 4, 0, 0, -2, 0, 0, -2]
      epsilon: 0.01
      X_new: [[2.86, 2.31], [0.33, 0.04], [-2.5, 0.64], [100.89, -18.25]]
    output: {'probabilities': [[0.0275679337, 0.9724320663, 0.0], [0.0, 0.9998724054, 0.0001275946], [0.0, 1.0, 0.0], [0.0, 1.0, 0.0]], 'labels': [0, 0, 0, 0]}
    generated: true
  - label: 'new rows far from every class'
    input:
      X: [[-0.3], [-0.1], [-1.6], [-3.9], [-1.0], [1.5], [-1.0]]
      y: [-1, -1, 1, -1, 1, -1, -1]
      epsilon: 0.5
      X_new: [[-27.1], [4.1]]
    output: {'probabilities': [[1.0, 0.0], [0.9999999995, 5e-10]], 'labels': [-1, -1]}
    generated: true
  - label: 'fractions'
    input:
      X: [[-1.1], [1.29], [-1.39], [-1.56], [-3.72]]
      y: [8, -2, 8, 8, -2]
      epsilon: 0.1
      X_new: [[0.02], [0.03]]
    output: {'probabilities': [[0.9884379476, 0.0115620524], [0.9895174538, 0.0104825462]], 'labels': [-2, -2]}
    generated: true
  - label: 'integer training rows with fractional new rows'
    input:
      X: [[1, -3, -4], [3, -2, -2], [4, 0, 3]]
      y: [1, -2, 1]
      epsilon: 0.1
      X_new: [[0.8, -2.1, 0.8], [2.2, 0.1, 1.4]]
    output: {'probabilities': [[0.0, 1.0], [0.0, 1.0]], 'labels': [1, 1]}
    generated: true
  - label: 'integers'
    input:
      X: [[3, -2], [-3, 2], [0, -4], [2, -3], [4, -2], [0, 3], [3, 0], [2, 4]]
      y: [8, -2, -2, -2, -2, 8, -2, 1]
      epsilon: 0.1
      X_new: [[-1, 0]]
    output: {'probabilities': [[0.7906349356, 0.0, 0.2093650644]], 'labels': [-2]}
    generated: true
  - label: 'features with a large offset'
    input:
      X: [[10000002, 10000004], [10000002, 10000003], [10000002, 9999999]]
      y: [-2, -2, 1]
      epsilon: 0.1
      X_new: [[10000002, 10000000], [10000001, 10000002], [9999998, 9999998]]
    output: {'probabilities': [[3.9839e-06, 0.9999960161], [1.0, 0.0], [0.0, 1.0]], 'labels': [1, -2, 1]}
    generated: true
  - label: 'integers'
    input:
      X: [[-2, 2], [0, 4], [-2, 2], [1, 0], [-3, -3], [1, 2], [3, 2], [3, 2], [1, -1]]
      y: [0, 0, 0, 1, 0, 1, 1, 1, 1]
      epsilon: 0.01
      X_new: [[2, 3], [1, 1], [1, 3]]
    output: {'probabilities': [[0.0027908223, 0.9972091777], [0.0203596541, 0.9796403459], [0.0544049923, 0.9455950077]], 'labels': [1, 1, 1]}
    generated: true
  - label: 'features with a large offset'
    input:
      X: [[9999999], [10000002], [10000000], [10000004], [10000000], [9999999]]
      y: [-2, 8, -2, 8, 1, -2]
      epsilon: 0.1
      X_new: [[10000000], [9999997]]
    output: {'probabilities': [[0.4536056003, 0.5409390482, 0.0054553515], [0.9998682849, 0.0, 0.0001317151]], 'labels': [1, -2]}
    generated: true
  - label: 'features with a large offset'
    input:
      X: [[10000003, 10000003, 10000002], [10000000, 10000001, 9999997], [10000002, 10000003, 10000003], [10000002, 10000004, 10000001], [10000003, 10000003, 10000003], [9999997, 10000003, 9999999], [9999997, 10000000, 10000000], [9999999, 9999997, 9999997], [10000003, 9999998, 10000000]]
      y: [-1, 1, -1, 1, 1, -1, 1, -1, -1]
      epsilon: 0.1
      X_new: [[9999997, 10000002, 9999999]]
    output: {'probabilities': [[0.3749670051, 0.6250329949]], 'labels': [1]}
    generated: true
  - label: 'fractions'
    input:
      X: [[2.17], [-3.93], [-2.39]]
      y: [-2, -2, 1]
      epsilon: 0.1
      X_new: [[-1.21], [0.77], [-2.83]]
    output: {'probabilities': [[0.9954022314, 0.0045977686], [1.0, 0.0], [0.3072856326, 0.6927143674]], 'labels': [-2, -2, 1]}
    generated: true
  - label: 'integer training rows with fractional new rows'
    input:
      X: [[2, 0], [3, -3], [-3, -1], [1, 3], [-3, 0], [4, 0], [1, 0]]
      y: [-2, 8, 1, 1, 8, 8, 8]
      epsilon: 0.1
      X_new: [[-2.2, -0.3]]
    output: {'probabilities': [[0.0, 0.4184667382, 0.5815332618]], 'labels': [8]}
    generated: true
