title: Train the network
difficulty: medium
topic: Training
collection: 'Project: Autograd'
project: autograd-library
order: 3806
related: [momentum, training-step]
statement: |
  Write `train(network, X, y, epochs, batch_size, rate, momentum, decay, rng)`. It trains one of your
  `Network` objects in place, on the rows of the array `X` and their labels `y`.

  Each epoch calls `rng.permutation(len(X))` once, and takes the rows of the original `X` in that
  order, `batch_size` at a time. The last batch may be smaller. For each batch:

  1. The *loss* is the `cross_entropy` of the network's logits. The *objective* is the loss plus, for
     each weight matrix, `decay` times the mean of its squared entries. Biases are not included.
  2. For each parameter $p$, let $g$ be the gradient of this batch's objective alone. Its `grad` may
     hold any floats beforehand, NaN included, even when `train` is called.
  3. Set $v \leftarrow \mu v + g$, and then $p \leftarrow p - \eta v$, where $\mu$ is `momentum` and
     $\eta$ is `rate`. Each parameter's $v$ is zero when `train` is called, and lasts through all the
     epochs.

  Return a list with one number for each epoch: the mean of its batches' losses, each weighted by its
  number of rows. A batch's loss is the one from before its update. Do not change `X` or `y`.
constraints:
  - '`X` has at least one row, `epochs` may be 0, and `batch_size` may exceed the number of rows.'
  - '`rng` is a `np.random.RandomState`. `momentum` and `decay` may be 0.'
function: train
also: [Network]
parameters: {sizes: list, seed: int, X: ndarray, y: ndarray, epochs: int, batch_size: int, rate: float, momentum: float, decay: float}
forbid: [torch, jax, autograd, tensorflow]
limits: {seconds: 5}
script: |
  rng = np.random.RandomState(seed)
  network = Network(sizes, rng)
  losses = train(network, X, y, epochs, batch_size, rate, momentum, decay, rng)
  {"losses": losses, "parameters": [p.data for p in network.parameters()]}
starter: |
  def train(network, X, y, epochs, batch_size, rate, momentum, decay, rng):
      """Train the network in place, and return the mean loss of each epoch."""
      ...
demo: |
  rng = np.random.RandomState(0)
  y = np.repeat([0, 1, 2], 60)
  radius = np.tile(np.linspace(0.15, 2, 60), 3)
  angle = 2.4 * radius + y * 2 * np.pi / 3 + rng.normal(0, 0.12, 180)
  X = np.column_stack([radius * np.cos(angle), radius * np.sin(angle)])
  network = Network([2, 32, 32, 3], rng)
  losses = train(network, X, y, 100, 45, 0.05, 0.9, 0.01, rng)
  for epoch in (1, 3, 10, 30, 100):
      print(f"epoch {epoch:3}  loss {losses[epoch - 1]:.3f}  " + "=" * round(30 * losses[epoch - 1]))
  grid = np.array([[a, b] for b in np.linspace(2, -2, 27) for a in np.linspace(-2, 2, 61)])
  picture = np.array(list("#. "))[network(grid).data.argmax(axis=1)].reshape(27, 61)
  right = (network(X).data.argmax(axis=1) == y).sum()
  print(f"\nYour network puts {right} of 180 points on the right spiral. This is how it divides the plane:\n")
  print("\n".join("".join(row) for row in picture))
teaching:
  background: |
    This is the loop of every deep learning library: clear the gradients, run forward, run backward,
    and step. The update is that of PyTorch's `SGD` with momentum.
  approach: |
    Build the objective from your `add`, `multiply` and `average`, and call `backward` once on it.
    Update each parameter's `data` with plain NumPy, outside the graph.
  pitfalls: |
    - Your `backward` adds to `grad`, so clear it before each batch.
    - A short last batch counts for less in the epoch's mean.
generate: {cases: 15}
examples:
  - input: {sizes: [2, 2], seed: 0, X: [[1, 0]], y: [0], epochs: 1, batch_size: 1, rate: 1, momentum: 0.9, decay: 0}
    output: {losses: [0.2277], parameters: [[[1.9677, 0.1965], [0.9787, 2.2409]], [0.2036, -0.2036]]}
    reasoning: |
      The first row of $W$ starts at $(1.7641, 0.4002)$. It and the bias have the gradient
      $(-0.2036, 0.2036)$. At the first update $v = g$, so they move by minus that.
hidden:
  - {label: no epochs, input: {sizes: [1, 2], seed: 1, X: [[1]], y: [0], epochs: 0, batch_size: 1, rate: 0.1, momentum: 0, decay: 0}, output: {'losses': [], 'parameters': [[[2.2971712433, -0.8651542171]], [0.0, 0.0]]}}
  - {label: a batch larger than the data, input: {sizes: [1, 2, 2], seed: 1, X: [[1], [-2]], y: [0, 1], epochs: 3, batch_size: 8, rate: 0.1, momentum: 0, decay: 0}, output: {'losses': [2.8677762639, 1.5234192994, 0.6159656211], 'parameters': [[[2.3162675177, -0.0845916595]], [0.0190962744, -0.3902812788], [[-0.4539448561, -1.1471955184], [0.7274639455, -2.1635950131]], [-0.0962522767, 0.0962522767]]}}
  - {label: a short last batch, input: {sizes: [1, 3], seed: 2, X: [[1], [-2], [0.5], [3], [0]], y: [0, 1, 2, 2, 0], epochs: 3, batch_size: 2, rate: 0.2, momentum: 0.5, decay: 0}, output: {'losses': [3.6306076939, 1.9800618355, 1.104940304], 'parameters': [[[-1.5790093902, -1.8957506182, -0.2152353922]], [0.0059504011, -0.332468186, 0.326517785]]}}
  - {label: strong decay, input: {sizes: [2, 3, 2], seed: 3, X: [[1, 0.5], [-2, 1], [0, 1]], y: [0, 1, 1], epochs: 2, batch_size: 2, rate: 0.3, momentum: 0.8, decay: 2}, output: {'losses': [0.6159642659, 0.577505389], 'parameters': [[[-0.2344407136, -0.0186224157, -0.0172923463], [0.3769786469, 0.064355858, 0.0635728091]], [0.1279104884, 0.0766384214, 0.0], [[0.1519248444, -0.0480780778], [0.0542057519, 0.0220302782], [0.1922396813, -0.1294345739]], [-0.4881656064, 0.4881656064]]}}
  - label: old gradients, and a second call
    script: |
      rng = np.random.RandomState(4)
      network, X, y = Network([1, 2], rng), np.array([[1.5], [-1], [0.5]]), np.array([0, 1, 1])
      network(X).backward()
      losses = [train(network, X, y, 2, 2, 0.1, 0.9, 0.1, rng) for _ in range(2)]
      [losses, [p.data for p in network.parameters()], X, y]
    output: [[[0.948562346, 0.7746218964], [0.5534081153, 0.5116387333]], [[[0.7000221612, -0.0540542293]], [-0.2784593482, 0.2784593482]], [[1.5], [-1.0], [0.5]], [0, 1, 1]]
  - label: old gradients of NaN
    script: |
      rng = np.random.RandomState(6)
      network = Network([1, 2], rng)
      for p in network.parameters():
          p.grad = np.full(p.data.shape, np.nan)
      losses = train(network, np.array([[1.5], [-1]]), np.array([0, 1]), 2, 2, 0.1, 0.9, 0, rng)
      [losses, [p.data for p in network.parameters()]]
    output: [[1.9953214551, 1.765047261], [[[-0.1312658264, 0.7213043626]], [0.0126835034, -0.0126835034]]]
  - {label: decay in four layers, input: {sizes: [1, 2, 1, 2, 2], seed: 5, X: [[1], [-2]], y: [0, 1], epochs: 1, batch_size: 2, rate: 0.1, momentum: 0, decay: 1}, output: {'losses': [0.4318762298], 'parameters': [[[0.5827288133, -0.4211289506]], [0.0211379069, 0.0], [[2.1931202641], [-0.2268829166]], [0.0086959674], [[0.1357327527, 2.0203249723]], [-0.0024906761, 0.0040581717], [[-0.8619269212, -0.5638986885], [0.2048436585, -0.3399970539]], [-0.0171577159, 0.0171577159]]}}
  - label: large gradients, and what one batch draws
    script: |
      rng = np.random.RandomState(7)
      network = Network([1, 2], rng)
      losses = train(network, np.array([[90.0], [80], [-70]]), np.array([1, 1, 0]), 2, 3, 0.01, 0.5, 0, rng)
      [losses, [p.data for p in network.parameters()], rng.random_sample()]
    output: [[243.9759461192, 115.973723897], [[[0.3907643779, 1.3410650514]], [-0.0083333333, 0.0083333333]], 0.5011204637]
  - label: no epochs draw nothing
    script: |
      rng = np.random.RandomState(8)
      losses = train(Network([1, 2], rng), np.array([[1.0], [2], [3]]), np.array([0, 1, 1]), 0, 2, 0.1, 0, 0, rng)
      [losses, rng.random_sample()]
    output: [[], 0.232728328]
  - label: 'with decay'
    input:
      sizes: [1, 2, 2]
      seed: 63
      X: [[1.6], [-0.2], [-0.7]]
      y: [0, 0, 1]
      epochs: 1
      batch_size: 3
      rate: 0.2
      momentum: 0.9
      decay: 0.1
    output: {'losses': [0.7290167225], 'parameters': [[[-2.9430501325, 1.5471130479]], [-0.0178998841, 0.0036717537], [[-0.0618658622, -0.5265467651], [0.0076771648, -1.2045099593]], [-0.0238413106, 0.0238413106]]}
    generated: true
  - label: 'without decay'
    input:
      sizes: [1, 3, 2]
      seed: 21
      X: [[1.4], [1.0]]
      y: [1, 1]
      epochs: 3
      batch_size: 2
      rate: 0.05
      momentum: 0.9
      decay: 0.0
    output: {'losses': [0.1367036706, 0.1284015501, 0.1140824887], 'parameters': [[[-0.0734885464, -0.1572549625, 1.5171513733]], [0.0, 0.0, 0.0383556777], [[-1.0261233367, 0.6086064934], [-1.3970695454, -0.1680875638], [-0.2491348059, 0.9787339032]], [-0.0339590441, 0.0339590441]]}
    generated: true
  - label: 'with decay'
    input:
      sizes: [1, 3, 2]
      seed: 80
      X: [[0.5], [0.6], [2.5]]
      y: [1, 1, 0]
      epochs: 1
      batch_size: 4
      rate: 0.2
      momentum: 0.9
      decay: 0.1
    output: {'losses': [2.9014912509], 'parameters': [[[2.4648984538, 0.4531158123, 1.1899665228]], [-0.0574386717, 0.0499332141, -0.0182657562], [[-0.5365907847, -0.1991939982], [0.5352321461, -0.582678915], [-0.6480281514, -0.6697385263]], [0.0483734935, -0.0483734935]]}
    generated: true
  - label: 'without decay'
    input:
      sizes: [2, 3, 2]
      seed: 61
      X: [[-2.1, -2.6], [-0.6, 2.5], [1.8, 1.6]]
      y: [0, 1, 1]
      epochs: 1
      batch_size: 2
      rate: 0.2
      momentum: 0.0
      decay: 0.0
    output: {'losses': [0.5541381966], 'parameters': [[[-0.4490454608, 0.3651359531, 0.0709671724], [1.0363065668, 0.0617270954, 0.8317071291]], [-0.0138010956, -0.0744956199, 0.0849319807], [[-0.9942711584, -0.9061461177], [-0.0967589208, -0.8744729253], [-0.2206280232, 0.9508254865]], [-0.0367897172, 0.0367897172]]}
    generated: true
  - label: 'with decay'
    input:
      sizes: [2, 3, 2]
      seed: 88
      X: [[2.7, 1.4], [2.5, -2.8], [-0.2, 2.7], [0.9, 2.4], [-2.3, -0.2], [-1.5, 0.3]]
      y: [0, 0, 0, 1, 1, 0]
      epochs: 2
      batch_size: 2
      rate: 0.05
      momentum: 0.0
      decay: 0.5
    output: {'losses': [1.3628347365, 1.0052168494], 'parameters': [[[0.1523314508, 2.0741651111, 0.8741849834], [0.2217195892, 0.9125421297, 0.8587587988]], [0.0595088307, -0.0335502928, -0.0382328745], [[-0.7408434752, 0.5846732064], [-0.3237683618, -0.8098665718], [0.6783783825, 0.1143905236]], [-0.0402311415, 0.0402311415]]}
    generated: true
  - label: 'with decay'
    input:
      sizes: [1, 3, 2]
      seed: 4
      X: [[-3.0], [1.0], [-0.2], [1.6], [-0.8], [1.6]]
      y: [1, 1, 0, 1, 0, 0]
      epochs: 3
      batch_size: 4
      rate: 0.2
      momentum: 0.9
      decay: 0.1
    output: {'losses': [0.8069011315, 0.6402916793, 0.6842348623], 'parameters': [[[0.1627956667, 0.380845877, -0.8096881626]], [0.0235440581, -0.0446077654, -0.2196342632], [[0.4491257157, -0.2504743305], [-0.9914117258, -0.6193807205], [-0.5976021274, 1.2692757183]], [0.1606991714, -0.1606991714]]}
    generated: true
  - label: 'with decay'
    input:
      sizes: [1, 2, 2]
      seed: 9
      X: [[1.9], [-2.4], [0.5], [2.5]]
      y: [0, 0, 0, 1]
      epochs: 2
      batch_size: 2
      rate: 0.05
      momentum: 0.0
      decay: 0.1
    output: {'losses': [0.6810973946, 0.667376386], 'parameters': [[[-0.0052583138, -0.4076733961]], [-0.0137957567, 0.0026534449], [[-1.1049376936, -0.0127641407], [-0.3518378463, -0.49909619]], [0.0468306463, -0.0468306463]]}
    generated: true
  - label: 'with decay'
    input:
      sizes: [2, 2, 2]
      seed: 24
      X: [[1.2, -2.5], [-1.5, 3.0], [-1.7, 0.9]]
      y: [1, 1, 1]
      epochs: 2
      batch_size: 3
      rate: 0.05
      momentum: 0.5
      decay: 0.1
    output: {'losses': [0.993669051, 0.892131503], 'parameters': [[[1.3078256497, -0.7655635837], [-0.2870404708, -0.9696462327]], [-0.0109180785, -0.0133542175], [[-1.139262298, -1.3545983624], [0.5029055081, 0.3518627398]], [-0.0740131572, 0.0740131572]]}
    generated: true
  - label: 'with decay'
    input:
      sizes: [2, 2, 2]
      seed: 23
      X: [[2.2, -3.0], [0.0, 2.4], [-2.5, 0.3], [0.7, -2.8], [-0.7, 1.2]]
      y: [1, 1, 0, 0, 0]
      epochs: 1
      batch_size: 2
      rate: 0.05
      momentum: 0.9
      decay: 0.1
    output: {'losses': [1.9206730281], 'parameters': [[[0.3984501937, -0.0256620436], [-0.4153773987, 0.8808296078]], [-0.117455354, -0.0018304681], [[0.4373327392, -0.7818525133], [-0.4295956864, -1.0543495126]], [-0.0672352355, 0.0672352355]]}
    generated: true
  - label: 'with decay'
    input:
      sizes: [1, 3, 2]
      seed: 73
      X: [[-2.9], [-0.2], [-0.1], [-1.3], [1.9], [-2.8]]
      y: [1, 1, 0, 0, 1, 0]
      epochs: 2
      batch_size: 2
      rate: 0.2
      momentum: 0.5
      decay: 0.1
    output: {'losses': [0.6308900739, 0.5680207155], 'parameters': [[[0.6990034037, 2.6305524363, 3.0139244467]], [-0.0065760665, 0.0018110421, 0.0030628126], [[0.1941665788, -1.1348122519], [-0.0531302138, 0.3537297355], [-1.1957650747, -0.5284560053]], [0.142917765, -0.142917765]]}
    generated: true
  - label: 'with decay'
    input:
      sizes: [2, 2, 2]
      seed: 23
      X: [[1.8, -0.1], [0.7, -1.9], [-0.3, -2.1], [0.2, 2.3], [0.8, 0.6]]
      y: [1, 1, 0, 0, 0]
      epochs: 1
      batch_size: 2
      rate: 0.05
      momentum: 0.0
      decay: 0.1
    output: {'losses': [1.249238287], 'parameters': [[[0.5617359761, 0.0389053467], [-0.6991066757, 0.9579486944]], [-0.0762753373, 0.0188710155], [[0.6268482614, -0.9736440034], [-0.3442415506, -1.149506893]], [-0.0201240479, 0.0201240479]]}
    generated: true
  - label: 'with decay'
    input:
      sizes: [2, 3, 2]
      seed: 18
      X: [[-0.7, 3.0], [-0.1, 0.9], [-0.2, 2.2], [-1.6, -3.0], [0.7, 2.9]]
      y: [1, 0, 1, 0, 0]
      epochs: 3
      batch_size: 2
      rate: 0.05
      momentum: 0.9
      decay: 0.5
    output: {'losses': [0.7620692732, 0.6958758212, 0.633662405], 'parameters': [[[0.1421157813, 1.61058634, -0.0625161129], [-0.2497186713, 0.3303168472, 0.2438543019]], [-0.098062333, 0.0272740063, -0.0891044304], [[0.5081811094, 0.3240359767], [-0.05412844, -0.5284748668], [-0.0019831371, 0.7266988552]], [-0.0124224976, 0.0124224976]]}
    generated: true
  - label: 'with decay'
    input:
      sizes: [2, 2, 2]
      seed: 83
      X: [[-1.6, -2.1], [-1.6, 1.4], [-2.2, 0.2], [-1.7, -1.2]]
      y: [1, 0, 0, 1]
      epochs: 1
      batch_size: 2
      rate: 0.2
      momentum: 0.5
      decay: 0.5
    output: {'losses': [0.7680411534], 'parameters': [[[0.7469038418, -0.5421195345], [1.0016290065, 0.927878525]], [-0.001055033, -0.273269295], [[-0.4077241764, 0.9315436309], [1.1217274964, -0.4508305946]], [-0.1750250452, 0.1750250452]]}
    generated: true
  - label: 'with decay'
    input:
      sizes: [1, 3, 2]
      seed: 37
      X: [[1.4], [1.0]]
      y: [1, 1]
      epochs: 3
      batch_size: 3
      rate: 0.2
      momentum: 0.0
      decay: 0.1
    output: {'losses': [0.6870961335, 0.3315552182, 0.208680051], 'parameters': [[[-0.0739831485, 0.8148507857, 0.7474519067]], [0.0, -0.0864770077, 0.2362874275], [[-1.0406348877, 1.2152275093], [0.5911689902, 0.4231836025], [-0.5021646166, 0.9130074471]], [-0.1933860933, 0.1933860933]]}
    generated: true
  - label: 'with decay'
    input:
      sizes: [1, 2, 2]
      seed: 20
      X: [[2.5], [-1.6], [-2.7]]
      y: [0, 1, 0]
      epochs: 1
      batch_size: 3
      rate: 0.2
      momentum: 0.9
      decay: 0.5
    output: {'losses': [0.462322938], 'parameters': [[[1.125315756, 0.2491106763]], [0.0001213965, -7.39189e-05], [[0.3398001553, -2.2262392755], [-1.0305598318, 0.5316803488]], [4.49484e-05, -4.49484e-05]]}
    generated: true
