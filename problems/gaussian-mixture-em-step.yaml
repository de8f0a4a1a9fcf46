title: One EM step of a Gaussian mixture
difficulty: hard
topic: Clustering
collection: Classical Models
order: 1008
related: [k-means, gaussian-naive-bayes, covariance-matrix]
statement: |
  A mixture of $k$ Gaussians models the $n$ rows of `X`, which have $d$ columns. Component $j$ has
  the weight `weights[j]`, the mean `means[j]` and the full covariance matrix `covariances[j]`. With
  mean $\mu$ and covariance $C$, the log density at $x$ is

  $$-\frac{1}{2} (d \ln(2 \pi) + \ln \det C + (x - \mu)^T C^{-1} (x - \mu)) .$$

  Make one step of expectation-maximisation. A row's *likelihood* is the sum over the components of
  weight times density. A component's *responsibility* for the row is its share of that sum. With
  $N_j$ for the sum of component $j$'s responsibilities:

  - Its new weight is $N_j / n$.
  - Its new mean $m$ is the sum over the rows of responsibility times $x$, divided by $N_j$.
  - Its new covariance is the sum over the rows of responsibility times $(x - m)(x - m)^T$, divided
    by $N_j$. Then `reg` is added to each diagonal entry.

  Return `(new_weights, new_means, new_covariances, log_likelihood)`. The first three have the
  shapes of the inputs. The last is the mean over the rows of the natural log of the likelihood,
  under the *old* parameters. A row may be so far from every mean that all its densities are too
  small for a float.
constraints:
  - '$n$ is from 1 to 8, and $k$ and $d$ are from 1 to 3. Every array may hold integers or floats.'
  - '`weights` has shape $(k,)$, is positive and adds up to 1. `means` has shape $(k, d)$.'
  - >-
    `covariances` has shape $(k, d, d)$. Each matrix is symmetric, with eigenvalues from 0.1 to 20.
  - >-
    Entries of `X` and `means` lie within 100 of each other, and their magnitudes are at most
    $2 \times 10^6$.
  - 'Each $N_j$ is at least 0.001, and `reg` is from 0 to 1.'
function: em_step
parameters:
  X: ndarray
  weights: ndarray
  means: ndarray
  covariances: ndarray
  reg: float
forbid: [sklearn, scipy.stats, torch.distributions]
ruled_out:
  square covariances: A covariance matrix is square.
starter: |
  import numpy as np


  def em_step(X, weights, means, covariances, reg):
      """Return (new_weights, new_means, new_covariances, log_likelihood)."""
      ...
teaching:
  background: |
    EM is k-means with soft assignments and a shape for each cluster. Without `reg`, no step lowers
    the likelihood. With it, a component cannot collapse onto a single point.
  approach: |
    Build an $n \times k$ table of log weight plus log density. A log-sum-exp of each row gives its
    log-likelihood, and subtracting that gives the log responsibilities.
  steps: |
    1. For each component, centre the rows, solve with its covariance, and fill one column of the
       table.
    2. Normalise the rows of the table in log space, and exponentiate.
    3. Compute the weighted means, and then the weighted covariances around them.
  pitfalls: |
    - The covariance is taken around the new mean.
    - The determinant differs between components, so it does not cancel.
    - The mean of $x x^T$ minus $m m^T$ loses its digits far from the origin.
  complexity: |
    Time is $O(k(nd^2 + d^3))$, and memory is $O(k(nd + d^2))$.
generate: {cases: 17}
examples:
  - input: {X: [[0], [2]], weights: [0.5, 0.5], means: [[0], [2]], covariances: [[[1]], [[1]]], reg: 0}
    output: [[0.5, 0.5], [[0.2384], [1.7616]], [[[0.42]], [[0.42]]], -1.4852]
    reasoning: |
      Each row gives its nearer component the responsibility $1 / (1 + e^{-2}) = 0.8808$, and the
      other 0.1192. The first mean becomes $2 \times 0.1192$, and both variances become
      $4 \times 0.8808 \times 0.1192$. Each row's likelihood is $(0.3989 + 0.0540) / 2$, whose log
      is -1.4852.
hidden:
  - label: one row and one component
    input: {X: [[1, 2]], weights: [1], means: [[0, 0]], covariances: [[[2, 1], [1, 2]]], reg: 1}
    output: [[1.0], [[1.0, 2.0]], [[[1.0, 0.0], [0.0, 1.0]]], -3.3871832107]
  - label: a row whose densities all underflow
    input: {X: [[0], [1], [3], [60]], weights: [0.4, 0.6], means: [[0], [3]], covariances: [[[1]], [[1]]], reg: 0.01}
    output: [[0.4350489718, 0.5649510282], [[0.443219853], [27.9797307558]], [[[0.282123341]], [[814.267435579]]], -407.8043447432]
  - label: identical components
    input: {X: [[0.5, 1], [2, -1], [1, 1]], weights: [0.25, 0.75], means: [[1, 0], [1, 0]], covariances: [[[1, 0], [0, 1]], [[1, 0], [0, 1]]], reg: 0}
    output: [[0.25, 0.75], [[1.1666666667, 0.3333333333], [1.1666666667, 0.3333333333]], [[[0.3888888889, -0.5555555556], [-0.5555555556, 0.8888888889]], [[0.3888888889, -0.5555555556], [-0.5555555556, 0.8888888889]]], -2.5462103997]
  - label: a small spread far from the origin
    input: {X: [[1999990.1], [1999990.7], [1999992.3], [1999993.2]], weights: [0.5, 0.5], means: [[1999990], [1999993]], covariances: [[[1.5]], [[2]]], reg: 0.1}
    output: [[0.4775620635, 0.5224379365], [[1999990.6176233129], [1999992.4501408627]], [[[0.6296814356]], [[0.9347015979]]], -1.8163075136]
  - label: a narrow and a wide component
    input: {X: [[0.1, 0, -0.2], [0.8, 0.9, -0.7], [5, -3, 4], [-6, 2, 1]], weights: [0.5, 0.5], means: [[0, 0, 0], [1, 1, 1]], covariances: [[[0.1, 0, 0], [0, 0.1, 0], [0, 0, 0.1]], [[20, 0, 0], [0, 20, 0], [0, 0, 20]]], reg: 0.01}
    output: [[0.2892015968, 0.7107984032], [[0.1951389371, 0.1223214905, -0.2679563836], [-0.1145676353, -0.084940498, 1.5510634367]], [[[0.0675458386, 0.0739875068, -0.0411041704], [0.0739875068, 0.1051267944, -0.0528482191], [-0.0411041704, -0.0528482191, 0.0393601217]], [[21.6413307105, -9.292673581, 4.9357446807], [-9.292673581, 4.8152072717, -3.5721672273], [4.9357446807, -3.5721672273, 3.728644999]]], -6.5634488206]
  - label: strongly correlated features
    input: {X: [[1, 1], [-1, 1], [2, 2.5], [0.5, -1]], weights: [0.3, 0.7], means: [[0, 0], [0, 0]], covariances: [[[2, 1.8], [1.8, 2]], [[2, -1.8], [-1.8, 2]]], reg: 0.001}
    output: [[0.5055691791, 0.4944308209], [[1.4812521095, 1.7035847624], [-0.2505414464, 0.0277491807]], [[[0.276061136, 0.422213348], [0.422213348, 0.6948828448]], [[0.5736349265, -0.7297145361], [-0.7297145361, 1.0002299833]]], -3.1230421205]
  - label: a tiny weight, on the only component near a point
    input:
      {X: [[0.0], [1.0], [20.0], [21.5]], weights: [0.9999999999, 1e-10], means: [[0.5], [20.0]], covariances: [[[1.0]], [[2.0]]], reg: 0.1}
    output: [[0.5, 0.5], [[0.5], [20.75]], [[[0.35]], [[0.6625]]], -12.8082757934]
  - label: 'one component near the origin'
    input:
      X: [[0, 0, 1], [2, -3, -4]]
      weights: [1.0]
      means: [[0.4, -0.5, 1.6]]
      covariances: [[[5.2, -0.8, -0.4], [-0.8, 4.6, -1.0], [-0.4, -1.0, 5.3]]]
      reg: 1.0
    output: [[1.0], [[1.0, -1.5, -1.5]], [[[2.0, -1.5, -2.5], [-1.5, 3.25, 3.75], [-2.5, 3.75, 7.25]]], -7.3765803871]
    generated: true
  - label: 'one component near the origin'
    input: {X: [[2], [1]], weights: [1.0], means: [[2.2]], covariances: [[[1.5]]], reg: 1.0}
    output: [[1.0], [[1.5]], [[[1.25]]], -1.3683377539]
    generated: true
  - label: 'one component near the origin'
    input:
      X: [[1.0, -3.5, -3.9], [2.7, -1.9, -2.1], [4.0, -0.2, 2.7]]
      weights: [1.0]
      means: [[4.7, -0.7, 2.0]]
      covariances: [[[3.8, -0.2, -1.0], [-0.2, 4.8, 0.9], [-1.0, 0.9, 5.8]]]
      reg: 1.0
    output: [[1.0], [[2.5666666667, -1.8666666667, -1.1]], [[[2.5088888889, 1.6477777778, 3.2333333333], [1.6477777778, 2.8155555556, 3.6466666667], [3.2333333333, 3.6466666667, 8.76]]], -8.0743971321]
    generated: true
  - label: 'one component far from the origin'
    input:
      X: [[999997.2, 999996.5], [999999.2, 1000003.3]]
      weights: [1.0]
      means: [[999999, 1000003]]
      covariances: [[[4, -1], [-1, 4]]]
      reg: 0.01
    output: [[1.0], [[999998.2, 999999.9]], [[[1.01, 3.4], [3.4, 11.5700000002]]], -6.6252355003]
    generated: true
  - label: 'several components near the origin'
    input:
      X: [[3, 2], [-2, -4], [-3, -1], [3, -1], [-3, -2], [2, -1], [-3, 3], [-1, 2]]
      weights: [0.5, 0.1, 0.4]
      means: [[-2, 3], [-3, -5], [-2, 4]]
      covariances: [[[5, 0], [0, 4]], [[2, 1], [1, 2]], [[4, 0], [0, 3]]]
      reg: 0.5
    output: [[0.6561330357, 0.1763973416, 0.1674696228], [[0.0457771689, 0.0889323888], [-2.223509248, -3.3822538992], [-0.8229241232, 1.7213218329]], [[[7.6626768703, -0.0046146146], [-0.0046146146, 3.4598306852]], [[0.9782295505, -0.2634085328], [-0.2634085328, 1.4336585578]], [[6.3463097933, -1.0004596583], [-1.0004596583, 2.7329232769]]], -5.9275303812]
    generated: true
  - label: 'several components near the origin'
    input:
      X: [[-4], [1], [0], [2], [-1], [2]]
      weights: [0.2, 0.3, 0.5]
      means: [[0.4], [2.1], [-3.4]]
      covariances: [[[2.0]], [[3.4]], [[2.3]]]
      reg: 0.0
    output: [[0.3418409889, 0.3994095386, 0.2587494725], [[0.6464628852], [1.2727624686], [-2.8187148561]], [[[1.2593163326]], [[0.9625233933]], [[2.5999228433]]], -2.2976054069]
    generated: true
  - label: 'several components near the origin'
    input:
      X: [[3], [-3], [1], [3], [-2]]
      weights: [0.1, 0.9]
      means: [[2], [3]]
      covariances: [[[1.4]], [[2.9]]]
      reg: 0.0
    output: [[0.0863597754, 0.9136402246], [[1.5731918378], [0.2891066955]], [[[2.7092340462]], [[6.4313412199]]], -3.7055505997]
    generated: true
  - label: 'one component near the origin'
    input:
      X: [[2, -3], [-2, 4], [-2, 1], [0, 0], [0, -2], [3, -3], [-2, -4]]
      weights: [1.0]
      means: [[0.8, -0.2]]
      covariances: [[[3.9, -0.5], [-0.5, 3.1]]]
      reg: 0.0
    output: [[1.0], [[-0.1428571429, -1.0]], [[[3.5510204082, -2.5714285714], [-2.5714285714, 6.8571428571]]], -4.8128804641]
    generated: true
  - label: 'several components near the origin'
    input:
      X: [[-3, 1, -1], [0, 1, -1], [3, 2, 2], [-3, 4, 4]]
      weights: [0.2, 0.8]
      means: [[-0.9, 0.3, -0.3], [-2.0, 0.1, -0.6]]
      covariances: [[[3, -1, -1], [-1, 5, 1], [-1, 1, 3]], [[5, 1, 1], [1, 4, 0], [1, 0, 6]]]
      reg: 0.5
    output: [[0.2582008289, 0.7417991711], [[-1.8187421615, 2.4836760211, 1.5128301208], [-0.3779988941, 1.8316450673, 0.8214972901]], [[[3.1888995914, -1.5724385441, -2.4278041202], [-1.5724385441, 2.6896783992, 3.6300991815], [-2.4278041202, 3.6300991815, 6.5696700024]], [[7.3693129209, -0.2211744852, 1.1022314936], [-0.2211744852, 1.650168417, 1.9902528331], [1.1022314936, 1.9902528331, 4.3302342718]]], -7.0183340924]
    generated: true
  - label: 'several components far from the origin'
    input:
      X: [[999998], [1000003], [1000003], [1000001], [999997], [1000000]]
      weights: [0.5, 0.2, 0.3]
      means: [[1000002.8], [1000002.3], [999997.7]]
      covariances: [[[2]], [[2]], [[2]]]
      reg: 0.01
    output: [[0.4033803748, 0.1911015473, 0.4055180779], [[1000002.0668770255], [1000001.6703519364], [999997.9788542608]], [[[1.4712168225]], [[1.6866493987]], [[1.2689386504]]], -2.2506818789]
    generated: true
  - label: 'several components far from the origin'
    input:
      X: [[1000000.1, 1000000.7, 999997.5], [1000000.1, 1000001.0, 1000002.3], [999996.8, 999998.4, 999996.7], [1000002.5, 1000001.5, 999996.3], [1000003.9, 1000003.7, 1000001.2], [1000000.9, 999997.3, 999996.1], [1000000.2, 999996.5, 999997.5], [999997.9, 999996.2, 999999.7]]
      weights: [0.2, 0.8]
      means: [[1000002.1, 1000000.5, 999995.5], [1000001.2, 999997.1, 999996.2]]
      covariances: [[[6, 0, -1], [0, 6, 1], [-1, 1, 3]], [[3, 1, 0], [1, 4, -1], [0, -1, 6]]]
      reg: 0.0
    output: [[0.3389771098, 0.6610228902], [[1000001.147303249, 1000001.1890047638, 999998.1999585789], [999999.8654970339, 999998.5014960706, 999998.5214927108]], [[[6.3733676025, 4.4742672992, 2.859346957], [4.4742672992, 3.8202404505, 2.9427465905], [2.859346957, 2.9427465905, 4.5833073864]], [[3.0315417592, 2.1598029876, -0.1163398281], [2.1598029876, 5.2762421917, 2.1269249624], [-0.1163398281, 2.1269249624, 4.9798456937]]], -8.2296210147]
    generated: true
  - label: 'several components near the origin'
    input:
      X: [[-1, 4], [0, 1], [0, 3], [-2, -4], [1, 4], [-1, -1], [-2, 1]]
      weights: [0.1, 0.9]
      means: [[2, 4], [0, -2]]
      covariances: [[[3, 0], [0, 3]], [[4, 1], [1, 5]]]
      reg: 0.0
    output: [[0.3003501483, 0.6996498517], [[0.0428884832, 3.6774010209], [-1.0393302804, 0.0548119905]], [[[0.7627718138, 0.0577413509], [0.0577413509, 0.3976809306]], [[0.8375768286, 1.3937603072], [1.3937603072, 6.2719436089]]], -4.9079050007]
    generated: true
  - label: 'several components near the origin'
    input:
      X: [[1, 3], [1, -3], [-3, 3], [2, -4], [-3, 1], [4, 4], [3, -3]]
      weights: [0.8, 0.2]
      means: [[4.9, 4.6], [1.5, -3.3]]
      covariances: [[[4.7, 0.1], [0.1, 3.9]], [[2.8, -0.3], [-0.3, 3.3]]]
      reg: 0.01
    output: [[0.452312493, 0.547687507], [[0.4712021966, 3.1720331298], [0.9150383524, -2.358814202]], [[[8.4855536187, 1.5871273994], [1.5871273994, 0.602989614]], [[4.7707393648, -3.7776033356], [-3.7776033356, 3.6443997124]]], -6.2630082037]
    generated: true
  - label: 'one component near the origin'
    input:
      X: [[-1.7, -3.4, -0.4], [-0.3, 3.0, -0.8], [3.3, -1.9, 3.0], [-1.5, 2.5, -1.1]]
      weights: [1.0]
      means: [[3, -2, 2]]
      covariances: [[[5, -1, -1], [-1, 3, 1], [-1, 1, 5]]]
      reg: 0.5
    output: [[1.0], [[-0.05, 0.05, 0.175]], [[[4.5275, -1.2825, 3.12625], [-1.2825, 8.1025, -2.38125], [3.12625, -2.38125, 3.221875]]], -9.3530149538]
    generated: true
  - label: 'one component near the origin'
    input: {X: [[-4]], weights: [1.0], means: [[-5]], covariances: [[[2.1]]], reg: 1.0}
    output: [[1.0], [[-4.0]], [[[1.0]]], -1.5280024437]
    generated: true
  - label: 'several components near the origin'
    input:
      X: [[-2.2, -4.0], [2.8, 1.7], [-2.1, -2.2], [-1.6, 2.5], [1.3, 3.6]]
      weights: [0.8, 0.2]
      means: [[1.8, 1.0], [-1.9, -1.9]]
      covariances: [[[3, 0], [0, 3]], [[5, 0], [0, 3]]]
      reg: 0.0
    output: [[0.6013297807, 0.3986702193], [[0.8079615175, 2.465061008], [-2.121681734, -2.9154788573]], [[[3.4209376346, 0.0465252266], [0.0465252266, 1.292471012]], [[0.0594773571, 0.2014401773], [0.2014401773, 1.9266529419]]], -4.6800748203]
    generated: true
  - label: 'several components near the origin'
    input:
      X: [[-2.6, 1.6], [0.3, -1.8], [3.3, -2.0], [2.5, -0.6], [2.9, 2.4]]
      weights: [0.4, 0.2, 0.4]
      means: [[3.5, 3.2], [-3.3, 2.0], [2.6, 0.3]]
      covariances: [[[2, 1], [1, 5]], [[4, 1], [1, 5]], [[3, 0], [0, 5]]]
      reg: 0.5
    output: [[0.2191307641, 0.2016909894, 0.5791782465], [[2.634893896, 0.9134209439], [-2.5031442695, 1.5031674023], [2.0848078099, -1.0071751718]], [[[1.0518579142, 0.5995301322], [0.5995301322, 3.819688745]], [[0.8092944635, -0.2735718002], [-0.2735718002, 0.8233143681]], [[2.2166422403, 0.3512484503], [0.3512484503, 2.5119413435]]], -4.465750679]
    generated: true
