title: A nonlinearity and a loss
difficulty: medium
topic: Autograd
collection: 'Project: Autograd'
project: autograd-library
order: 3804
related: [softmax-cross-entropy]
statement: |
  A classifier needs two more operations. Each returns a new `Tensor` through which your `backward`
  works, and leaves the data of its operand as it is.

  - `relu(a)` holds $\max(x, 0)$ for each entry $x$ of the tensor `a`. Its slope at exactly 0 is 0.
  - `cross_entropy(logits, labels)` takes a tensor $z$ of shape $(n, C)$, and a plain NumPy array $y$
    of $n$ integers from 0 to $C - 1$. Its result has no axes, and holds

  $$\frac{1}{n} \sum_i \Big( \ln \sum_c e^{z_{i,c}} - z_{i,y_i} \Big) .$$

  The loss need not be the last operation of a graph, and `backward` may pass through it more than
  once.
constraints:
  - $n$ and $C$ are at least 1. A logit may be anywhere from $-10^4$ to $10^4$.
function: cross_entropy
also: [relu, Tensor, multiply]
parameters: {x: ndarray, labels: ndarray, scale: float}
forbid: [torch, jax, autograd, tensorflow]
script: |
  found = {}
  for name, layer in [("plain", lambda a: a), ("after relu", relu)]:
      a = Tensor(x)
      loss = cross_entropy(layer(a), labels)
      multiply(loss, Tensor(scale)).backward()
      found[name] = {"loss": loss.data, "grad": a.grad}
  found
starter: |
  def relu(a):
      ...


  def cross_entropy(logits, labels):
      """Return the mean loss over the rows, as a Tensor with no axes."""
      ...
teaching:
  background: |
    Built from `exp`, a division and `log`, this loss would overflow. As one operation it is stable,
    and its gradient is short: the softmax, less 1 at the label, over $n$.
  approach: |
    Subtract each row's maximum, and work out the log-probabilities. Both the loss and its gradient
    come from those.
  pitfalls: |
    - The logarithm of a softmax that has underflowed is infinite, and an epsilon only hides that.
    - A `pull` that changes a saved array in place is wrong the second time.
generate: {cases: 13}
examples:
  - input: {x: [[1, -1]], labels: [1], scale: 2}
    output:
      plain: {loss: 2.1269, grad: [[1.7616, -1.7616]]}
      after relu: {loss: 1.3133, grad: [[1.4621, 0]]}
    reasoning: |
      The softmax of $(1, -1)$ is $(0.8808, 0.1192)$. Take 1 from the label's entry, and double the
      result for `scale`. After `relu` the logits are $(1, 0)$, and no gradient reaches the $-1$.
hidden:
  - {label: exact zeros, input: {x: [[0, 2, -1], [1, 0, 0]], labels: [0, 2], scale: 1}, output: {'plain': {'loss': 1.8606453667, 'grad': [[-0.4429024003, 0.4218973672, 0.0210050331], [0.2880584424, 0.1059707788, -0.3940292212]]}, 'after relu': {'loss': 1.8954947401, 'grad': [[0.0, 0.3934930211, 0.0], [0.2880584424, 0.0, 0.0]]}}}
  - {label: tiny entries, input: {x: [[1e-15, -1e-15], [1e-9, 1]], labels: [0, 1], scale: 1}, output: {'plain': {'loss': 0.5032044342, 'grad': [[-0.25, 0.25], [0.1344707108, -0.1344707108]]}, 'after relu': {'loss': 0.5032044342, 'grad': [[-0.25, 0.0], [0.1344707108, -0.1344707108]]}}}
  - {label: one class, input: {x: [[2.5], [-1]], labels: [0, 0], scale: 3}, output: {'plain': {'loss': 0.0, 'grad': [[0.0], [0.0]]}, 'after relu': {'loss': 0.0, 'grad': [[0.0], [0.0]]}}}
  - {label: rows far apart, input: {x: [[9000, 9001.5], [-9000, -9002]], labels: [0, 0], scale: 0.5}, output: {'plain': {'loss': 0.9141706445, 'grad': [[-0.204393619, 0.204393619], [-0.0298007305, 0.0298007305]]}, 'after relu': {'loss': 1.1972802293, 'grad': [[-0.204393619, 0.204393619], [0.0, 0.0]]}}}
  - {label: a confident wrong answer, input: {x: [[900, -900, 0.5]], labels: [1], scale: -1}, output: {'plain': {'loss': 1800.0, 'grad': [[-1.0, 1.0, 0.0]]}, 'after relu': {'loss': 900.0, 'grad': [[-1.0, 0.0, 0.0]]}}}
  - label: two passes through one loss
    script: |
      a = Tensor([[0.5, -1, 2], [1, 3, 0.25]])
      loss = cross_entropy(a, np.array([2, 0]))
      loss.backward(np.array(0.5))
      loss.backward()
      [loss.data, a.data, a.grad]
    output: [1.2115093093, [[0.5, -1.0, 2.0], [1.0, 3.0, 0.25]], [[0.1314677941, 0.02933443, -0.1608022241], [-0.6653634772, 0.6253840147, 0.0399794625]]]
  - label: relu on three axes
    script: |
      a = Tensor([[[0.5, -1], [0, 2]]])
      y = relu(a)
      y.backward(np.array([[[-2.0, 3], [4, 5]]]))
      [y.data, a.data, a.grad]
    output: [[[[0.5, 0.0], [0.0, 2.0]]], [[[0.5, -1.0], [0.0, 2.0]]], [[[-2.0, 0.0], [0.0, 5.0]]]]
  - label: one gradient shared by two operands
    script: |
      a, b, upstream = Tensor([1, -1]), Tensor([-1, 1]), np.array([2.0, 3])
      Tensor([1, 1], [(relu(a), lambda g: g), (relu(b), lambda g: g)]).backward(upstream)
      [a.grad, b.grad, upstream]
    output: [[2.0, 0.0], [0.0, 3.0], [2.0, 3.0]]
  - {label: the widest logits, input: {x: [[9999.123, -9999.456], [9876.5004, 9877.2496]], labels: [1, 0], scale: 1}, output: {'plain': {'loss': 9999.8576638664, 'grad': [[0.5, -0.5], [-0.3395021791, 0.3395021791]]}, 'after relu': {'loss': 5000.1296638664, 'grad': [[0.5, 0.0], [-0.3395021791, 0.3395021791]]}}}
  - label: relu on no axes
    script: |
      a = Tensor(1.5)
      y = relu(a)
      y.backward(np.array(-2.0))
      [y.data, a.grad]
    output: [1.5, -2.0]
  - label: 'several rows'
    input: {x: [[2.08, 1.58, -1.47, -0.03], [-0.3, 0.91, 1.73, -2.44]], labels: [0, 3], scale: 0.5}
    output: {'plain': {'loss': 2.5976515308, 'grad': [[-0.1076709602, 0.0863269264, 0.0040883504, 0.0172556834], [0.0206864152, 0.0693715759, 0.1575081519, -0.2475661431]]}, 'after relu': {'loss': 1.4668198059, 'grad': [[-0.1153301009, 0.0816814227, 0.0, 0.0], [0.0, 0.0613414398, 0.1392757292, 0.0]]}}
    generated: true
  - label: 'one row'
    input: {x: [[-2.49, 2.01]], labels: [1], scale: 0.5}
    output: {'plain': {'loss': 0.0110477448, 'grad': [[0.0054934713, -0.0054934713]]}, 'after relu': {'loss': 0.1257412182, 'grad': [[0.0, -0.0590784889]]}}
    generated: true
  - label: 'several rows'
    input: {x: [[0.27, -0.78, 0.62, 0.75], [-2.61, -2.92, 2.02, -1.44]], labels: [1, 1], scale: -2.0}
    output: {'plain': {'loss': 3.757707461, 'grad': [[-0.2280460262, 0.9201980869, -0.3236127153, -0.3685393454], [-0.0093049653, 0.9931753015, -0.9538898067, -0.0299805296]]}, 'after relu': {'loss': 2.096663222, 'grad': [[-0.2083975265, 0.0, -0.2957301671, -0.336785908], [0.0, 0.0, -0.7153247771, 0.0]]}}
    generated: true
  - label: 'several rows'
    input: {x: [[-2.38, -0.62, -2.07], [-2.6, -0.59, 2.51]], labels: [0, 0], scale: -2.0}
    output: {'plain': {'loss': 3.6305047261, 'grad': [[0.8776887455, -0.7109265094, -0.1667622361], [0.9942572853, -0.0428597023, -0.951397583]]}, 'after relu': {'loss': 1.879608263, 'grad': [[0.0, 0.0, 0.0], [0.0, 0.0, -0.8601880616]]}}
    generated: true
  - label: 'several rows'
    input:
      x: [[-0.85, 1.14, 2.05, 0.91], [0.18, 2.04, 1.66, -1.51], [-2.69, -2.06, -0.77, 2.21]]
      labels: [3, 0, 1]
      scale: 1.0
    output: {'plain': {'loss': 2.8466239831, 'grad': [[0.0103192413, 0.0754907578, 0.1875433906, -0.2733533896], [-0.3055583376, 0.1784192612, 0.1220140474, 0.005125029], [0.0023150021, -0.3289866609, 0.0157905334, 0.3108811254]]}, 'after relu': {'loss': 2.262694434, 'grad': [[0.0, 0.0724846444, 0.1800752353, -0.2757418477], [-0.3069869391, 0.1692423018, 0.115738279, 0.0], [0.0, 0.0, 0.0, 0.2507959111]]}}
    generated: true
  - label: 'one row'
    input: {x: [[1.57, -2.78, -2.13]], labels: [2], scale: 0.5}
    output: {'plain': {'loss': 3.7369395932, 'grad': [[0.4818671748, 0.0062193693, -0.4880865441]]}, 'after relu': {'loss': 1.9178998101, 'grad': [[0.3530848119, 0.0, 0.0]]}}
    generated: true
  - label: 'several rows'
    input: {x: [[-0.63, -2.71], [1.93, -2.44], [0.5, 2.46]], labels: [0, 0, 0], scale: 0.5}
    output: {'plain': {'loss': 0.7406912874, 'grad': [[-0.0185093278, 0.0185093278], [-0.0020821977, 0.0020821977], [-0.1460888254, 0.1460888254]]}, 'after relu': {'loss': 0.9734874067, 'grad': [[0.0, 0.0], [-0.0211250967, 0.0], [-0.1460888254, 0.1460888254]]}}
    generated: true
  - label: 'several rows'
    input: {x: [[2.77, -2.24, 1.23], [-2.49, -1.52, 2.99]], labels: [0, 1], scale: -2.0}
    output: {'plain': {'loss': 2.3623833476, 'grad': [[0.1810340623, -0.0054632426, -0.1755708197], [-0.0041070351, 0.9891658696, -0.9850588346]]}, 'after relu': {'loss': 1.6651899939, 'grad': [[0.2169410765, 0.0, -0.1678730345], [0.0, 0.0, -0.9086160552]]}}
    generated: true
  - label: 'several rows'
    input:
      x: [[-0.76, -2.17, 2.2, -2.96], [0.02, 2.39, -2.52, 0.33], [0.7, -2.75, -0.73, 1.22], [-0.29, 1.35, -2.06, -1.57]]
      labels: [0, 1, 0, 3]
      scale: -2.0
    output: {'plain': {'loss': 1.8709872138, 'grad': [[0.4757903462, -0.0059106244, -0.4671972157, -0.0026825061], [-0.0380526661, 0.0929357035, -0.0030010768, -0.0518819606], [0.3306853773, -0.0053750004, -0.0405184999, -0.2847918769], [-0.0757169662, -0.3903337958, -0.0128970972, 0.4789478591]]}, 'after relu': {'loss': 1.4964777168, 'grad': [[0.0, 0.0, -0.3752600153, 0.0], [-0.0356099585, 0.1190663044, 0.0, -0.0485515118], [0.3639529176, 0.0, 0.0, -0.2288349542], [0.0, -0.2812590172, 0.0, 0.0]]}}
    generated: true
  - label: 'one row'
    input: {x: [[-0.1, -2.91, -0.22]], labels: [1], scale: 0.5}
    output: {'plain': {'loss': 3.476354146, 'grad': [[0.2567887988, -0.4845400323, 0.2277512336]]}, 'after relu': {'loss': 1.0986122887, 'grad': [[0.0, 0.0, 0.0]]}}
    generated: true
  - label: 'several rows'
    input:
      x: [[2.14, 1.69, -0.29, 2.13], [-1.86, 1.82, -0.15, 0.68], [-1.88, -0.32, -2.15, 0.23], [2.34, 0.81, 0.57, -0.62]]
      labels: [3, 1, 0, 0]
      scale: 1.0
    output: {'plain': {'loss': 1.1151229399, 'grad': [[0.0920567942, 0.0586980035, 0.0081043886, -0.1588591862], [0.0042477256, -0.0815929989, 0.0234855109, 0.0538597624], [-0.2330743048, 0.080546358, 0.0129207287, 0.1396072181], [-0.0762305141, 0.0376272916, 0.0295986759, 0.0090045466]]}, 'after relu': {'loss': 0.8400239352, 'grad': [[0.0910636399, 0.0580647404, 0.0, -0.1598424585], [0.0, -0.0979198961, 0.0, 0.0486381101], [0.0, 0.0, 0.0, 0.0738857845], [-0.0814451021, 0.0364981473, 0.0287104595, 0.0]]}}
    generated: true
  - label: 'several rows'
    input:
      x: [[0.94, 1.0, -2.14], [-2.93, -0.75, -1.36], [1.86, 1.14, 0.61], [0.35, 0.97, -2.13]]
      labels: [1, 1, 0, 1]
      scale: 1.0
    output: {'plain': {'loss': 0.5556051261, 'grad': [[0.1186073146, -0.1240584186, 0.005451104], [0.0170614057, -0.0990695803, 0.0820081747], [-0.1090164919, 0.0686240406, 0.0403924513], [0.0849568223, -0.0920713807, 0.0071145583]]}, 'after relu': {'loss': 0.7898248682, 'grad': [[0.1019382797, -0.1417582092, 0.0], [0.0, 0.0, 0.0], [-0.1090164919, 0.0686240406, 0.0403924513], [0.0701534595, -0.1195897669, 0.0]]}}
    generated: true
  - label: 'several rows'
    input:
      x: [[1.11, 1.1, 2.1], [-1.89, -1.62, -2.12], [-1.65, 1.4, -2.22]]
      labels: [2, 0, 2]
      scale: 0.5
    output: {'plain': {'loss': 1.7926487911, 'grad': [[0.0356027653, 0.0352485119, -0.0708512773], [-0.1129811227, 0.0703261541, 0.0426549686], [0.0073483366, 0.1551626587, -0.1625109954]]}, 'after relu': {'loss': 1.1510340623, 'grad': [[0.0356027653, 0.0352485119, -0.0708512773], [0.0, 0.0, 0.0], [0.0, 0.1116175626, 0.0]]}}
    generated: true
