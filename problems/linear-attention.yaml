title: Linear attention
difficulty: medium
topic: Attention
collection: Attention and Transformers
order: 1307
related: [scaled-dot-product-attention, sliding-window-attention]
statement: |
  Write `linear_attention(Q, K, V, eps, causal)`. Row $i$ of `Q`, `K` and `V` holds the query, the
  key and the value of position $i$.

  There is no softmax, and no division by $\sqrt{d}$. A feature map $\phi$ makes each entry of the
  queries and keys positive: $\phi(x) = x + 1$ for $x > 0$, and $\phi(x) = e^x$ otherwise. Position
  $i$ gives position $j$ the weight $w_{i,j} = \phi(Q_i) \cdot \phi(K_j)$, and its result is

  $$y_i = \frac{\sum_j w_{i,j} V_j}{\text{eps} + \sum_j w_{i,j}} .$$

  If `causal` is true, both sums run over $j \le i$. Otherwise they run over all positions.

  Return the rows $y_i$ as an array or a list of lists with the shape of `V`. Do not form the
  $n \times n$ matrix of weights: one hidden case has $n = 3000$, and your function may hold at most
  8 MB at once.
constraints:
  - '`Q` and `K` are NumPy arrays of shape $(n, d)$, and `V` is one of shape $(n, d_v)$.'
  - $n$ is from 1 to 6, except in the long case. $d$ and $d_v$ are from 1 to 3.
  - The entries are integers or floats from $-10$ to 1,000, and `eps` is an integer or a float from
    0 to 1.
function: linear_attention
parameters: {Q: ndarray, K: ndarray, V: ndarray, eps: float, causal: bool}
starter: |
  import numpy as np


  def linear_attention(Q, K, V, eps, causal):
      """Return one row for each position, with the feature map elu(x) + 1."""
      ...
teaching:
  background: |
    When the weight is a plain dot product, the query can be moved out of the sum over $j$. All
    that is left of the past is a $d \times d_v$ matrix and a vector of length $d$, so causal
    linear attention runs as a recurrent network with a state of fixed size.
  approach: |
    Keep $S$, the sum of the outer products of $\phi(K_j)$ and $V_j$, and $z$, the sum of the
    $\phi(K_j)$. The top of the fraction is $\phi(Q_i) S$, and the bottom is `eps` plus
    $\phi(Q_i) \cdot z$.
  steps: |
    1. Apply the feature map to `Q` and `K`.
    2. Sum the outer products and the keys: cumulatively if `causal`, and in full otherwise.
    3. Multiply both by each query, and divide.
  pitfalls: |
    - The causal mask applies to the bottom of the fraction too.
    - `eps` is added once.
    - Choosing a branch by multiplying with 0 or 1 gives NaN once the exponential overflows.
  complexity: |
    Time is $O(n d d_v)$, and a running state needs $O(d d_v)$ memory.
limits: {seconds: 5}
files: [measuring.py]
generate: {cases: 14}
examples:
  - input: {Q: [[0], [1]], K: [[0], [2]], V: [[4], [8]], eps: 0, causal: true}
    output: [[4.0], [7.0]]
    reasoning: |
      The mapped queries are 1 and 2, and the mapped keys are 1 and 3. Position 0 sees only the
      value 4. Position 1 has the weights 2 and 6, so it gets $(8 + 48) / 8 = 7$.
  - input:
      Q: [[0], [0], [0]]
      K: [[0], [2], [3]]
      V: [[1, 0, 0], [0, 1, 0], [0, 0, 1]]
      eps: 0
      causal: true
    output: [[1.0, 0.0, 0.0], [0.25, 0.75, 0.0], [0.125, 0.375, 0.5]]
    reasoning: |
      `V` is the identity, so row $i$ shows each position's share. The mapped keys are 1, 3 and 4,
      and each row divides those that it sees by their sum.
hidden:
  - label: entries whose exponential overflows
    input:
      Q: [[1000, -1], [0.5, 800]]
      K: [[900, 2], [-3, 750.5]]
      V: [[1.5], [-2]]
      eps: 0.000001
      causal: false
    output: [[1.4987341965], [-1.9783050715]]
  - label: weights far below eps
    input:
      Q: [[-10], [-6]]
      K: [[-5], [-10]]
      V: [[1000, 3], [5, 700]]
      eps: 0.000001
      causal: true
    output: [[234.245942977, 0.7027378289], [937.5795571007, 7.2346478922]]
  - label: tiny weights and no eps
    input: {Q: [[-10], [-9]], K: [[-10], [-9.5]], V: [[1], [3]], eps: 0, causal: false}
    output: [[2.2449186624], [2.2449186624]]
  - label: only Q has fractions
    input:
      Q: [[0.7, -1.6], [-0.4, 1.3]]
      K: [[-1, 1], [2, -1]]
      V: [[3], [-2]]
      eps: 0.000001
      causal: false
    output: [[-1.1704725718], [1.1456374422]]
  - label: only K has fractions
    input:
      Q: [[1, -2], [-1, 2]]
      K: [[-0.8, 0.5], [1.4, -0.3]]
      V: [[3], [-2]]
      eps: 0.000001
      causal: true
    output: [[2.9999972768], [1.0018660969]]
  - label: only V has fractions
    input:
      Q: [[1, -2], [-1, 2]]
      K: [[-1, 1], [2, -1]]
      V: [[2.6], [-1.7]]
      eps: 0.000001
      causal: false
    output: [[-1.0866900617], [1.4623118127]]
  - label: a long sequence, within the bound on memory
    input: {eps: 0.5}
    script: |
      from measuring import peak_megabytes

      t = np.arange(3000)[:, None]
      Q, K, V = np.sin(t * [1, 2]), np.cos(t * [3, 2]), np.sin(t * [2, 0.001])
      found = []
      for causal in True, False:
          small = Q[:2], K[:2], V[:2], eps, causal
          output, peak = peak_megabytes(linear_attention, (Q, K, V, eps, causal), small)
          found.append({"output": output[::599], "within 8 MB": peak <= 8})
      found
    output: [{'output': [[0.0, 0.0], [-0.001528567, 0.2904541706], [0.000449387, 0.5304004625], [9.1204e-06, 0.6810077991], [-0.0003864098, 0.7236416947], [0.0001795904, 0.6638526581]], 'within 8 MB': true}, {'output': [[-0.0001086601, 0.6631612451], [-0.0002283956, 0.6631053994], [1.09626e-05, 0.663229475], [-0.0001078199, 0.6631623525], [-0.0002287532, 0.6631050545], [1.0928e-05, 0.663229239]], 'within 8 MB': true}]
  - label: 'integers, causal, a large eps'
    input:
      Q: [[2, 0, -1], [-2, 0, 2]]
      K: [[-1, 1, 2], [1, -1, 2]]
      V: [[1], [-2]]
      eps: 0.1
      causal: true
    output: [[0.9767834741], [-0.3957658045]]
    generated: true
  - label: 'floats, causal'
    input: {Q: [[1.42]], K: [[1.02]], V: [[-1.15]], eps: 1e-06, causal: true}
    output: [[-1.1499997647]]
    generated: true
  - label: 'mixed types, causal'
    input:
      Q: [[2, 0, 0], [-2, 1, 0]]
      K: [[0.3, -0.62, 2.17], [-1.61, -2.09, 2.56]]
      V: [[-1, -3, 2], [-2, 3, -3]]
      eps: 0.0
      causal: true
    output: [[-1.0, -3.0, 2.0], [-1.4644270363, -0.2134377824, -0.3221351814]]
    generated: true
  - label: 'integers, no mask'
    input: {Q: [[-2, -3], [-1, 3]], K: [[2, 2], [-2, 0]], V: [[-1], [-2]], eps: 0.0, causal: false}
    output: [[-1.1092317726], [-1.2360920327]]
    generated: true
  - label: 'mixed types, causal'
    input:
      Q: [[2.41, -2.32], [-0.19, -1.52], [0.26, 0.44], [-2.92, -1.7], [-1.32, 2.5]]
      K: [[1.59, -2.04], [1.78, -2.17], [0.7, -2.24], [-2.99, 2.23], [-1.74, -1.71]]
      V: [[3, 2, -1], [3, 0, 1], [-2, 3, 1], [3, 2, -1], [-1, -2, -2]]
      eps: 0.0
      causal: true
    output: [[3.0, 2.0, -1.0], [3.0, 0.9658101443, 0.0341898557], [1.780802148, 1.4646715126, 0.2668471986], [2.4647435936, 1.7780165181, -0.4568626742], [2.5465662037, 1.7236097086, -0.7844384594]]
    generated: true
  - label: 'floats, no mask'
    input:
      Q: [[-3.0], [0.98], [-0.18], [1.56], [-0.76]]
      K: [[1.62], [-1.36], [1.81], [1.38], [-0.52]]
      V: [[0.23, 1.09], [-1.84, 0.32], [1.83, -1.41], [1.82, 1.11], [2.07, -0.99]]
      eps: 0.0
      causal: false
    output: [[1.2509727367, 0.1188124423], [1.2509727367, 0.1188124423], [1.2509727367, 0.1188124423], [1.2509727367, 0.1188124423], [1.2509727367, 0.1188124423]]
    generated: true
  - label: 'floats, no mask'
    input:
      Q: [[1.93], [-2.44], [0.5]]
      K: [[2.46], [-1.71], [-2.48]]
      V: [[-0.49, -1.56], [0.31, -2.65], [0.39, 2.68]]
      eps: 0.0
      causal: false
    output: [[-0.4313665511, -1.5175988884], [-0.4313665511, -1.5175988884], [-0.4313665511, -1.5175988884]]
    generated: true
  - label: 'mixed types, causal, a large eps'
    input:
      Q: [[2, 0], [-1, -3]]
      K: [[-0.08, -0.66], [0.44, 2.38]]
      V: [[-0.58, -0.09], [1.55, 1.21]]
      eps: 1.0
      causal: true
    output: [[-0.4446820145, -0.0690023816], [0.421668214, 0.3934043707]]
    generated: true
  - label: 'floats, causal'
    input:
      Q: [[2.2, -2.96, 0.02], [2.39, -2.52, 0.33], [0.7, -2.75, -0.73], [1.22, -0.29, 1.35]]
      K: [[-2.06, -1.57, -2.33], [0.04, 2.54, 0.54], [1.65, -0.7, 1.48], [-2.39, -1.25, 1.05]]
      V: [[1.35, -0.47], [-2.47, -1.4], [-1.74, -1.31], [1.86, -1.8]]
      eps: 0.0
      causal: true
    output: [[1.35, -0.47], [-2.1268551395, -1.3164594973], [-1.8705986447, -1.311568654], [-1.1885323607, -1.4145370764]]
    generated: true
  - label: 'floats, causal'
    input:
      Q: [[-1.76], [1.88], [1.94], [0.92], [-2.04]]
      K: [[0.12], [-1.03], [-1.5], [2.72], [2.98]]
      V: [[-2.73, 2.16], [0.62, -0.71], [-1.3, 1.05], [-0.26, 1.12], [0.97, -2.2]]
      eps: 1e-06
      causal: true
    output: [[-2.7299858323, 2.1599887904], [-1.9202719374, 1.4662927167], [-1.8388659533, 1.4116574579], [-0.7552437158, 1.2114843128], [-0.0247788622, -0.2329313343]]
    generated: true
  - label: 'mixed types, causal, a large eps'
    input:
      Q: [[-2.44, -1.18, -2.46], [1.86, 1.16, -2.75], [2.89, 2.79, 0.92], [0.69, -2.06, -2.91]]
      K: [[0, -3, -2], [-2, -3, 0], [0, 2, 0], [1, 0, 1]]
      V: [[-0.26, -1.33], [2.99, 2.97], [2.04, 1.25], [-1.11, -1.62]]
      eps: 0.1
      causal: true
    output: [[-0.1385170042, -0.7085677521], [0.2465625233, -0.6326515433], [1.7233782194, 0.9702086279], [0.0953602415, -0.5877684809]]
    generated: true
  - label: 'integers, no mask, a large eps'
    input:
      Q: [[-2, -3], [-1, -1], [2, 1], [1, 0]]
      K: [[1, -2], [0, -2], [2, -3], [2, -3]]
      V: [[1, -1, -1], [2, -3, -3], [2, 0, -2], [3, 3, -2]]
      eps: 1.0
      causal: false
    output: [[1.1643349416, 0.2333275416, -1.0452125562], [1.625917033, 0.2984664891, -1.4675477081], [2.0288409692, 0.3902522322, -1.8260294065], [1.9955835243, 0.3927684027, -1.7934977043]]
    generated: true
  - label: 'floats, no mask, a large eps'
    input:
      Q: [[0.91, 1.0], [2.22, 0.85], [-1.88, -2.58]]
      K: [[2.07, 1.47], [-2.82, -2.24], [1.1, 2.99]]
      V: [[2.96, 2.01, -2.49], [1.76, 2.33, -1.43], [-0.29, -0.38, -2.16]]
      eps: 0.1
      causal: false
    output: [[1.2521461533, 0.7717092118, -2.2939572289], [1.3534891383, 0.8452460478, -2.3068076477], [1.2828000766, 0.8033483087, -2.151275229]]
    generated: true
  - label: 'mixed types, no mask, a large eps'
    input: {Q: [[1.4, 0.95, -1.18]], K: [[1.11, -0.62, 1.67]], V: [[-2, -2, 2]], eps: 0.1, causal: false}
    output: [[-1.9715643552, -1.9715643552, 1.9715643552]]
    generated: true
