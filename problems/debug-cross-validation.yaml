title: Cross-validation that is too good to be true
difficulty: medium
topic: Debugging
collection: Find the Bug
order: 3006
related: [k-fold-split, ridge-regression, standardize-features]
statement: |
  > Cross-validation says that we predict blood pressure very well, and on new patients we're
  > hopeless. As a check I replaced the features with random numbers, and the score was still good.
  > Each patient has several rows, in case that matters.

  The starter has three bugs. Fix them, so that `cross_validate(X, y, patients, folds, keep)` returns
  the mean squared error on each fold, from fold 0 up.

  - `patients[i]` is the id of row $i$'s patient, who belongs to the fold `patients[i] % folds`.
  - For each fold, the model standardises the features, keeps the `keep` that are most correlated
    with the target, and fits a ridge regression. The three helper functions do those steps rightly.
  - Nothing about a fold's own rows may play any part in making the model that predicts them.
constraints:
  - There are 2 or 3 folds, and each has at least 3 rows. There are at most 12 rows and 4 features.
  - In each training set, no feature or target is constant, and no two correlations are equally strong.
  - Values are within 20 of zero, and may be tiny, or integers.
function: cross_validate
parameters: {X: ndarray, y: ndarray, patients: ndarray, folds: int, keep: int}
starter: |
  import numpy as np


  def scaler(X):
      """Return a function that standardises rows with the statistics of X."""
      mean, spread = X.mean(axis=0), X.std(axis=0)
      return lambda rows: (rows - mean) / spread


  def best_features(X, y, keep):
      strength = [abs(np.corrcoef(column, y)[0, 1]) for column in X.T]
      return np.argsort(strength)[-keep:]


  def ridge(X, y):
      """Return a function that predicts, with a penalty of 1 on all but the intercept."""
      centre = X.mean(axis=0)
      X = X - centre
      w = np.linalg.solve(X.T @ X + np.eye(X.shape[1]), X.T @ y)
      return lambda rows: (rows - centre) @ w + y.mean()


  def cross_validate(X, y, patients, folds, keep):
      fold_of = np.arange(len(patients)) % folds
      errors = []
      for fold in range(folds):
          train, test = fold_of != fold, fold_of == fold
          Z = scaler(X)(X)
          Z = Z[:, best_features(Z, y, keep)]
          predict = ridge(Z[train], y[train])
          errors.append(np.mean((predict(Z[test]) - y[test]) ** 2))
      return errors
all_or_nothing: true
bugs:
  - code: |
      np.arange(len(patients)) % folds
    fix: |
      patients % folds
    hint: |
      Rows of one patient lie on both sides of your split.
  - code: |
      best_features(Z, y, keep)
    fix: |
      best_features(Z[train], y[train], keep)
    hint: |
      The held-out targets help to decide which features are kept.
  - code: |
      scaler(X)(X)
    fix: |
      scaler(X[train])(X)
    hint: |
      The held-out rows help to set the scale of the features.
teaching:
  background: |
    A held-out score is honest only if the held-out rows stand in for data that does not exist yet.
    Anything that is computed from data is part of the model, whether or not it is called `fit`.
  approach: |
    For each line, ask which rows it reads, and whether you would have them on the day of
    deployment. Then ask what else is the same on both sides of the split.
  pitfalls: |
    - The held-out rows are scaled with the training rows' statistics, and not with their own.
    - Different folds may well keep different features.
ruled_out:
  offset: The constraints keep every value within 20.
  mixed: Standardising makes floats of everything.
generate: {cases: 19}
examples:
  - input: {X: [[-1], [0], [1], [1], [2], [3]], y: [-1, 0, 1, 5, 6, 7], patients: [0, 0, 0, 1, 1, 1], folds: 2, keep: 1}
    output: [20.2917, 20.2917]
    reasoning: |
      Each patient is predicted from the other alone, with a slope of $3/4$. The errors are 4.75, 4.5
      and 4.25 in size, so the honest score is poor.
hidden:
  - label: features in tiny units
    input: {X: [[1e-20], [3e-20], [0], [2e-20], [5e-20], [-1e-20]], y: [1, 2, 0, 4, 3, -2], patients: [0, 2, 0, 1, 1, 3], folds: 2, keep: 1}
    output: [0.0868055556, 3.581420068]
  - label: patients whose ids have gaps
    input:
      X: [[1, 4], [2, 1], [0, 3], [5, 2], [3, 7], [4, 0], [6, 1]]
      y: [3, 1, 4, 0, 9, 2, 6]
      patients: [10, 2, 7, 7, 4, 13, 10]
      folds: 2
      keep: 1
    output: [20.7008928571, 5.3969352617]
  - label: a patient with equal rows
    input: {X: [[1], [1], [4], [-2], [3], [0], [0]], y: [2, 2, 1, -3, 5, 1, 1], patients: [4, 4, 2, 0, 1, 7, 7], folds: 2, keep: 1}
    output: [6.1111111111, 4.6411111111]
  - label: 'some features kept'
    input:
      X: [[0.9, -4.0, -1.8, -4.8], [1.5, -4.9, 3.8, 1.9], [4.7, 2.3, 0.3, 2.6], [4.4, 0.5, -1.5, 1.8], [2.6, 4.5, 4.3, -0.8], [4.2, 4.2, -4.0, 1.3], [2.2, -2.0, 2.4, 4.0], [4.7, 0.0, 4.7, 0.1]]
      y: [4.1, -3.1, -2.2, 4.7, -0.0, 4.4, -1.1, 3.5]
      patients: [2, 1, 2, 1, 0, 1, 2, 3]
      folds: 2
      keep: 1
    output: [23.2856898183, 16.7539307633]
    generated: true
  - label: 'some features kept'
    input:
      X: [[0.0, 4.0], [3.7, -1.4], [4.3, 4.1], [-0.8, 3.8], [-3.4, -3.2], [-2.7, -3.2], [-3.3, 0.1], [-1.4, 0.1]]
      y: [0.6, 5.0, -0.5, -0.9, 0.3, 4.1, -1.4, 0.9]
      patients: [0, 4, 5, 1, 5, 1, 2, 4]
      folds: 2
      keep: 1
    output: [4.8937707871, 12.5557479555]
    generated: true
  - label: 'some features kept'
    input:
      X: [[0.4, 0.5, -1.0, 3.6], [-2.7, -3.5, 4.3, -1.1], [-4.8, 2.8, -3.4, 4.6], [-4.6, 2.8, 3.2, -2.3], [0.9, 4.2, -1.1, 2.9], [-0.7, 2.3, 0.8, 4.6], [-3.7, -1.3, -4.6, -0.1]]
      y: [-2.4, 1.7, 2.8, 3.6, -0.8, 3.3, 0.7]
      patients: [4, 4, 3, 1, 2, 5, 4]
      folds: 2
      keep: 2
    output: [13.6115001606, 15.6619819299]
    generated: true
  - label: 'some features kept'
    input:
      X: [[3.3, -2.4, 4.4], [-4.7, 1.4, -2.4], [-2.3, -3.4, -2.1], [3.7, 4.6, 3.5], [-1.3, 3.4, -1.6], [-1.1, -2.5, -2.5], [-2.2, 4.4, 3.2]]
      y: [4.4, 3.4, -4.9, -2.1, 2.0, -1.9, 2.7]
      patients: [0, 5, 3, 0, 0, 2, 3]
      folds: 2
      keep: 1
    output: [18.1527406759, 12.6984419634]
    generated: true
  - label: 'some features kept'
    input:
      X: [[-3.4, 3.0, -3.6, 1.2], [-3.7, -5.0, 3.7, -2.9], [-2.8, 4.8, 3.7, -2.1], [4.6, 0.4, 1.8, -3.0], [4.4, 1.9, 4.7, 3.9], [-2.0, -1.4, -3.3, -3.5], [-4.3, -2.0, 1.0, -5.0], [1.8, -1.6, -1.9, 3.2], [-0.2, -1.8, -0.2, 2.0], [-4.4, 4.8, -4.8, 2.5]]
      y: [3.4, -4.8, 2.9, -1.3, 0.8, -4.9, -4.5, -3.2, 4.6, -3.0]
      patients: [1, 2, 5, 6, 8, 0, 4, 3, 1, 2]
      folds: 3
      keep: 3
    output: [12.5636785316, 34.1020370991, 21.4039491802]
    generated: true
  - label: 'some features kept'
    input:
      X: [[-3.1, 0.5, 3.1], [-2.3, 3.0, 1.9], [3.4, -1.6, -4.1], [3.0, 3.0, -0.5], [-4.1, -3.0, 1.3], [-2.1, 4.5, 0.9], [-3.0, 1.6, -1.4]]
      y: [4.3, 4.1, 0.1, 1.4, 2.0, 3.1, 4.8]
      patients: [3, 0, 1, 3, 0, 5, 4]
      folds: 2
      keep: 2
    output: [2.6493903149, 15.1692777516]
    generated: true
  - label: 'every feature kept'
    input:
      X: [[0.8, -1.0], [4.8, -4.5], [3.6, -2.1], [-3.6, -3.8], [-1.9, 3.2], [-3.2, 0.8], [1.4, -1.3], [0.5, -4.4], [-4.4, -2.9], [1.8, -0.7]]
      y: [-1.9, 0.9, -0.5, -2.0, 2.9, 2.0, -2.6, 0.7, 0.3, 3.8]
      patients: [2, 0, 7, 1, 0, 5, 1, 5, 7, 6]
      folds: 3
      keep: 2
    output: [11.4200577056, 6.3436214509, 3.3303431585]
    generated: true
  - label: 'some features kept'
    input:
      X: [[-0.5, -0.1, -3.1], [3.3, -4.1, -2.7], [-4.8, -2.3, -0.9], [4.0, -1.2, -3.9], [-2.4, 4.9, -4.4], [1.2, -1.2, 1.6]]
      y: [-1.6, 1.9, -0.0, 1.5, 4.0, 0.8]
      patients: [1, 0, 5, 0, 1, 4]
      folds: 2
      keep: 2
    output: [5.4317654838, 5.5668029168]
    generated: true
  - label: 'some features kept'
    input:
      X: [[0.1, 4.2, 0.9, 2.7], [-1.2, 2.5, -4.0, -2.1], [1.7, 2.3, -0.8, -4.1], [-2.3, -2.9, -2.2, 3.1], [-3.0, 3.9, 3.8, -4.5], [-1.2, -0.1, -4.8, -0.8], [4.1, -3.9, 1.0, -3.8], [0.8, 4.0, -3.0, -4.9], [-4.2, 0.4, -4.8, -4.2], [-0.0, 4.2, -0.8, -1.0], [1.4, -4.1, 0.8, -3.3], [1.1, 4.6, -4.5, 0.6]]
      y: [1.1, -3.5, -2.3, 4.9, 5.0, -3.8, 2.1, 4.5, -2.6, 1.1, -4.6, -1.3]
      patients: [7, 8, 0, 0, 4, 8, 0, 8, 1, 6, 7, 2]
      folds: 3
      keep: 3
    output: [49.0861095402, 13.8550524683, 15.8708826946]
    generated: true
  - label: 'some features kept'
    input:
      X: [[-4.6, 3.6, 1.0], [-1.2, -2.2, 1.7], [-0.4, 1.9, 1.6], [-3.7, 2.7, 4.8], [4.7, 1.1, -4.6], [-5.0, -3.7, 4.4], [-2.0, -1.3, 4.0]]
      y: [-1.9, 0.5, -0.6, -4.4, 0.8, 3.4, -3.4]
      patients: [1, 5, 1, 2, 0, 2, 5]
      folds: 2
      keep: 2
    output: [33.189616458, 4.9057837006]
    generated: true
  - label: 'every feature kept'
    input:
      X: [[3.3, -4.4, -4.6, 3.8], [1.0, 2.8, -1.7, 0.9], [-3.0, -2.7, -2.1, -5.0], [-4.2, 1.5, -0.9, 0.5], [4.3, -4.2, -2.5, 2.6], [0.1, -4.7, 0.6, -3.9], [-3.9, -2.1, -4.3, -4.8], [1.8, -2.9, 4.3, -4.5], [-1.2, 2.1, -0.8, 0.7], [-3.0, 1.7, -1.6, -1.9], [-4.8, -0.9, 4.2, -3.7], [2.1, -4.9, -0.4, -0.1]]
      y: [1.8, -3.1, 0.1, 4.9, 2.7, -0.8, -1.2, -1.1, 4.9, -5.0, 3.6, 4.7]
      patients: [0, 2, 0, 6, 7, 5, 7, 1, 1, 6, 2, 8]
      folds: 3
      keep: 4
    output: [8.8685162706, 7.4124171839, 8.9880813047]
    generated: true
  - label: 'every feature kept'
    input:
      X: [[-4.3, 1.9, -1.6], [-1.0, 3.4, -4.8], [-4.4, 4.2, 0.1], [-4.1, 4.9, 4.5], [-3.9, -0.8, -3.6], [-1.9, 1.2, -3.4], [2.0, -4.5, -3.3], [3.2, -1.0, -0.8], [1.0, -0.2, -1.2], [-4.7, 2.3, 4.7], [4.8, 1.6, -1.4]]
      y: [-1.4, 1.9, 1.7, -3.9, -2.7, -1.4, 0.1, 3.1, 0.0, -4.7, 3.2]
      patients: [4, 3, 8, 0, 4, 8, 3, 7, 7, 0, 2]
      folds: 3
      keep: 3
    output: [43.8787962766, 2.2777662611, 5.609139177]
    generated: true
  - label: 'every feature kept'
    input:
      X: [[-4.2, 2.9, 3.9], [-2.4, -0.5, -0.6], [-3.6, 3.8, -1.4], [-2.7, 4.0, 0.5], [4.8, 1.7, 3.9], [1.4, 1.6, -1.5], [0.9, 1.3, -2.4], [-0.5, 1.1, 4.9], [-0.6, 2.3, 0.4]]
      y: [-2.1, -3.2, -1.4, -1.3, -2.4, -2.2, 3.9, 0.8, 0.5]
      patients: [6, 7, 2, 2, 0, 8, 6, 7, 1]
      folds: 3
      keep: 3
    output: [18.7664029724, 11.8376339973, 9.7791445995]
    generated: true
  - label: 'some features kept'
    input:
      X: [[-2.8, 4.0, -1.4, -2.4], [3.0, 1.3, -3.5, 0.5], [1.6, -3.4, 1.5, -3.8], [-1.6, -4.2, -3.0, 4.8], [-1.0, 4.9, -0.6, 1.1], [3.7, 1.9, -3.9, 0.9], [1.3, -3.2, -4.1, 3.7]]
      y: [0.1, -3.1, -0.5, -2.8, 3.0, 0.0, -4.0]
      patients: [2, 2, 4, 5, 3, 3, 4]
      folds: 2
      keep: 2
    output: [6.5097121232, 11.8652728948]
    generated: true
  - label: 'some features kept'
    input:
      X: [[-2.2, -2.4], [-2.7, 3.6], [3.7, 3.0], [-2.8, 4.2], [0.1, -2.7], [-0.4, -0.8]]
      y: [-4.2, 0.6, -1.4, 0.7, 4.3, 1.5]
      patients: [1, 0, 3, 5, 0, 0]
      folds: 2
      keep: 1
    output: [28.7021005598, 19.5726474003]
    generated: true
  - label: 'some features kept'
    input:
      X: [[3.1, 1.7, -4.7], [-0.4, 1.3, -2.0], [-2.8, -1.9, -2.4], [2.9, -1.5, -0.8], [1.4, 4.5, -2.1], [-4.6, 4.7, 3.3], [2.9, 0.2, -2.7], [-3.5, -2.0, -0.4], [-4.3, 2.0, 2.3], [-4.9, 3.4, -0.1], [4.2, -0.2, 3.0]]
      y: [-0.5, 1.1, -0.0, -4.8, -3.6, -2.7, -0.9, -1.3, 0.4, 1.6, -1.0]
      patients: [5, 0, 1, 5, 2, 0, 4, 3, 7, 3, 7]
      folds: 3
      keep: 2
    output: [3.872042407, 11.4426961798, 10.7719535706]
    generated: true
  - label: 'some features kept'
    input:
      X: [[3.8, 1.4, -1.9], [-4.2, 4.4, -0.3], [5.0, -3.6, 3.1], [3.1, 4.2, -4.8], [-1.3, -4.5, 2.5], [-1.5, 4.6, -1.3], [2.7, 3.7, -2.6], [0.6, 4.6, 0.3], [-1.4, -2.3, 2.9], [-3.1, 1.0, 0.6], [0.5, -3.7, 1.6], [4.2, -1.8, -1.7]]
      y: [4.1, 0.8, -2.3, -4.9, 2.5, -1.5, -0.3, -2.3, 1.3, 2.3, -1.9, -4.2]
      patients: [8, 4, 6, 1, 1, 8, 6, 0, 5, 6, 1, 5]
      folds: 3
      keep: 2
    output: [5.1660202081, 5.9853390441, 13.2860538519]
    generated: true
  - label: 'every feature kept'
    input:
      X: [[3.7, 4.4], [-2.7, -2.6], [2.3, 0.8], [-3.0, 1.8], [3.7, 3.4], [-2.8, -2.0], [-4.9, 4.8], [-2.8, 2.3]]
      y: [0.4, 0.9, 0.3, 3.3, 1.0, -2.0, -3.9, -0.2]
      patients: [3, 3, 4, 3, 0, 2, 0, 1]
      folds: 2
      keep: 2
    output: [10.5618422168, 10.5613289741]
    generated: true
  - label: 'some features kept'
    input:
      X: [[2.7, 4.0, -4.8, 1.2], [3.8, 4.2, -3.9, -0.4], [3.7, -4.3, -4.0, -4.8], [0.8, -0.8, 3.5, -0.6], [4.9, 0.7, 0.0, -3.4], [1.4, -0.9, 2.7, 0.8], [-3.9, -2.9, -3.1, -3.7]]
      y: [-0.1, 0.5, -0.4, 4.6, 4.1, 0.9, 0.2]
      patients: [1, 3, 2, 5, 5, 4, 2]
      folds: 2
      keep: 1
    output: [34.4806839773, 7.7375219968]
    generated: true
