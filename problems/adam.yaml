title: The Adam optimiser
difficulty: hard
topic: Optimisation
collection: Optimisers
order: 704
related: [momentum, clip-gradient-norm]
statement: |
  Write a class `Adam`. It is built as `Adam(learning_rate, beta1, beta2, epsilon)`, and has one
  method, `step(params, gradient)`, which returns the updated parameters.

  Each optimiser keeps its own state between calls: a step count $t$, and two vectors $m$ and $v$
  as long as the parameters. All three start at zero. With $\theta$ for `params`, $g$ for
  `gradient` and $\eta$ for `learning_rate`, a call of `step` first adds 1 to $t$, and then works
  out, entry by entry,

  $$m \leftarrow \beta_1 m + (1 - \beta_1) g$$

  $$v \leftarrow \beta_2 v + (1 - \beta_2) g^2$$

  $$\hat m = \frac{m}{1 - \beta_1^t}, \qquad \hat v = \frac{v}{1 - \beta_2^t} .$$

  It keeps $m$ and $v$, not $\hat m$ and $\hat v$, for the next call, and returns

  $$\theta - \eta \frac{\hat m}{\sqrt{\hat v} + \epsilon}$$

  as a new array or list. Note that $\epsilon$ is added after the root of $\hat v$ is taken. It is
  large in some cases, so its place matters. A gradient of zeros is a step like any other.

  Leave both arguments unchanged. Always start from the `params` passed to this call, which need
  not be what the last call returned. Do not round, since your result is fed back in.

  Most cases build one optimiser, call `step` with each row of `gradients` in turn, and list the
  parameters after each call. Some use two optimisers at once.
constraints:
  - '`params` and `gradient` are one-dimensional NumPy arrays, and may hold integers.'
  - Their length is from 1 to 10, and is the same in all calls of one optimiser.
  - An optimiser takes at most 1,000 steps. No entry is larger than $10^6$ in magnitude.
  - '`learning_rate > 0`, `0 <= beta1 < 1`, `0 <= beta2 < 1` and `epsilon > 0`.'
function: Adam
parameters:
  params: ndarray
  gradients: ndarray
  learning_rate: float
  beta1: float
  beta2: float
  epsilon: float
script: |
  optimiser = Adam(learning_rate, beta1, beta2, epsilon)
  path = []
  for gradient in gradients:
      params = optimiser.step(np.array(params), gradient)
      path.append(params)
  path
forbid: [torch.optim]
starter: |
  import numpy as np


  class Adam:
      def __init__(self, learning_rate, beta1, beta2, epsilon):
          """Keep the settings, and start the state at zero."""
          ...

      def step(self, params, gradient):
          """Update the state, and return the new parameters."""
          ...
teaching:
  background: |
    Adam keeps a moving average of the gradient, $m$, and of its square, $v$. Dividing one by the
    root of the other gives each parameter a step of about the learning rate while its gradient is
    steady, whatever that gradient's scale, and a smaller step when its sign keeps changing.
  approach: |
    Both averages start at zero, so at first they are too small. After $t$ steps the weights on the
    gradients add up to $1 - \beta^t$, and dividing by that removes the bias. The first step is a
    good test: $\hat m = g$ and $\hat v = g^2$, so with a tiny $\epsilon$ each parameter whose
    gradient is not zero moves by the learning rate.
  steps: |
    1. In the constructor, store the settings, and set $t$, $m$ and $v$ to zero. A plain 0 will
       broadcast to any length.
    2. In `step`, count the step and update both averages.
    3. Correct them into local variables.
    4. Return the moved parameters as a new array.
  pitfalls: |
    - With $t = 0$ the correction divides by zero, so count first.
    - Storing $\hat m$ or $\hat v$ corrects them again on each later step.
    - Some libraries add $\epsilon$ under the root, or before the correction. That shows when
      $\epsilon$ is large or the gradients are tiny.
    - State that is kept on the class, or in a global, is shared by all optimisers.
  complexity: |
    A step takes $O(d)$ time for $d$ parameters. The state is two more numbers for each parameter.
generate: {cases: 22, seed: 2}
examples:
  - input:
      params: [1.0, 1.0, 1.0]
      gradients: [[200.0, -0.5, 0.0]]
      learning_rate: 0.1
      beta1: 0.9
      beta2: 0.999
      epsilon: 1e-8
    output: [[0.9, 1.1, 1.0]]
    reasoning: |
      On the first step $\hat m = g$ and $\sqrt{\hat v} = |g|$. The first two parameters each move
      by 0.1, though one gradient is 400 times the size of the other. The third stays.
  - input: {params: [0], gradients: [[1], [-5]], learning_rate: 0.3, beta1: 0.5, beta2: 0.5, epsilon: 1.0}
    output: [[-0.15], [0.0257]]
    reasoning: |
      Step 1 has $m = v = 0.5$, both corrected to 1, so $\theta = -0.3 \cdot 1 / (1 + 1) = -0.15$.
      Step 2 has $m = -2.25$ and $v = 12.75$. Dividing by $1 - 0.5^2 = 0.75$ gives $\hat m = -3$
      and $\hat v = 17$, so $\theta = -0.15 + 0.9 / (\sqrt{17} + 1) = 0.0257$.
hidden:
  - label: a constant gradient, in integers
    input:
      params: [3, -2]
      gradients: [[4, -1], [4, -1], [4, -1]]
      <<: &usual {learning_rate: 0.1, beta1: 0.9, beta2: 0.999, epsilon: 1e-8}
    output: [[2.9000000002, -1.900000001], [2.8000000005, -1.800000002], [2.7000000008, -1.700000003]]
  - label: zero gradients at first
    input: {params: [0.5, 2.0], gradients: [[0, 0], [0, 0], [3, 0], [-1, 2]], <<: *usual}
    output: [[0.5, 2.0], [0.5, 2.0], [0.4361186404, 2.0], [0.4048638558, 1.9418871644]]
  - label: zero gradients later
    input: {params: [1.0], gradients: [[2.5], [0.0], [0.0], [0.0]], <<: *usual}
    output: [[0.9000000004], [0.8329941754], [0.7811984785], [0.7387705953]]
  - label: tiny gradients beside huge ones
    input: {params: [0.0, 0.0], gradients: [[1e-8, 1000000], [3e-8, -400000]], <<: *usual}
    output: [[-0.05, -0.1], [-0.113421036, -0.1345605848]]
  - label: a sign that keeps changing
    input: {params: [0.2], gradients: [[1], [-1], [1], [-1], [1], [-1]], <<: *usual}
    output: [[0.100000001], [0.1052631588], [0.0716838234], [0.0769469812], [0.0565054782], [0.061768636]]
  - label: no memory in the first average
    input: {params: [1], gradients: [[2], [-3], [1]], learning_rate: 0.5, beta1: 0.0, beta2: 0.9, epsilon: 0.1}
    output: [[0.5238095238], [1.084518362], [0.8606940003]]
  - label: no memory in the second average
    input: {params: [1], gradients: [[2], [0], [1]], learning_rate: 0.5, beta1: 0.8, beta2: 0.0, epsilon: 0.3}
    output: [[0.5652173913], [-0.9162640902], [-1.2756587938]]
  - label: two optimisers in turn
    script: |
      first, second = Adam(0.1, 0.9, 0.999, 1e-8), Adam(0.3, 0.6, 0.8, 0.01)
      a, b = [1.0, -1.0], [0.5, 2.0]
      for gradient in np.array([[1.0, -2.0], [3.0, 0.5], [-4.0, 1.0]]):
          a = first.step(np.array(a), gradient.copy())
          b = second.step(np.array(b), 1 - gradient)
      [a, b]
    output: [[0.8143619894, -0.8483098383], [0.5792953345, 1.3557665139]]
  - label: parameters that the caller changes between steps
    script: |
      optimiser = Adam(0.2, 0.9, 0.99, 1e-8)
      optimiser.step(np.array([1.0, 2.0]), np.array([0.5, -1.0]))
      optimiser.step(np.array([-7.0, 10.0]), np.array([2.0, 3.0]))
    output: [-7.1765234149, 9.9013403702]
  - label: the arguments must stay unchanged
    script: |
      params, gradient = np.array([1.5, -0.5]), np.array([2.0, -3.0])
      moved = Adam(0.1, 0.9, 0.999, 1e-8).step(params, gradient)
      [moved, params, gradient]
    output: [[1.4000000005, -0.4000000003], [1.5, -0.5], [2.0, -3.0]]
  - label: a long run
    script: |
      optimiser, params = Adam(0.003, 0.9, 0.999, 1e-8), np.array([4.0, -3.0])
      for _ in range(1000):
          params = np.array(optimiser.step(params, params * [1, 20]))
      params
    output: [1.560909958, -0.772995074]
  - label: integer parameters with fractional gradients
    input:
      params: [2, -1]
      gradients: [[0.5, -1.25], [0.75, 0.5]]
      learning_rate: 0.1
      beta1: 0.9
      beta2: 0.99
      epsilon: 0.001
    output: [[1.9001996008, -0.9000799361], [1.8013598852, -0.8654989618]]
  - label: fractional inputs
    input:
      params: [2.085]
      gradients: [[-0.049], [-0.001]]
      learning_rate: 0.5
      beta1: 0.8
      beta2: 0.999
      epsilon: 0.001
    output: [[2.575], [2.8882587333]]
    generated: true
  - label: integer inputs
    input:
      params: [-2]
      gradients: [[3], [2], [-2]]
      learning_rate: 0.05
      beta1: 0.9
      beta2: 0.7
      epsilon: 0.001
    output: [[-2.0499833389], [-2.1002110871], [-2.1183885352]]
    generated: true
  - label: fractional inputs
    input:
      params: [0.265]
      gradients: [[0.083], [-0.005], [0.016], [0.021]]
      learning_rate: 0.5
      beta1: 0.8
      beta2: 0.95
      epsilon: 0.001
    output: [[-0.229047619], [-0.5179138741], [-0.7917827196], [-1.0782362098]]
    generated: true
  - label: fractional inputs
    input:
      params: [-2.38]
      gradients: [[-0.13], [-2.46], [-2.88], [0.3], [-1.26]]
      learning_rate: 0.01
      beta1: 0.5
      beta2: 0.99
      epsilon: 0.1
    output: [[-2.3743478261], [-2.3652302786], [-2.354913183], [-2.3501936598], [-2.3443326822]]
    generated: true
  - label: fractional inputs
    input:
      params: [1.45, 1.77, 2.65]
      gradients: [[-2.83, -0.21, 2.66], [0.89, 2.41, -2.32], [-0.19, -1.52, 0.26], [0.44, -2.92, -1.7], [-1.32, 2.5, 1.59], [-2.04, 1.78, -2.17]]
      learning_rate: 0.5
      beta1: 0.5
      beta2: 0.95
      epsilon: 1e-08
    output: [[1.9499999982, 2.2699999762, 2.1500000019], [2.0343143223, 1.8264023324, 2.2824533191], [2.1114344105, 1.8896250032, 2.3157966986], [2.0721476905, 2.288156719, 2.5663816509], [2.2921535607, 2.1757865128, 2.4720424384], [2.7234954942, 1.9042408521, 2.7133779011]]
    generated: true
  - label: integer inputs
    input:
      params: [0, -1, -3]
      gradients: [[0, 3, -2], [3, -3, 4], [3, -1, 0], [2, -4, 1], [4, -3, 4], [2, 4, -2]]
      learning_rate: 0.01
      beta1: 0.8
      beta2: 0.999
      epsilon: 0.1
    output: [[0.0, -1.0096774194, -2.9904761905], [-0.0075012535, -1.0086021505, -2.99456272], [-0.0161797869, -1.0062835781, -2.9974969646], [-0.0249342232, -1.0005415354, -3.0010905258], [-0.0343609332, -0.9936086121, -3.0074488023], [-0.0434853496, -0.9921816509, -3.0102681763]]
    generated: true
  - label: integer inputs
    input:
      params: [-1, -3]
      gradients: [[-5, 1], [5, -3], [-5, -1], [-3, 1], [-5, 1], [5, 2]]
      learning_rate: 0.01
      beta1: 0.9
      beta2: 0.999
      epsilon: 1e-08
    output: [[-0.99, -3.0099999999], [-0.9905263158, -3.0050581016], [-0.9871683822, -2.9994889007], [-0.9826656857, -2.9968006421], [-0.976710556, -2.9961327248], [-0.9743409355, -2.9981656873]]
    generated: true
  - label: fractional inputs
    input:
      params: [2.77]
      gradients: [[-1.84], [-2.74], [-2.18]]
      learning_rate: 0.05
      beta1: 0.8
      beta2: 0.7
      epsilon: 0.5
    output: [[2.8093162393], [2.8495161033], [2.8900139591]]
    generated: true
  - label: fractional inputs
    input:
      params: [-0.76, -2.169]
      gradients: [[-0.032, -0.007], [0.021, -0.033]]
      learning_rate: 0.01
      beta1: 0.9
      beta2: 0.999
      epsilon: 0.001
    output: [[-0.7503030303, -2.16025], [-0.7488401065, -2.1519294454]]
    generated: true
  - label: integer inputs
    input:
      params: [0, 0, -2]
      gradients: [[4, 2, -4], [0, -2, -3], [5, 6, -5], [4, 1, -1], [-3, 2, -1]]
      learning_rate: 0.2
      beta1: 0.9
      beta2: 0.99
      epsilon: 0.001
    output: [[-0.1999500125, -0.19990005, -1.8000499875], [-0.3342184512, -0.1893789947, -1.603465988], [-0.4984880168, -0.3010964314, -1.4059268147], [-0.6741226089, -0.4090878306, -1.2290725325], [-0.7718672054, -0.5278793065, -1.0655458551]]
    generated: true
  - label: fractional inputs
    input:
      params: [2.141, 1.687]
      gradients: [[0.002, 0.017], [-0.063, 0.002], [0.026, 0.059], [-0.081, -0.039], [-0.082, 0.062]]
      learning_rate: 0.01
      beta1: 0.9
      beta2: 0.999
      epsilon: 0.5
    output: [[2.1409601594, 1.6866711799], [2.1415516326, 1.6864933777], [2.1417505805, 1.6859795128], [2.1423141624, 1.6858271112], [2.1430924504, 1.6854343397]]
    generated: true
  - label: fractional inputs
    input:
      params: [0.94, 1.0]
      gradients: [[-0.71, 2.98], [-0.1, 0.86], [-0.24, 2.19]]
      learning_rate: 0.05
      beta1: 0.9
      beta2: 0.7
      epsilon: 0.001
    output: [[0.9899296765, 0.9500167729], [1.0319317542, 0.9039594455], [1.0760851926, 0.8567515157]]
    generated: true
  - label: 'small gradients'
    input:
      params: [-1.45]
      gradients: [[-0.038], [0.053], [-0.07], [0.096]]
      learning_rate: 0.01
      beta1: 0.5
      beta2: 0.999
      epsilon: 1e-08
    output: [[-1.4400000026], [-1.4449149629], [-1.4394330186], [-1.4449009177]]
    generated: true
  - label: 'fractional parameters and gradients'
    input:
      params: [0.1]
      gradients: [[-0.37]]
      learning_rate: 0.2
      beta1: 0.8
      beta2: 0.7
      epsilon: 0.001
    output: [[0.2994609164]]
    generated: true
  - label: 'integer parameters with fractional gradients'
    input:
      params: [0, -1, 1]
      gradients: [[0.49, 0.63, 2.45], [-0.18, 0.3, -1.85], [1.3, 0.25, 0.3], [-0.62, 2.17, -1.61], [-2.09, 2.56, -0.66], [-2.91, 1.66, -2.04]]
      learning_rate: 0.5
      beta1: 0.9
      beta2: 0.7
      epsilon: 0.001
    output: [[-0.4989816701, -1.499207607, 0.5002039984], [-0.6984132014, -1.9886524283, 0.4561114066], [-1.0078439611, -2.4846615761, 0.3835493849], [-1.1441921764, -2.8071193282, 0.479821332], [-1.0228664474, -3.1506537507, 0.6271963957], [-0.8055254849, -3.5296097172, 0.8585258106]]
    generated: true
  - label: 'integer parameters and gradients'
    input:
      params: [1, 2]
      gradients: [[3, 3]]
      learning_rate: 0.2
      beta1: 0.0
      beta2: 0.99
      epsilon: 0.1
    output: [[0.8064516129, 1.8064516129]]
    generated: true
  - label: 'fractional parameters with integer gradients'
    input:
      params: [-1.98, 0.04, -1.07]
      gradients: [[6, 3, 4], [3, -2, -1], [5, -1, 1]]
      learning_rate: 0.5
      beta1: 0.8
      beta2: 0.95
      epsilon: 0.1
    output: [[-2.4718032787, -0.4438709677, -1.557804878], [-2.9225548009, -0.4860078761, -1.7627171016], [-3.3915002582, -0.4234777837, -1.9892140976]]
    generated: true
  - label: 'integer parameters and gradients'
    input:
      params: [-3, 0]
      gradients: [[1, -6], [-3, -5], [3, -1], [2, 0], [-2, -3], [2, 0]]
      learning_rate: 0.05
      beta1: 0.8
      beta2: 0.7
      epsilon: 1e-08
    output: [[-3.0499999995, 0.0499999999], [-3.0244165694, 0.100095207], [-3.0338796569, 0.1446875637], [-3.0546680683, 0.1825902859], [-3.0572250224, 0.2240836539], [-3.0715152958, 0.2613143684]]
    generated: true
  - label: 'integer parameters with fractional gradients'
    input:
      params: [-1, 0, -2]
      gradients: [[2.78, -1.07, 1.32], [0.37, 1.79, 2.72], [-0.83, 1.69, 0.02]]
      learning_rate: 0.05
      beta1: 0.0
      beta2: 0.999
      epsilon: 1e-08
    output: [[-1.0499999998, 0.0499999995, -2.0499999996], [-1.0593311236, -0.0106864736, -2.1136054887], [-1.0347445592, -0.0652052057, -2.1141784172]]
    generated: true
  - label: 'fractional parameters with integer gradients'
    input:
      params: [0.12, -1.81, -2.33]
      gradients: [[-4, 4, -1], [0, 1, 6], [4, 0, -5], [-4, -4, -2]]
      learning_rate: 0.01
      beta1: 0.9
      beta2: 0.7
      epsilon: 0.1
    output: [[0.1297560976, -1.8197560976, -2.3209090909], [0.1368611233, -1.8284683875, -2.3265644488], [0.1360361387, -1.8358316498, -2.3262563848], [0.1386475874, -1.8355700467, -2.3245546875]]
    generated: true
  - label: 'fractional parameters and gradients'
    input:
      params: [0.17]
      gradients: [[-2.12], [0.85], [1.62], [-2.95], [-1.8], [-0.75]]
      learning_rate: 0.05
      beta1: 0.5
      beta2: 0.999
      epsilon: 0.5
    output: [[0.2104580153], [0.2137680561], [0.1933167144], [0.2163882205], [0.2464118648], [0.2702551821]]
    generated: true
  - label: 'integer parameters with fractional gradients'
    input:
      params: [1, 3]
      gradients: [[0.36, 1.94], [-1.11, -1.34], [-2.49, 1.69], [1.29, 0.28]]
      learning_rate: 0.2
      beta1: 0.5
      beta2: 0.999
      epsilon: 0.5
    output: [[0.9162790698, 2.8409836066], [1.0098425486, 2.8637486456], [1.1715616308, 2.7846592032], [1.1814670237, 2.7283759356]]
    generated: true
