title: Shrink an experiment's variance with earlier data
difficulty: medium
topic: Statistics
collection: Production and Experiments
order: 3506
related: [two-proportion-z-test, covariance-matrix]
statement: |
  In an A/B test, user $i$ had the value $x_i$ (`before`) ahead of the test and $y_i$ (`after`)
  during it. `treated[i]` is 1 for the treatment arm and 0 for the control. The method called CUPED
  removes the part of $y$ that $x$ predicts:

  $$\theta = \frac{\sum_i (x_i - \bar x)(y_i - \bar y)}{\sum_i (x_i - \bar x)^2}, \qquad
  z_i = y_i - \theta (x_i - \bar x) .$$

  These sums and means are over all the users of both arms. If all the $x_i$ are equal, take
  $\theta = 0$.

  The effect is the mean of $z$ in the treatment arm minus its mean in the control. Its standard
  error is $\sqrt{s_1^2 / n_1 + s_0^2 / n_0}$, where an arm has $n$ users, and $s^2$ is the variance
  of their $z$ with the divisor $n - 1$.

  Return `(effect, standard_error)`.
constraints:
  - Each arm has from 2 to 30 users.
  - '`before` may be in any unit, and so be tiny or lie far from zero. If its values are all equal, they are integers.'
function: cuped
parameters:
  before: ndarray
  after: ndarray
  treated: ndarray
starter: |
  import numpy as np


  def cuped(before, after, treated):
      """Return (effect, standard_error)."""
      ...
teaching:
  background: |
    Most of the spread in a metric comes from who the users are. The treatment cannot have changed
    the past, so subtracting what the past predicts keeps the effect, and multiplies the variance by
    about $1 - \rho^2$, where $\rho$ is the correlation of $x$ and $y$.
  approach: |
    $\theta$ is the slope of a least-squares line. Compare the arms on that line's residuals.
  steps: |
    1. Centre both metrics on their overall means, and find the slope.
    2. Adjust every user's value.
    3. Take each arm's mean and sample variance.
  pitfalls: |
    - Centring each arm on its own mean undoes the correction for a chance imbalance.
    - `np.cov` divides by $n - 1$, but `np.var` divides by $n$.
    - An epsilon in the denominator makes the answer depend on the unit.
  complexity: |
    Time and memory are $O(n)$.
generate: {cases: 12}
examples:
  - input: {before: [1, 3, 1, 3], after: [2, 6, 4, 10], treated: [0, 0, 1, 1]}
    output: [3.0, 0.7071]
    reasoning: |
      Here $\theta = 10 / 4$, so $z$ is $(4.5, 3.5)$ in the control and $(6.5, 7.5)$ under treatment.
      Each arm has the variance 0.5. Without the adjustment, the standard error would be 3.6056.
hidden:
  - label: no variation before the test
    input: {before: [3, 3, 3, 3, 3], after: [1, 4, 2, 8, 7], treated: [0, 1, 0, 1, 1]}
    output: [4.8333333333, 1.3017082793]
  - label: a tiny unit
    input: {before: [1e-14, 4e-14, 2e-14, 7e-14, 5e-14], after: [2, 6, 3, 12, 7], treated: [0, 1, 0, 1, 0]}
    output: [0.4020467836, 0.7121143782]
  - label: earlier values far from zero
    input: {before: [100000001, 100000004, 100000002, 100000008, 100000005], after: [2, 6, 3, 12, 7], treated: [1, 1, 0, 0, 0]}
    output: [0.25, 0.2522124325]
  - label: later values far from zero
    input: {before: [1, 4, 2, 8, 5], after: [100000002, 100000006, 100000001, 100000012, 100000007], treated: [0, 1, 0, 1, 1]}
    output: [0.3055555522, 1.293728937]
  - label: a past that predicts everything
    input: {before: [1, 2, 3, 6], after: [3, 5, 7, 13], treated: [1, 0, 0, 1]}
    output: [0.0, 0.0]
  - label: a negative correlation
    input: {before: [1, 2, 3, 4, 5, 6], after: [9.5, 7.2, 6.9, 3.1, 2.8, -0.4], treated: [1, 0, 1, 0, 0, 0]}
    output: [0.75, 0.6982120022]
  - label: a past that is constant within each arm
    input: {before: [0, 0, 1, 1, 1], after: [1, 2, 4, 6, 9], treated: [0, 0, 1, 1, 1]}
    output: [0.0, 1.5365907429]
  - label: conversions as zeros and ones
    input: {before: [0.2, 0.9, 0.4, 0.7, 0.1, 0.8], after: [0, 1, 0, 1, 1, 1], treated: [0, 0, 0, 1, 1, 1]}
    output: [0.6403242148, 0.2502861059]
  - label: no variation during the test
    input: {before: [1, 4, 2, 8], after: [3, 3, 3, 3], treated: [0, 1, 1, 0]}
    output: [0.0, 0.0]
  - label: 'fractions'
    input:
      before: [16.72, 8.66, 15.25, 0.04, 8.91, 14.43, 4.58, 18.91, 18.03]
      after: [-17.66, -11.9, -10.71, -0.22, -9.94, -14.9, -3.76, -19.24, -14.62]
      treated: [1, 1, 0, 1, 1, 1, 0, 1, 0]
    output: [-3.8045395036, 0.9048243507]
    generated: true
  - label: 'integers'
    input:
      before: [5, 1, 1, 9, 6, 8, 18, 11, 11, 5, 0, 7, 3, 10, 20, 13]
      after: [1, 3, 2, 7, 6, 7, 13, 6, 10, 6, -2, 6, 3, 6, 13, 8]
      treated: [1, 1, 0, 1, 0, 0, 1, 0, 1, 0, 1, 0, 0, 1, 1, 0]
    output: [-0.718625498, 0.8116093561]
    generated: true
  - label: 'integers'
    input:
      before: [20, 9, 17, 10, 13, 3, 13, 17, 10]
      after: [-3, -3, -8, -1, -4, -3, -7, -2, -4]
      treated: [0, 1, 1, 0, 1, 1, 1, 0, 1]
    output: [-3.3672774869, 0.760593921]
    generated: true
  - label: 'fractions'
    input:
      before: [5.79, 19.8, 1.18, 10.41, 7.2, 15.59, 16.54]
      after: [-6.88, -15.97, -3.66, -8.65, -7.91, -15.74, -17.57]
      treated: [0, 0, 1, 1, 1, 1, 0]
    output: [0.2367675557, 1.3598403097]
    generated: true
  - label: 'integers'
    input:
      before: [11, 11, 0, 4, 6, 18, 15, 3, 16, 3]
      after: [5, 2, -5, 2, 1, 6, 7, 3, 4, 4]
      treated: [0, 0, 1, 1, 0, 0, 1, 0, 1, 0]
    output: [-1.5316347311, 1.6304640289]
    generated: true
  - label: 'integers'
    input:
      before: [17, 18, 11, 2, 11, 14, 15, 13, 12, 2, 8, 20, 7, 8]
      after: [6, 8, 5, 0, 7, 2, 4, 8, 6, 3, 4, 11, 1, 2]
      treated: [0, 1, 1, 1, 0, 1, 0, 0, 1, 0, 0, 0, 0, 1]
    output: [-1.3287037037, 1.0413047114]
    generated: true
  - label: 'integers'
    input: {before: [4, 2, 8, 5, 11, 1, 11], after: [6, 5, 6, 4, 9, 1, 7], treated: [0, 1, 0, 1, 0, 1, 0]}
    output: [-0.6916666667, 1.2036414656]
    generated: true
  - label: 'fractions'
    input:
      before: [8.01, 0.61, 9.75, 7.81, 11.46, 17.95, 8.05]
      after: [11.43, 2.43, 15.22, 11.32, 16.32, 28.2, 12.94]
      treated: [1, 0, 1, 0, 1, 0, 1]
    output: [-0.787261835, 0.7383903936]
    generated: true
  - label: 'fractions'
    input:
      before: [14.0, 14.56, 3.39, 18.92, 19.03, 8.45, 3.37, 1.03, 2.65, 17.43, 19.82]
      after: [0.03, 1.16, 1.74, 4.98, 2.55, 0.87, 0.97, 4.38, 2.34, 1.67, 5.13]
      treated: [1, 0, 0, 1, 0, 1, 1, 1, 0, 0, 1]
    output: [0.8605758373, 0.9649867984]
    generated: true
  - label: 'integers'
    input:
      before: [10, 7, 5, 19, 20, 1, 17, 12]
      after: [9, 5, 4, 18, 20, 2, 14, 11]
      treated: [0, 0, 1, 0, 0, 0, 0, 1]
    output: [-0.2181455135, 0.5761414701]
    generated: true
  - label: 'integers'
    input:
      before: [18, 13, 12, 8, 9, 15, 13, 12, 17, 1, 1, 18, 12]
      after: [-8, -8, -6, -6, -7, -10, -10, -9, -9, -1, 0, -8, -9]
      treated: [1, 1, 0, 0, 1, 0, 1, 0, 0, 1, 1, 1, 1]
    output: [0.5586821384, 0.8631940374]
    generated: true
  - label: 'integers'
    input:
      before: [11, 13, 3, 9, 3, 18, 1, 16, 1]
      after: [13, 14, 3, 12, 0, 17, 4, 18, -1]
      treated: [0, 1, 1, 0, 0, 0, 0, 1, 1]
    output: [-0.538583815, 1.3876043979]
    generated: true
