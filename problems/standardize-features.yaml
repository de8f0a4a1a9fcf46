title: Standardize features
difficulty: easy
topic: Statistics
collection: Linear Algebra and Statistics
order: 202
related: [covariance-matrix, running-variance]
statement: |
  `X` has a row for each of $n$ samples and a column for each feature. Shift and scale each column
  to a mean of 0 and a standard deviation of 1:

  $$Z_{ij} = \frac{X_{ij} - \mu_j}{\sigma_j}, \qquad \sigma_j = \sqrt{\frac{1}{n} \sum_{i=1}^{n} (X_{ij} - \mu_j)^2},$$

  where $\mu_j$ is the mean of column $j$. This is the population standard deviation: it divides by
  $n$ (`ddof=0`). Add no epsilon to it.

  A column whose values are all equal becomes all zeros. Take care: for a column such as
  `[0.1, 0.1, 0.1]`, the computed $\sigma_j$ may be tiny and not exactly 0.

  Return $Z$ as an array or list of lists with the shape of `X`. Rounding to 4 decimals is optional.
constraints:
  - '`X` is an $n \times d$ array, with $1 \le n \le 200$ and $1 \le d \le 10$. It may hold integers.'
  - No number is over $10^4$ in size.
  - A column may be in any unit, however small. Unless it is constant, its $\sigma_j$ is at least
    $10^{-10}$ times its largest value in size.
function: standardize
parameters:
  X: ndarray
forbid: [sklearn, scipy.stats.zscore]
starter: |
  import numpy as np


  def standardize(X):
      """Return X with each column at mean 0 and standard deviation 1, or all 0 if constant."""
      ...
teaching:
  background: |
    A feature in grams has numbers a thousand times those of the same feature in kilograms.
    Distances, penalties and gradient steps would all feel that. A standard score has no unit: it
    counts standard deviations from the mean.
  approach: |
    Each column is treated alone, so reduce over the rows (`axis=0`) and let broadcasting apply the
    results to every row. A constant column has no spread to divide by, and needs its own rule.
  steps: |
    1. Find each column's mean and standard deviation.
    2. Note which columns are constant.
    3. Subtract the mean from each of the others, and divide by the standard deviation.
    4. Fill the constant columns with zeros.
  pitfalls: |
    - `np.std` divides by $n$, but `statistics.stdev` and pandas divide by $n - 1$.
    - An epsilon in the denominator distorts a feature whose values are all small.
    - A column is constant when its least and greatest values are equal. That test needs no sums.
    - Writing the result back into an integer array drops its fractions.
  complexity: |
    Time is $O(nd)$, and the answer takes $O(nd)$ memory.
generate: {cases: 22, seed: 2}
examples:
  - input: {X: [[1, 10, 5], [1, 20, 5], [5, 30, 5], [5, 60, 5]]}
    output: [[-1.0, -1.069, 0.0], [-1.0, -0.5345, 0.0], [1.0, 0.0, 0.0], [1.0, 1.6036, 0.0]]
    reasoning: |
      The first column has mean 3 and $\sigma = 2$. The second has mean 30 and deviations -20, -10, 0
      and 30, so $\sigma = \sqrt{1400 / 4} = 18.7083$. The third is constant, and becomes zeros.
hidden:
  - label: one sample
    input: {X: [[3.5, -2.0, 0.0]]}
    output: [[0.0, 0.0, 0.0]]
  - label: two samples
    input: {X: [[1, 9], [4, -3]]}
    output: [[-1.0, 1.0], [1.0, -1.0]]
  - label: one feature of integers
    input: {X: [[2], [3], [7], [11], [-4]]}
    output: [[-0.3574356619], [-0.1588602942], [0.6354411766], [1.4297426474], [-1.548887868]]
  - label: constant columns beside one that varies
    input: {X: [[0.0, 1.5, -7.0], [0.0, 2.5, -7.0], [0.0, 6.0, -7.0]]}
    output: [[0.0, -0.9502552681, 0.0], [0.0, -0.4319342128, 0.0], [0.0, 1.3821894809, 0.0]]
  - label: constant columns whose computed mean is slightly off
    input: {X: [[0.1, 1.0, 0.7], [0.1, 2.0, 0.7], [0.1, 4.0, 0.7]]}
    output: [[0.0, -1.0690449676, 0.0], [0.0, -0.2672612419, 0.0], [0.0, 1.3363062096, 0.0]]
  - label: a tiny spread
    input: {X: [[0.00001, 900.0], [0.00002, -300.0], [0.00006, 4500.0]]}
    output: [[-0.9258200998, -0.3922322703], [-0.4629100499, -0.9805806757], [1.3887301497, 1.372812946]]
  - label: a small spread around a large mean
    input: {X: [[9000.1], [9000.4], [9000.2], [9000.9]]}
    output: [[-0.9733285268], [0.0], [-0.6488856845], [1.6222142113]]
  - label: a column whose ends agree
    input: {X: [[2, 0], [2, 5], [8, 1], [2, 0]]}
    output: [[-0.5773502692, -0.7276068751], [-0.5773502692, 1.6977493753], [1.7320508076, -0.242535625], [-0.5773502692, -0.7276068751]]
  - label: a square of integers
    input: {X: [[1, 20, -3], [4, 50, 0], [2, 90, 8]]}
    output: [[-1.0690449676, -1.1624763874, -1.0051414221], [1.3363062096, -0.1162476387, -0.3589790793], [-0.2672612419, 1.2787240262, 1.3641205014]]
  - label: a tiny spread around a large mean
    input: {X: [[9000.0001], [9000.0004], [9000.0002], [9000.0009]]}
    output: [[-0.9733285325], [0.0], [-0.6488856864], [1.6222142071]]
  - label: a column in a tiny unit
    input: {X: [[1e-14, 3.0], [2e-14, 1.0], [6e-14, 8.5]]}
    output: [[-0.9258200998, -0.3679118319], [-0.4629100499, -0.9986178293], [1.3887301497, 1.3665296612]]
  - label: fractional inputs
    input: {X: [[-7.46], [-43.63], [-24.78], [4.34]]}
    output: [[0.5752720775], [-1.4211386725], [-0.3807089618], [1.2265755569]]
    generated: true
  - label: integer inputs
    input: {X: [[-6], [-7], [-6]]}
    output: [[0.7071067812], [-1.4142135624], [0.7071067812]]
    generated: true
  - label: fractional inputs
    input: {X: [[-12.98, -47.27], [-13.05, -20.27], [51.79, -58.21], [-0.48, 25.27]]}
    output: [[-0.7215964548, -0.6878148001], [-0.724213644, 0.1506050465], [1.7000513367, -1.0275301009], [-0.2542412379, 1.5647398545]]
    generated: true
  - label: fractional inputs
    input: {X: [[15.1], [18.1], [-45.8], [47.7]]}
    output: [[0.1860988999], [0.2743671528], [-1.6057466345], [1.1452805817]]
    generated: true
  - label: fractional inputs
    input:
      X: [[11.8, -10.7, -0.2], [11.8, -10.6, -2.2], [11.8, -9.7, -2.0], [11.8, -9.4, -1.5], [11.8, -10.8, -0.2], [11.8, -10.0, -2.4], [11.8, -10.4, -2.8]]
    output: [[0.0, -0.9471191036, 1.4644585859], [0.0, -0.7462150513, -0.6064929497], [0.0, 1.0619214192, -0.3993977961], [0.0, 1.664633576, 0.1183400877], [0.0, -1.1480231559, 1.4644585859], [0.0, 0.4592092623, -0.8135881033], [0.0, -0.3444069468, -1.2277784104]]
    generated: true
  - label: fractional inputs
    input:
      X: [[10, -3, -0.0007, 15], [10, -3, -0.0007, 10], [10, -3, -0.0007, 17], [10, -3, -0.0007, 17], [10, -3, -0.0007, 20], [10, -3, -0.0007, 22], [10, -3, -0.0007, 15]]
    output: [[0.0, 0.0, 0.0, -0.4389477865], [0.0, 0.0, 0.0, -1.8355998343], [0.0, 0.0, 0.0, 0.1197130327], [0.0, 0.0, 0.0, 0.1197130327], [0.0, 0.0, 0.0, 0.9577042614], [0.0, 0.0, 0.0, 1.5163650805], [0.0, 0.0, 0.0, -0.4389477865]]
    generated: true
  - label: integer inputs
    input: {X: [[6, 2, 3, 3], [6, 26, -11, 3], [6, 4, -33, 3], [6, 30, -23, 3], [6, -24, -50, 3]]}
    output: [[0.0, -0.2885524768, 1.420759991, 0.0], [0.0, 0.9481009952, 0.6498049571, 0.0], [0.0, -0.1854980208, -0.5616958104, 0.0], [0.0, 1.1542099072, -0.0110136433, 0.0], [0.0, -1.6282604047, -1.4978554944, 0.0]]
    generated: true
  - label: fractional inputs
    input:
      X: [[-14.9, -31.9, 7.0, -16.1], [-14.9, 23.2, 9.9, -16.1], [-14.9, 22.7, 14.5, -16.1], [-14.9, -19.9, 7.8, -16.1]]
    output: [[0.0, -1.2272417276, -0.9612406048, 0.0], [0.0, 0.9953061505, 0.0343300216, 0.0], [0.0, 0.9751378395, 1.6135110152, 0.0], [0.0, -0.7432022623, -0.686600432, 0.0]]
    generated: true
  - label: fractional inputs
    input:
      X: [[-9.24, 16.81, 14.87], [-9.4, 45.07, 14.87], [-11.45, 11.61, 14.87], [-9.35, -27.84, 14.87], [-8.2, -13.59, 14.87], [-8.7, -9.88, 14.87]]
    output: [[0.1480391314, 0.5489322318, 0.0], [-0.0098692754, 1.7319132843, 0.0], [-2.0330707374, 0.3312570204, 0.0], [0.0394771017, -1.3201443428, 0.0], [1.1744437755, -0.7236305424, 0.0], [0.6809800043, -0.5683276512, 0.0]]
    generated: true
  - label: integer inputs
    input:
      X: [[-1, 20, -4, -8], [-1, 20, -4, -8], [-1, 20, 0, -10], [-1, 20, -9, -10], [-1, 20, -9, -11], [-1, 20, -8, -12], [-1, 20, -6, -7]]
    output: [[0.0, 0.0, 0.5607231762, 0.8512565308], [0.0, 0.0, 0.5607231762, 0.8512565308], [0.0, 0.0, 1.8690772541, -0.3405026123], [0.0, 0.0, -1.0747194211, -0.3405026123], [0.0, 0.0, -1.0747194211, -0.9363821838], [0.0, 0.0, -0.7476309016, -1.5322617554], [0.0, 0.0, -0.0934538627, 1.4471361023]]
    generated: true
  - label: fractional inputs
    input:
      X: [[-0.000145, 12.39, -17.47, 0.001825], [-8.3e-05, 12.39, -17.47, 0.000598], [-0.000314, 12.39, -17.47, -0.001165], [-0.000322, 12.39, -17.47, -0.001972], [-0.000122, 12.39, -17.47, -0.006032], [-0.000145, 12.39, -17.47, -0.001639]]
    output: [[0.4632314674, 0.0, 0.0, 1.3103573665], [1.123469421, 0.0, 0.0, 0.8114253296], [-1.336449406, 0.0, 0.0, 0.0945409116], [-1.4216414, 0.0, 0.0, -0.2336075429], [0.7081584502, 0.0, 0.0, -1.884515505], [0.4632314674, 0.0, 0.0, -0.0982005598]]
    generated: true
  - label: fractional inputs
    input:
      X: [[-0.00143, -13.4, 7.3], [-0.00143, 25.2, 7.3], [-0.00143, 14.7, 7.3], [-0.00143, 43.1, 7.3], [-0.00143, 16.2, 7.3], [-0.00143, 39.2, 7.3]]
    output: [[0.0, -1.8372063626, 0.0], [0.0, 0.2343466733, 0.0], [0.0, -0.3291586862, 0.0], [0.0, 1.1949891434, 0.0], [0.0, -0.2486579205, 0.0], [0.0, 0.9856871527, 0.0]]
    generated: true
  - label: 'a tiny spread around a large mean'
    input: {X: [[8999.9995], [8999.9985], [9000.0021]]}
    output: [[-0.3514998192], [-1.0105619821], [1.3620618038]]
    generated: true
  - label: 'a tiny spread'
    input: {X: [[-0.00085], [-0.00012], [-0.00057], [-0.00071], [0.00014]]}
    output: [[-1.1479193455], [0.8099804727], [-0.3969440727], [-0.7724317091], [1.5073146546]]
    generated: true
  - label: 'fractions'
    input: {X: [[7.5, -0.5], [1.5, 1.9], [7.4, -0.6]]}
    output: [[0.7248562264, -0.6634002062], [-1.414063786, 1.4133308741], [0.6892075596, -0.7499306679]]
    generated: true
  - label: 'integers'
    input: {X: [[4, -1, 4], [4, -6, -2], [2, -5, 0], [1, 4, -2], [9, 7, -4], [-5, 1, 4]]}
    output: [[0.3577178851, -0.2165063509, 1.3093073414], [0.3577178851, -1.2990381057, -0.6546536707], [-0.119239295, -1.0825317547, 0.0], [-0.3577178851, 0.8660254038, -0.6546536707], [1.5501108354, 1.5155444566, -1.3093073414], [-1.7885894254, 0.2165063509, 1.3093073414]]
    generated: true
  - label: 'a constant column of fractions'
    input: {X: [[0.1, -3.2], [0.1, 1.8], [0.1, -1.4], [0.1, -4.7], [0.1, 5.4]]}
    output: [[0.0, -0.7662852253], [0.0, 0.6119256115], [0.0, -0.270129324], [0.0, -1.1797484763], [0.0, 1.604237414]]
    generated: true
  - label: 'integers'
    input: {X: [[3, 0, 1]]}
    output: [[0.0, 0.0, 0.0]]
    generated: true
  - label: 'fractions'
    input: {X: [[-0.4, 7.7, 8.4], [-3.2, 4.0, 1.1], [5.4, 8.1, -2.5], [5.1, 0.1, 8.7], [0.9, -1.3, -1.8]]}
    output: [[-0.5952417142, 1.0387149403, 1.1553518429], [-1.4455870201, 0.0730754229, -0.3453720811], [1.1661878482, 1.1431084016, -1.0854551121], [1.0750794225, -0.9447608251, 1.2170254288], [-0.2004385364, -1.3101379397, -0.9415500783]]
    generated: true
  - label: 'a constant column of fractions'
    input: {X: [[-2.1, -8.1, 8.8, -5.6], [-2.1, -1.2, 0.1, 1.9]]}
    output: [[0.0, -1.0, 1.0, -1.0], [0.0, 1.0, -1.0, 1.0]]
    generated: true
  - label: 'a tiny spread'
    input:
      X: [[0.00066, -0.00071], [0.00028, 0.00054], [-0.00098, -0.0006], [-0.00025, 0.00041], [-0.00091, -0.00012]]
    output: [[1.3963981454, -1.2078192553], [0.8068078173, 1.2510961667], [-1.1481495862, -0.9914346982], [-0.0155155349, 0.9953689628], [-1.0395408416, -0.0472111761]]
    generated: true
  - label: 'fractions'
    input: {X: [[6.6, 6.5, -1.6], [4.8, -8.7, 5.8], [8.6, -8.7, -8.7], [9.0, 1.8, 3.3], [5.7, 3.4, -8.4]]}
    output: [[-0.2090023518, 1.2021974083, 0.0541040958], [-1.3154853909, -1.1896089538, 1.3052613117], [1.0204232472, -1.1896089538, -1.1463305302], [1.266308367, 0.4626257043, 0.8825730631], [-0.7622438714, 0.714394795, -1.0956079404]]
    generated: true
