title: Low-rank approximation
difficulty: medium
topic: Dimensionality Reduction
collection: Principal Component Analysis
order: 603
related: [pca-projection, dominant-eigenvector]
statement: |
  Find the matrix $B$ of rank at most `k` that is closest to the $m \times n$ matrix `A`, in that it
  makes $\sum_{i,j} (A_{ij} - B_{ij})^2$ smallest.

  The singular value decomposition writes `A` as a sum of $r = \min(m, n)$ layers,

  $$A = \sum_{i=1}^{r} \sigma_i u_i v_i^\top, \qquad \sigma_1 \ge \dots \ge \sigma_r \ge 0 ,$$

  where the $u_i$ are orthonormal, and so are the $v_i$. $B$ is the sum of the first `k` layers. If
  `k` is 0, it is all zeros, and if `k` is $r$ or more, it is `A`. Do not centre or scale `A`.

  Return the tuple `(B, error)`. `B` is an $m \times n$ array or list of rows, and `error` is the
  Frobenius norm

  $$\|A - B\|_F = \sqrt{\sum_{i,j} (A_{ij} - B_{ij})^2} .$$

  Rounding is optional, and you may use `np.linalg`.
constraints:
  - '`A` is an $m \times n$ array of integers or floats, each from -100 to 100.'
  - '`1 <= m <= 8`, `1 <= n <= 8` and `0 <= k <= 10`.'
  - For $0 < k < r$, either $\sigma_{k+1} = 0$ or $\sigma_{k+1} \le 0.95 \sigma_k$, so $B$ is unique.
function: low_rank_approximation
parameters:
  A: ndarray
  k: int
forbid: [sklearn]
starter: |
  import numpy as np


  def low_rank_approximation(A, k):
      """Return (B, error): the closest matrix of rank at most k, and its distance from A."""
      ...
teaching:
  background: |
    By the Eckart-Young theorem, no matrix of rank $k$ is closer to $A$ than its truncated SVD. The
    factors take about $k(m + n)$ numbers in place of $mn$, which is the idea behind much
    compression and denoising. PCA is the same truncation, applied to centred data.
  approach: |
    `np.linalg.svd` gives $U$, the singular values from largest to smallest, and $V^\top$. The $u_i$
    are columns of the first, and the $v_i$ are rows of the last. The signs of $u_i$ and $v_i$ can
    only flip together, so $B$ does not depend on them.
  steps: |
    1. Take the reduced SVD of `A`.
    2. Keep the first `k` left vectors, singular values and right vectors.
    3. Multiply them back together.
    4. Measure the error, from $A - B$ or as $\sqrt{\sigma_{k+1}^2 + \dots + \sigma_r^2}$.
  pitfalls: |
    - NumPy's third result is already transposed.
    - Without `full_matrices=False`, the factors' sizes may not match when `k` is over $r$.
    - `np.linalg.norm(M, 2)` is the largest singular value, and not the Frobenius norm.
    - An array made by `np.zeros_like(A)` holds integers if `A` does.
  complexity: |
    The reduced SVD takes $O(mnr)$ time and $O(mn)$ memory.
generate: {cases: 22, seed: 2}
examples:
  - input: {A: [[2, 1], [1, 2]], k: 1}
    output: [[[1.5, 1.5], [1.5, 1.5]], 1.0]
    reasoning: |
      The singular values are 3 and 1, with $u_1 = v_1 = (1, 1) / \sqrt 2$, so each entry of the first
      layer is $3/2$. Each of the four entries is off by 0.5, so the error is $\sqrt{4 \times 0.25}$.
  - input: {A: [[3, 0, 0], [0, 0, -6], [0, 4, 0]], k: 1}
    output: [[[0.0, 0.0, 0.0], [0.0, 0.0, -6.0], [0.0, 0.0, 0.0]], 5.0]
    reasoning: |
      Each non-zero entry is a layer of its own, so the singular values are 6, 4 and 3. The first is
      kept, and the error is $\sqrt{4^2 + 3^2}$.
hidden:
  - label: nothing is kept
    input: {A: [[1, -2, 3], [4, 0, 2]], k: 0}
    output: [[[0.0, 0.0, 0.0], [0.0, 0.0, 0.0]], 5.8309518948]
  - label: k at the smaller side
    input: {A: [[1.5, 2.0], [-3.0, 0.4], [2.2, 7.1]], k: 2}
    output: [[[1.5, 2.0], [-3.0, 0.4], [2.2, 7.1]], 0.0]
  - label: k between the two sides
    input: {A: [[1, 2, 3, 4], [0, -1, 5, 2]], k: 3}
    output: [[[1.0, 2.0, 3.0, 4.0], [0.0, -1.0, 5.0, 2.0]], 0.0]
  - label: k over both sides
    input: {A: [[2, 7], [1, -8], [3, 3]], k: 10}
    output: [[[2.0, 7.0], [1.0, -8.0], [3.0, 3.0]], 0.0]
  - label: one entry
    input: {A: [[-4]], k: 1}
    output: [[[-4.0]], 0.0]
  - label: one row
    input: {A: [[3, -1, 2]], k: 1}
    output: [[[3.0, -1.0, 2.0]], 0.0]
  - label: one column
    input: {A: [[0.5], [-1.2]], k: 0}
    output: [[[0.0], [0.0]], 1.3]
  - label: a rank already below k
    input: {A: [[1, 2, 3], [2, 4, 6], [-1, -2, -3]], k: 2}
    output: [[[1.0, 2.0, 3.0], [2.0, 4.0, 6.0], [-1.0, -2.0, -3.0]], 0.0]
  - label: all zeros
    input: {A: [[0, 0], [0, 0], [0, 0]], k: 1}
    output: [[[0.0, 0.0], [0.0, 0.0], [0.0, 0.0]], 0.0]
  - label: equal singular values, both kept
    input: {A: [[3, -4, 0], [4, 3, 0], [0, 0, 1]], k: 2}
    output: [[[3.0, -4.0, 0.0], [4.0, 3.0, 0.0], [0.0, 0.0, 0.0]], 1.0]
  - label: every eigenvalue is zero
    input: {A: [[0, 5, 1], [0, 0, 2], [0, 0, 0]], k: 1}
    output: [[[0.0, 4.9596747752, 1.1708203932], [0.0, 0.4472135955, 0.105572809], [0.0, 0.0, 0.0]], 1.9543950758]
  - label: columns far from zero
    input: {A: [[91, 52, 70], [93, 49, 72], [88, 51, 69], [90, 55, 74]], k: 1}
    output: [[[90.3170840217, 51.6495585125, 71.1217265354], [91.2719859308, 52.1956375025, 71.8736803122], [88.0782418673, 50.3692336426, 69.358712138], [92.3022922224, 52.7848379364, 72.6850125548]], 5.2469885683]
  - label: fractional inputs
    input: {A: [[1.4, 0.7], [3.8, 5.8], [-4.6, -5.6]], k: 1}
    output: [[[0.8438225034, 1.1192951888], [4.1650640051, 5.5247828583], [-4.3588346559, -5.7818115064]], 0.8862134128]
    generated: true
  - label: integer inputs
    input: {A: [[7, 5], [4, -1]], k: 1}
    output: [[[7.4797307978, 4.1314848382], [2.641671861, 1.4591470651]], 2.9794160242]
    generated: true
  - label: fractional inputs
    input: {A: [[3.4, -5.0, -5.8], [6.6, -2.1, -2.5], [8.9, 1.1, 6.5]], k: 2}
    output: [[[3.5405454149, -4.4436855321, -6.1224957917], [6.4165241358, -2.8262440956, -2.0789959131], [8.9757231341, 1.3997314076, 6.3262455442]], 1.1390101745]
    generated: true
  - label: integer inputs
    input: {A: [[1, -5, -6, 2], [-2, 9, -5, 2], [-1, 6, 6, -2]], k: 2}
    output: [[[0.8975696028, -5.0215342287, -5.9939705865, 2.0099226067], [-1.9930649667, 9.0014579714, -5.0004082205, 1.9993281915], [-1.0964565221, 5.9797216757, 6.0056777702, -1.9906560928]], 0.1448308542]
    generated: true
  - label: fractional inputs
    input:
      A: [[3.78, 1.95, 6.61, 5.64], [-2.26, -5.22, -3.65, -0.42], [7.03, -0.29, -4.47, -2.26], [4.97, 0.12, -3.27, 7.01]]
      k: 3
    output: [[[3.2211357754, 3.3154929881, 5.8435325022, 5.93515214], [-2.8854441772, -3.6918298276, -4.5077801413, -0.0896850876], [6.7231294608, 0.4597877857, -4.8908648254, -2.097932914], [5.3544683568, -0.8193853144, -2.7427118208, 6.8069512928]], 2.9380492202]
    generated: true
  - label: fractional inputs
    input: {A: [[-6.0, 3.9, 1.1, 5.4, -0.4], [5.6, -1.9, 6.0, 4.9, 0.2]], k: 1}
    output: [[[-3.2460719449, 1.4394774918, -2.1124523777, -0.9086873001, -0.1496147539], [6.8962725249, -3.0581666843, 4.4879003114, 1.9305041194, 0.3178562071]], 8.8295120541]
    generated: true
  - label: fractional inputs
    input: {A: [[-4.9, 2.0, -0.5], [-5.1, 1.6, -5.4], [0.5, -5.0, -4.6], [0.4, 6.4, -4.1]], k: 1}
    output: [[[-2.0989844443, 2.3873856748, -2.4898546982], [-3.6006921729, 4.0954285946, -4.2712085588], [0.197361834, -0.2244794222, 0.2341143075], [-3.1730643725, 3.609044578, -3.7639484451]], 9.4148571463]
    generated: true
  - label: fractional inputs
    input: {A: [[-3.1, -5.3, -3.9, 6.2], [1.6, 0.0, -5.5, 1.3], [-0.1, 2.6, 7.5, 0.0]], k: 1}
    output: [[[-1.0495524432, -3.7044682839, -6.5727869875, 3.4240205997], [-0.5856761488, -2.0671846672, -3.6677772463, 1.9106879426], [0.8851223735, 3.1241009264, 5.543049189, -2.887590096]], 6.913270002]
    generated: true
  - label: fractional inputs
    input:
      A: [[-3.2, 4.1, -0.9, 1.0], [3.1, -1.0, 8.0, 4.5], [4.9, -3.5, 8.2, 8.3], [0.3, -3.5, -5.2, -4.0], [7.1, 8.9, -5.1, 4.3]]
      k: 1
    output: [[[-0.5685829488, 0.2784542878, -1.2928726238, -1.0173563841], [3.1037267668, -1.5199999019, 7.0574106678, 5.5534487044], [4.1730803914, -2.0436985154, 9.4889609444, 7.4668260561], [-1.765240512, 0.8644979429, -4.013893025, -3.1585166386], [-0.1208254857, 0.0591723242, -0.2747390914, -0.2161911107]], 15.2458123833]
    generated: true
  - label: fractional inputs
    input: {A: [[-2.9, 6.2, 6.4, 3.8, -3.6], [1.8, -1.1, -2.3, 8.3, 8.9]], k: 1}
    output: [[[-1.2658377651, 1.623768934, 2.1348341272, -2.5395878922, -4.1968327271], [2.5966391105, -3.3308706981, -4.3792292677, 5.2095090123, 8.6090495162]], 10.0955930915]
    generated: true
  - label: fractional inputs
    input:
      A: [[-3.2, 1.7, 3.4, 5.9, -4.6], [-1.4, -4.6, 6.1, 4.4, -5.4], [8.7, 8.5, 3.8, 3.2, -3.6], [-5.8, 1.9, -5.1, -3.1, -2.4], [-5.5, 1.0, 0.6, 6.6, 1.8]]
      k: 2
    output: [[[-1.9858645402, -0.5396255918, 4.4726349535, 6.0051588622, -3.3312851267], [-2.9004783414, -1.0432150515, 4.5802341391, 6.4255335629, -3.4708023421], [9.8372586762, 6.2203523195, 4.9962841266, 2.8710357438, -2.8955348935], [-3.4176490669, -2.2897601648, -2.7208712401, -2.1808360039, 1.7096980039], [-4.3550032057, -2.2089847027, 1.9582239054, 3.7386165858, -1.6972630903]], 11.1049364574]
    generated: true
  - label: fractional inputs
    input:
      A: [[4.0, -3.86, -5.84, -0.38], [-1.89, 6.16, 4.36, 3.02], [2.37, 3.92, -3.82, 0.6], [-3.57, 7.59, -5.12, 6.28], [-4.88, 4.3, -0.95, 0.07]]
      k: 3
    output: [[[4.0517784793, -3.6462489868, -5.8901547225, -0.7470237087], [-1.8598017353, 6.2846639488, 4.3307487433, 2.8059442903], [2.1099822253, 2.8465991666, -3.5681363009, 2.4430956134], [-3.3996497299, 8.2932370079, -5.2850081392, 5.072498567], [-5.072058508, 3.5071474235, -0.7639643863, 1.4313769063]], 3.0807893775]
    generated: true
  - label: 'integers, with all layers kept'
    input: {A: [[-1, 5, -4, 9], [8, 9, 2, -4], [0, 7, 0, 4]], k: 3}
    output: [[[-1.0, 5.0, -4.0, 9.0], [8.0, 9.0, 2.0, -4.0], [0.0, 7.0, 0.0, 4.0]], 0.0]
    generated: true
  - label: 'fractions, with no layers kept'
    input: {A: [[-5.6, -1.7, 3.3, -5.5, -0.6]], k: 0}
    output: [[[0.0, 0.0, 0.0, 0.0, 0.0]], 8.7034475928]
    generated: true
  - label: 'integers, with some layers kept'
    input:
      A: [[1, 5, 7, 5, 8], [0, 6, 1, 8, 7], [-5, -4, -3, 8, 1], [3, -1, 2, 0, -1], [3, 3, 8, 4, 8]]
      k: 1
    output: [[[1.2807706303, 4.7396244201, 5.685674795, 6.1722225812, 8.1366758011], [1.1192116308, 4.1417586031, 4.968472269, 5.3936459327, 7.1102990476], [0.1202822096, 0.4451167792, 0.5339640926, 0.5796577097, 0.7641472415], [0.0186248072, 0.0689230286, 0.0826803755, 0.0897556928, 0.1183225271], [1.2217712661, 4.5212911598, 5.4237612328, 5.8878959426, 7.7618556047]], 13.2215447609]
    generated: true
  - label: 'integers, with no layers kept'
    input: {A: [[5, 5, -4, 0], [3, -3, 2, 2], [5, 0, 9, 8]], k: 0}
    output: [[[0.0, 0.0, 0.0, 0.0], [0.0, 0.0, 0.0, 0.0], [0.0, 0.0, 0.0, 0.0]], 16.1864140562]
    generated: true
  - label: 'fractions, with all layers kept'
    input: {A: [[7.8, 5.7, 8.8, 5.0, 7.1], [5.5, -0.8, 0.5, 7.3, 0.5]], k: 2}
    output: [[[7.8, 5.7, 8.8, 5.0, 7.1], [5.5, -0.8, 0.5, 7.3, 0.5]], 0.0]
    generated: true
  - label: 'integers, with no layers kept'
    input: {A: [[9], [8], [7]], k: 0}
    output: [[[0.0], [0.0], [0.0]], 13.9283882772]
    generated: true
  - label: 'integers, with all layers kept'
    input: {A: [[-3, -2, -4], [7, -6, -5], [-2, 2, 1], [-1, 6, 3], [-2, 2, 8]], k: 3}
    output: [[[-3.0, -2.0, -4.0], [7.0, -6.0, -5.0], [-2.0, 2.0, 1.0], [-1.0, 6.0, 3.0], [-2.0, 2.0, 8.0]], 0.0]
    generated: true
  - label: 'fractions, with some layers kept'
    input:
      A: [[-0.3, -5.2, 8.9, -3.1], [7.0, 0.5, 1.5, 3.1], [8.5, 6.7, 1.9, -4.2], [-4.0, -3.4, -0.6, 1.3], [-0.9, -5.7, -3.5, 4.7]]
      k: 1
    output: [[[-0.2717805326, -0.2344297241, -0.0871818712, 0.120547048], [3.1989007008, 2.7592756602, 1.026144684, -1.4188581958], [8.1968603068, 7.0703654943, 2.6293922245, -3.6356809772], [-3.768638897, -3.2507147152, -1.2089055372, 1.6715630418], [-4.4156296959, -3.8087895449, -1.4164475121, 1.9585329366]], 13.6181379252]
    generated: true
  - label: 'fractions, with all layers kept'
    input: {A: [[-3.8, 3.6, 5.6, -5.9, -3.0], [-0.4, 4.6, -5.4, 0.6, -2.1]], k: 2}
    output: [[[-3.8, 3.6, 5.6, -5.9, -3.0], [-0.4, 4.6, -5.4, 0.6, -2.1]], 0.0]
    generated: true
  - label: 'integers, with all layers kept'
    input: {A: [[2, 6, -1, -2, -5], [6, 5, 2, 7, -3], [-4, 0, 3, 7, -4]], k: 3}
    output: [[[2.0, 6.0, -1.0, -2.0, -5.0], [6.0, 5.0, 2.0, 7.0, -3.0], [-4.0, 0.0, 3.0, 7.0, -4.0]], 0.0]
    generated: true
