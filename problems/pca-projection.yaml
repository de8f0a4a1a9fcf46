title: Project onto principal components
difficulty: hard
topic: Dimensionality Reduction
collection: Principal Component Analysis
order: 604
related: [explained-variance-ratio, dominant-eigenvector, low-rank-approximation]
statement: |
  Fit PCA to the $n$ rows of `X_train`, and use it to project the $m$ rows of `X_new`.

  **Fit.** Let $\mu$ hold the column means of `X_train`, and let $X_c$ be `X_train` with $\mu$
  subtracted from each row. Do not scale the columns. The covariance matrix is

  $$C = \frac{X_c^\top X_c}{n - 1} .$$

  The components $v_1, \dots, v_k$ are its eigenvectors of length 1 for the `k` largest eigenvalues
  $\lambda_1 > \dots > \lambda_k$, in that order.

  **Project.** The score of a new row $x$ on component $j$ is $(x - \mu) \cdot v_j$. If `whiten` is
  true, divide that score by $\sqrt{\lambda_j}$, with no epsilon. Whitening leaves the components
  as they are.

  Return the tuple `(components, scores)`, as 2-D arrays or lists of rows, even if $k$ or $m$ is 1.
  `components` is $k \times d$, with one component in each row, and `scores` is $m \times k$.

  Each component may have either sign, whatever the signs of the others. Its column of scores must
  use the sign that you return. Rounding the results is optional, and you may use `np.linalg`.
constraints:
  - '`X_train` is an $n \times d$ array and `X_new` is an $m \times d$ array, of integers or floats.'
  - '`2 <= n <= 50`, `1 <= m <= 20`, `1 <= d <= 6` and `1 <= k <= min(n - 1, d)`.'
  - Each of the `k` largest eigenvalues is positive, and the next is at most 0.9 times it. So the
    components are unique but for their signs. The data may be in any unit, however small.
  - No entry is over $2 \times 10^8$ in size.
function: pca_project
parameters:
  X_train: ndarray
  X_new: ndarray
  k: int
  whiten: bool
forbid: [sklearn, torch.pca_lowrank]
starter: |
  import numpy as np


  def pca_project(X_train, X_new, k, whiten):
      """Return (components, scores), of shapes (k, d) and (m, k)."""
      ...
teaching:
  background: |
    The first $k$ components span the subspace that keeps the most variance, and scores are
    coordinates in it. The training scores on component $j$ have variance $\lambda_j$, so whitening
    makes that 1. A component is an axis with no natural direction, so libraries differ on its sign.
  approach: |
    Everything that is learnt comes from the training rows: the mean, the components and the
    variances. Either decompose $C$ with `eigh`, or take the SVD of $X_c$. Its right singular vectors
    are the components, and $\lambda_j = \sigma_j^2 / (n - 1)$.
  steps: |
    1. Find the training mean, and centre the training rows.
    2. Find the top `k` components and their variances, largest first.
    3. Subtract the training mean from the new rows, and multiply by the components.
    4. If asked, divide each column of scores by its component's standard deviation.
  pitfalls: |
    - Centring new rows on their own mean moves the origin, and sends a single row to zero.
    - `eigh` lists the smallest eigenvalue first, and its eigenvectors are the columns.
    - The divisor $n - 1$ does not affect the components, but it does affect whitened scores.
    - If you flip a component to tidy its sign, do so before you project.
  complexity: |
    Fitting takes $O(nd^2 + d^3)$ time through the covariance matrix. Projecting takes $O(mdk)$.
checker: |
  import numpy as np

  def check(inputs, expected, actual):
      (components, scores), (given, _) = expected, actual
      signs = [1] * len(components)
      for j, (wanted, got) in enumerate(zip(components, given)):
          # np.linalg.eig may give complex numbers with no imaginary part.
          if sum(a * b.real for a, b in zip(wanted, got)) < 0:
              signs[j] = -1
      components = [[sign * entry for entry in row] for sign, row in zip(signs, components)]
      scores = [[sign * entry for sign, entry in zip(signs, row)] for row in scores]
      if components_match(components, given) and is_flipped(scores, actual[1]):
          return "A column of scores has the opposite sign to the component that you return."
      return [components, scores], actual

  def components_match(wanted, got):
      return np.shape(wanted) == np.shape(got) and np.allclose(wanted, got, atol=1e-4)

  def is_flipped(wanted, got):
      if np.shape(wanted) != np.shape(got) or np.allclose(wanted, got, atol=1e-3):
          return False
      columns = zip(np.transpose(wanted), np.transpose(got))
      return all(min(abs(a - b).max(), abs(a + b).max()) < 1e-4 for a, b in columns)
generate: {cases: 22, seed: 2}
examples:
  - input: {X_train: [[-2, -3], [1, 1], [4, 5]], X_new: [[4, 5], [1, 2]], k: 1, whiten: false}
    output: [[[0.6, 0.8]], [[5.0], [0.8]]]
    reasoning: |
      The mean is $(1, 1)$, and the centred rows lie along $(3, 4)$, so $v_1 = (0.6, 0.8)$. With that
      mean subtracted, the new rows are $(3, 4)$ and $(0, 1)$, which score 5 and 0.8. The component
      $(-0.6, -0.8)$ with the scores $-5$ and $-0.8$ is right too.
  - input:
      X_train: [[2, 4], [-2, 4], [0, 0], [2, -4], [-2, -4]]
      X_new: [[1, 6]]
      k: 2
      whiten: true
    output: [[[0.0, 1.0], [1.0, 0.0]], [[1.5, 0.5]]]
    reasoning: |
      The mean is zero, and $C$ is diagonal, with $16/4 = 4$ and $64/4 = 16$. So the second feature is
      the first component. The scores 6 and 1 are divided by $\sqrt{16}$ and $\sqrt 4$.
hidden:
  - label: one feature
    input: {X_train: [[1], [2], [6]], X_new: [[0], [7]], k: 1, whiten: true}
    output: [[[1.0]], [[-1.133893419], [1.511857892]]]
  - label: two training rows
    input: {X_train: [[1, 0, 2], [3, 4, -2]], X_new: [[1, 0, 2], [5, 5, 5]], k: 1, whiten: true}
    output: [[[0.3333333333, 0.6666666667, -0.6666666667]], [[-0.7071067812], [-0.0785674201]]]
  - label: fewer samples than features
    input:
      X_train: [[1, 2, 0, 4, 1], [0, 1, 3, 1, 1], [7, 1, 2, 0, 2]]
      X_new: [[2, 2, 2, 2, 2]]
      k: 2
      whiten: false
    output: [[[-0.905990581, 0.0793839296, -0.0973840016, 0.3789195761, -0.1407677872], [0.3488028214, 0.2148730834, -0.6637520699, 0.6254864305, 0.0191328197]], [[0.6569163404, -0.089286492]]]
  - label: the training rows, with every component kept
    input:
      X_train: [[2, 0, 1], [5, 3, 0], [-1, 1, 4], [0, -4, 2], [3, 1, 6]]
      X_new: [[2, 0, 1], [5, 3, 0], [-1, 1, 4], [0, -4, 2], [3, 1, 6]]
      k: 3
      whiten: false
    output: [[[0.6653861865, 0.6887329184, -0.2879378229], [0.0613816711, -0.4348895885, -0.8983893011], [0.7439714465, -0.5801017263, 0.3316451023]], [[0.4560311703, 1.5366771336, -0.2658175291], [4.806326308, 1.3145426823, -0.1058534706], [-1.7152079395, -1.7775253713, -2.0828982881], [-3.9176106994, 2.2550828445, 0.8982915852], [0.3704611606, -3.3287772891, 1.5562777027]]]
  - label: a new row at the training mean
    input: {X_train: [[0, 1], [4, 2], [8, 9]], X_new: [[4, 4]], k: 2, whiten: true}
    output: [[[0.6732975907, 0.7393715942], [-0.7393715942, 0.6732975907]], [[0.0, 0.0]]]
  - label: a constant column
    input:
      X_train: [[7, 1, 2], [7, 3, 1], [7, 4, 6], [7, 0, 2]]
      X_new: [[9, 2, 2], [7, -1, 5]]
      k: 2
      whiten: true
    output: [[[0.0, 0.5825391211, 0.8128026651], [0.0, -0.8128026651, 0.5825391211]], [[-0.2374856653, -0.3389990498], [0.0316290573, 2.9089856604]]]
  - label: a component whose entries cancel
    input: {X_train: [[3, -3], [-3, 3], [1, 1], [-1, -1]], X_new: [[2, 5]], k: 2, whiten: false}
    output: [[[-0.7071067812, 0.7071067812], [-0.7071067812, -0.7071067812]], [[2.1213203436, -4.9497474683]]]
  - label: features on different scales
    input:
      X_train: [[1010.5, 0.2], [980.1, 0.9], [1043.7, 0.4], [995.2, 0.1]]
      X_new: [[1000.0, 0.5], [1020.3, 1.4]]
      k: 2
      whiten: false
    output: [[[-0.9999885907, 0.0047768617], [-0.0047768617, -0.9999885907]], [[7.3753935428, -0.0647695037], [-12.9200756734, -1.0617295288]]]
  - label: small variances
    input:
      X_train: [[0.1, 0.02], [0.25, 0.11], [0.03, 0.09], [0.18, 0.01]]
      X_new: [[0.9, -0.6]]
      k: 2
      whiten: true
    output: [[[-0.996008751, -0.089255632], [0.089255632, -0.996008751]], [[-7.2851922613, 14.6371410481]]]
  - label: integer training rows with fractional new rows
    input: {X_train: [[0, 1], [4, 2], [7, 9]], X_new: [[0.9, 2.5]], k: 2, whiten: false}
    output: [[[0.6165572031, 0.7873101138], [-0.7873101138, 0.6165572031]], [[-2.8867734327, 1.2533888434]]]
  - label: fractional training rows with integer new rows
    input: {X_train: [[0.5, 1.25], [4.5, 2], [7, 9.5]], X_new: [[1, 3]], k: 1, whiten: true}
    output: [[[0.560451252, 0.8281874149]], [[-0.5017504018]]]
  - label: a small spread far from the origin
    input:
      X_train: [[100000001.5, 100000002], [100000003, 100000001.25], [100000000.5, 100000006]]
      X_new: [[100000002, 100000004]]
      k: 1
      whiten: true
    output: [[[-0.4141658688, 0.9102014245]], [[0.2491531035]]]
  - label: whitening data in a tiny unit
    input:
      {X_train: [[1e-14, 2e-14], [4e-14, 3e-14], [9e-14, 1e-14], [2e-14, 6e-14]], X_new: [[5e-14, 7e-14]], k: 2, whiten: true}
    output: [[[-0.9160458784, 0.4010734953], [-0.4010734953, -0.9160458784]], [[0.1803456419, -2.4428416751]]]
  - label: fractional inputs
    input:
      X_train: [[0.5, 3.3], [1.4, -1.1], [-0.1, 2.5], [-4.3, 5.0], [0.8, 12.7]]
      X_new: [[0.5, 2.9], [-6.5, 0.2], [-1.5, 4.7]]
      k: 1
      whiten: true
    output: [[[-0.0461188427, 0.9989359601]], [[-0.3164225792], [-0.7810195876], [0.0534716702]]]
    generated: true
  - label: integer inputs
    input:
      X_train: [[2, 1], [4, 2], [2, 4], [4, -4]]
      X_new: [[2, 2], [6, 4], [10, 3]]
      k: 2
      whiten: true
    output: [[[-0.2119989312, 0.9772698978], [-0.9772698978, -0.2119989312]], [[0.4123059699, 0.7831584262], [0.7305530998, -3.9811588139], [0.2055983684, -8.0461831103]]]
    generated: true
  - label: fractional inputs
    input:
      X_train: [[1.4, 8.8, -4.5], [-1.5, -5.5, 3.3], [-0.3, 4.5, 2.3], [-2.0, 9.9, -0.0], [4.0, 11.7, 4.8]]
      X_new: [[1.1, -5.4, 0.3], [3.3, -3.2, 2.3], [-2.1, 3.5, -3.9]]
      k: 3
      whiten: false
    output: [[[-0.1952872988, -0.9674236685, 0.1611034342], [0.3084806197, 0.0953382992, 0.9464408677], [0.9309686236, -0.2345251677, -0.2798130939]], [[10.6184438657, -1.6676690948, 3.6178349412], [8.3826866061, 1.113614262, 4.5903843564], [1.9566581482, -5.7813478594, -0.2733236531]]]
    generated: true
  - label: integer inputs
    input:
      X_train: [[-2, -9, -5, -10], [-1, -10, 2, -10], [-1, -8, -10, -6], [-1, -10, -8, -3], [-1, -11, -12, -11]]
      X_new: [[-1, -7, -5, -8]]
      k: 4
      whiten: false
    output: [[[-0.0163723577, -0.0078820301, 0.9736587578, -0.2272849377], [-0.0356784384, -0.1298911453, -0.2268164952, -0.9645774292], [0.2001165515, -0.9723532259, 0.0230650273, 0.1181125495], [0.9789853731, 0.1938952501, 0.0033023347, -0.0630980651]], [[1.5340862626, -0.7077590577, -2.4511910334, 0.7052084606]]]
    generated: true
  - label: fractional inputs
    input:
      X_train: [[7.21, 2.98, -10.59, 8.5], [-0.68, 2.66, -6.48, 8.19], [3.36, 14.59, -8.31, 5.87], [6.07, 1.87, -9.58, 6.72], [14.97, 4.42, -7.98, 10.4], [14.93, 3.27, -10.26, 16.88], [-1.65, 2.6, -6.57, 16.19], [0.78, -7.07, -6.58, 6.1]]
      X_new: [[-4.3, 9.92, -8.7, 11.2], [7.92, -1.36, -12.18, 4.78], [9.4, 6.09, -10.0, 13.19]]
      k: 3
      whiten: true
    output: [[[-0.8765583778, -0.3813662925, 0.1651206075, -0.2427763296], [0.3247978277, -0.9116004172, -0.0111166029, 0.2517289647], [0.306274112, -0.1481651039, -0.0922354605, -0.9358076138]], [[0.8190444909, -1.5948617601, -1.3040760098], [0.0433987027, 0.6416243594, 1.6070994809], [-0.7886499203, -0.1026522783, -0.5551186018]]]
    generated: true
  - label: fractional inputs
    input:
      X_train: [[-8.5, -2.7], [-6.5, 2.3], [-7.3, 10.9], [-6.7, -1.7], [-6.6, 5.0], [-9.1, -5.9], [-9.5, -4.1], [-6.9, 4.2]]
      X_new: [[-9.4, 5.4]]
      k: 2
      whiten: true
    output: [[[0.1453763492, 0.9893764284], [-0.9893764284, 0.1453763492]], [[0.7223589116, 2.6603745821]]]
    generated: true
  - label: fractional inputs
    input:
      X_train: [[-4.3, -5.5, 7.5], [-2.7, -3.3, 8.2], [-2.4, -8.8, 6.8], [-8.9, -8.2, 7.1], [-7.1, -3.1, 8.7], [-4.8, -11.5, 6.8]]
      X_new: [[-3.7, -4.7, 7.7], [-6.3, -8.3, 5.0]]
      k: 3
      whiten: false
    output: [[[0.0088477004, 0.9767316913, 0.2142823404], [0.9990118557, 0.0006998134, -0.0444389749], [-0.0435549128, 0.2144637812, -0.9757603477]], [[2.0371031352, 1.3252916162, 0.199113741], [-2.0806972934, -1.1546733048, 2.1748398406]]]
    generated: true
  - label: fractional inputs
    input:
      X_train: [[-6.7, -3.0, 2.2, -10.3], [-7.5, -5.9, -0.8, -11.9], [-8.1, -5.0, -0.5, -12.8], [-3.8, -2.1, -3.6, -4.8], [-5.2, -5.6, 0.2, -7.2]]
      X_new: [[-6.1, -7.7, 5.9, -5.6], [-6.3, -6.3, 3.3, -9.7]]
      k: 2
      whiten: false
    output: [[[-0.4246422892, -0.2551071515, 0.3222575927, -0.8066903442], [-0.1141701696, -0.2550979842, -0.9318306388, -0.2314775398]], [[-0.2086553091, -5.9993667803], [1.988683807, -2.9618523502]]]
    generated: true
  - label: fractional inputs
    input:
      X_train: [[-6.0, -4.6, 7.3, 4.8], [-7.6, -2.1, 3.1, 8.5], [2.2, -9.2, 5.2, 10.1], [-3.7, -8.7, 3.3, 6.6], [-4.6, 2.1, 5.0, 3.7], [-2.5, -4.4, 1.5, 8.8], [-5.7, -3.2, -2.3, 12.1]]
      X_new: [[-3.9, -1.3, 1.5, 0.5], [-5.3, -3.0, 2.0, 5.3], [-3.7, -5.0, 2.9, 6.6], [-1.9, -4.6, -0.7, 5.8]]
      k: 2
      whiten: true
    output: [[[-0.5343942486, 0.7625299998, 0.0590455597, -0.3598394202], [0.2318153735, -0.170872436, 0.7608605215, -0.5815114015]], [[1.0102279819, 0.6062533061], [0.533817107, -0.0158121541], [-0.059028261, 0.1473979405], [-0.1824003401, -0.3423831491]]]
    generated: true
  - label: fractional inputs
    input:
      X_train: [[0.8, 3.6], [-0.2, 5.1], [1.4, 16.3], [2.0, 5.6], [3.0, 1.1], [0.3, 8.0], [0.5, 1.4], [0.4, -0.2]]
      X_new: [[-2.1, 7.9], [1.5, 10.3]]
      k: 2
      whiten: true
    output: [[[0.0014887789, 0.9999988918], [-0.9999988918, 0.0014887789]], [[0.5284362046, 2.9768459235], [0.9851910484, -0.444533339]]]
    generated: true
  - label: fractional inputs
    input:
      X_train: [[4.8, 2.5, 0.5, 0.1, 0.2], [3.8, 1.5, -0.3, -0.6, 1.2], [8.1, 2.8, 2.3, -2.3, -1.8], [5.8, 5.7, 3.5, -0.3, 0.8], [5.4, 3.0, -1.8, -2.1, 3.7], [7.1, 5.6, -0.0, 1.0, 1.8], [7.0, 6.3, 1.9, -0.4, 7.6]]
      X_new: [[6.7, 7.1, 5.8, -5.3, 3.1], [5.8, 6.1, -0.0, -2.9, 0.5]]
      k: 5
      whiten: true
    output: [[[-0.0838874536, -0.4233122452, 0.0031838337, -0.0941504619, -0.8971595131], [0.445776028, 0.5015710727, 0.6800831636, 0.0798067894, -0.2843025833], [0.6083836373, -0.2173209376, -0.099186713, -0.7466668202, 0.1236592717], [0.4914642295, 0.3094506676, -0.6902501267, 0.3635536537, -0.2325654721], [0.4272925098, -0.6528744875, 0.2262598337, 0.5432163172, 0.211892744]], [[-0.6192945372, 1.9191941425, 2.1127140356, -3.6035710916, -6.0562813294], [0.1796004343, 0.2701604904, 0.7306394049, 0.6223482011, -6.6562415636]]]
    generated: true
  - label: fractional inputs
    input:
      X_train: [[-6.74, -3.25, 3.5, 2.53], [-6.13, -2.66, 6.21, 0.67], [-6.8, -4.01, -0.39, 5.33], [-6.07, -2.17, 9.45, -0.14], [-3.84, 1.09, 7.32, 1.31], [-6.93, -1.73, 3.58, 5.99], [-5.6, 0.52, 7.77, 2.45]]
      X_new: [[-7.31, -0.98, 2.06, -0.26]]
      k: 3
      whiten: true
    output: [[[-0.1775615341, -0.30907689, -0.8007570695, 0.4813849741], [0.2591365916, 0.7721495987, -0.0067248805, 0.5801620465], [-0.6094666493, -0.2001689349, 0.539975435, 0.5448938708]], [[0.3051558083, -0.7655225648, -2.6773942282]]]
    generated: true
  - label: 'a small spread far from the origin'
    input:
      X_train: [[9999998, 10000004, 10000008], [10000005, 10000003, 10000001]]
      X_new: [[10000001, 9999993, 9999998], [10000007, 9999998, 10000003], [10000002, 10000005, 9999994], [9999994, 9999997, 10000004]]
      k: 1
      whiten: true
    output: [[[0.7035264707, -0.1005037815, -0.7035264707]], [[0.7499617376], [0.7785317086], [1.0785164036], [-0.6071118828]]]
    generated: true
  - label: 'fractions'
    input: {X_train: [[-1.11], [-5.16]], X_new: [[-8.34], [-2.48]], k: 1, whiten: true}
    output: [[[1.0]], [[-1.817526319], [0.2287184897]]]
    generated: true
  - label: 'integer training rows with fractional new rows'
    input:
      X_train: [[7, 0], [1, 2], [7, -1], [1, -6], [4, 1], [1, -2]]
      X_new: [[-4.8, -6.3], [7.7, -2.0]]
      k: 2
      whiten: false
    output: [[[-0.7564082539, -0.6540998039], [0.6540998039, -0.7564082539]], [[9.7449174679, -1.4200646268], [-2.5228148624, 3.5036274303]]]
    generated: true
  - label: 'integers'
    input:
      X_train: [[4, 4, -6, -2], [2, -5, 0, 1], [4, -2, 9, 7], [-4, -5, 1, 4]]
      X_new: [[-1, 4, 9, -2]]
      k: 1
      whiten: true
    output: [[[-0.1070482581, -0.3810448126, 0.7754884807, 0.4918974868]], [[0.2569473486]]]
    generated: true
  - label: 'fractional training rows with integer new rows'
    input:
      X_train: [[5.0, 8.7], [4.2, 6.7], [4.7, -2.8], [-1.2, 7.0], [-1.2, 1.6], [6.0, -6.1], [-6.4, 7.5]]
      X_new: [[-4, -5], [6, 6]]
      k: 2
      whiten: true
    output: [[[-0.5228460591, 0.8524271221], [-0.8524271221, -0.5228460591]], [[-0.640899232, 2.4422752548], [0.0085242105, -1.4043797688]]]
    generated: true
  - label: 'integers'
    input: {X_train: [[9], [8], [6], [6]], X_new: [[3], [0]], k: 1, whiten: true}
    output: [[[1.0]], [[-2.8333333333], [-4.8333333333]]]
    generated: true
  - label: 'integer training rows with fractional new rows'
    input:
      X_train: [[0, 8, 8], [-3, 4, 1], [5, 8, -2], [5, 0, 9], [1, -1, -2], [-2, 3, 0]]
      X_new: [[0.4, -8.0, 6.0], [5.6, 2.7, 4.3]]
      k: 3
      whiten: false
    output: [[[0.2305666254, 0.0454816706, 0.9719930292], [-0.090893815, 0.9955461677, -0.0250228366], [0.9688020157, 0.0825787236, -0.2336737229]], [[2.8950149748, -11.6519194017, -2.4015033016], [2.9282271527, -1.4296844229, 3.9171048512]]]
    generated: true
  - label: 'fractional training rows with integer new rows'
    input:
      X_train: [[-2.1, -8.1, 8.8, -5.6], [6.6, -1.2, 0.1, 1.9], [8.4, 6.2, 0.5, -6.9], [-6.6, -5.9, -2.5, -0.3], [-2.8, -8.7, -6.0, 3.8], [-4.8, -8.3, 1.4, 1.8], [-6.5, 2.7, -2.8, -0.6]]
      X_new: [[-3, -6, -7, 8], [6, 7, -8, 6]]
      k: 2
      whiten: true
    output: [[[-0.6822306604, -0.6456053269, -0.1211121649, 0.3210715362], [-0.0492727717, 0.4068021658, -0.8173614349, 0.4049746617]], [[0.850122444, 1.5160795585], [-1.0629822864, 2.4077401061]]]
    generated: true
  - label: 'fractions'
    input:
      X_train: [[-1.11, -4.35], [5.17, 6.33], [-4.47, -7.48]]
      X_new: [[-4.02, 5.12], [-0.17, 4.98], [5.2, 3.24], [-2.88, -0.56]]
      k: 2
      whiten: false
    output: [[[0.5586446866, 0.8294070859], [-0.8294070859, 0.5586446866]], [[3.597740404, 7.1053069045], [5.6324054555, 3.8338793678], [7.1891590933, -1.5920784381], [-0.476436901, 2.9866810066]]]
    generated: true
  - label: 'integer training rows with fractional new rows'
    input:
      X_train: [[5, -9, 6, 9], [-9, -9, 9, 2], [3, 6, 3, -8], [-5, -4, 8, 7]]
      X_new: [[1.7, -0.6, 7.4, -2.3], [-6.7, -0.8, -5.4, 1.6]]
      k: 3
      whiten: false
    output: [[[-0.2765127659, -0.6531741559, 0.22182638, 0.6691018379], [-0.8983530067, 0.0459537281, 0.1948642139, -0.3909962511], [-0.2193023646, 0.7497029824, 0.059339418, 0.6215551018]], [[-6.1176780609, -0.6663271481, -1.082836439], [-3.8942164925, 2.8515000451, 2.273883174]]]
    generated: true
