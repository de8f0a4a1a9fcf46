title: The reparameterised loss of a VAE
difficulty: medium
topic: Generative Models
collection: Representation Learning and Generative Models
order: 2003
related: [logistic-loss, gan-losses]
statement: |
  An encoder has turned each row of `x` into a Gaussian with the means `mu` and the logarithms of
  the *variances* `log_var`. Write $\mu$ and $v$ for these. Compute the loss of a variational
  autoencoder, which is the negative evidence lower bound when `beta` is 1.

  1. Draw the code $z = \mu + e^{v/2} \epsilon$, entry by entry, where $\epsilon$ is the given
     `noise`.
  2. Decode it into the logits `z @ decoder`. Each has a probability $p$, which is its sigmoid.
  3. A row's reconstruction loss $R$ is the *sum* over its pixels of
     $-x \log p - (1 - x) \log(1 - p)$.
  4. A row's divergence $K$ from the standard normal is the *sum* over its code of
     $(\mu^2 + e^v - 1 - v) / 2$.

  Return `(loss, z)`, where `loss` is the *mean* over the rows of $R + \beta K$, as a tensor with
  no dimensions. Logarithms are natural.
constraints:
  - '`x` has shape $(B, D)$, with entries from 0 to 1.'
  - >-
    `mu`, `log_var` and `noise` have shape $(B, L)$, with entries from $-2$ to 2. `decoder` has
    shape $(L, D)$.
  - '$B$ and $L$ are from 1 to 3, $D$ is from 1 to 4, and `0 <= beta <= 4`.'
  - 'A logit can reach 30 in magnitude, where a float32 sigmoid rounds to 1.'
function: vae_loss
parameters:
  x: tensor
  mu: tensor
  log_var: tensor
  noise: tensor
  decoder: tensor
  beta: float
outputs: [value, z]
gradients: [mu, log_var]
forbid: [torch.distributions]
starter: |
  import torch


  def vae_loss(x, mu, log_var, noise, decoder, beta):
      """Return the mean loss and the sampled codes."""
      ...
teaching:
  background: |
    A random draw has no gradient. Written as the mean plus the standard deviation times fixed
    noise, the code becomes an ordinary function of the encoder's outputs, and backpropagation
    reaches them.
  approach: |
    Both terms are logarithms of probabilities of a whole row, so both sum over that row. Only the
    batch is averaged.
  steps: |
    1. Turn `log_var` into a standard deviation, and form the code.
    2. Take the binary cross-entropy straight from the logits.
    3. Add the weighted divergence to each row, and average.
  pitfalls: |
    - $e^v$ is the variance, and the noise needs its square root.
    - The default reduction of PyTorch's losses averages over pixels too, which makes the
      divergence weigh more.
    - Taking the sigmoid first loses a confident logit.
  complexity: |
    Time is $O(BLD)$.
generate: {cases: 20}
examples:
  - input: {x: [[1.0, 0.0]], mu: [[1.0]], log_var: [[0.0]], noise: [[-1.0]], decoder: [[2.0, -1.0]], beta: 1}
    output: {'value': 1.886294, 'z': [[0.0]], 'mu.grad': [[0.5]], 'log_var.grad': [[0.25]]}
    reasoning: |
      The code is $1 - 1 = 0$, so both pixels have $p = 0.5$ and $R = 2 \log 2 = 1.3863$. The
      divergence is $(1 + 1 - 1 - 0) / 2 = 0.5$.
hidden:
  - label: a confidently wrong pixel
    input: {x: [[0.0, 1.0]], mu: [[2.0]], log_var: [[0.0]], noise: [[1.0]], decoder: [[10.0, 0.5]], beta: 1}
    output: {'value': 32.201416, 'z': [[3.0]], 'mu.grad': [[12.908787]], 'log_var.grad': [[5.454393]]}
  - label: a posterior that equals the prior
    input: {x: [[0.3, 0.8]], mu: [[0.0, 0.0]], log_var: [[0.0, 0.0]], noise: [[0.7, -1.2]], decoder: [[1.0, 0.5], [-0.4, 0.9]], beta: 4}
    output: {'value': 2.071279, 'z': [[0.7, -1.2]], 'mu.grad': [[1.227545, -0.073002]], 'log_var.grad': [[0.429641, 0.043801]]}
  - label: 'grey pixels, one row'
    input:
      x: [[0.12]]
      mu: [[1.04, -0.11, -0.48]]
      log_var: [[-1.16, -0.05, 1.57]]
      noise: [[-0.44, 0.43, 1.07]]
      decoder: [[0.39], [-0.47], [0.6]]
      beta: 4.0
    output: {'value': 9.445064, 'z': [[0.793645, 0.309383, 1.865875]], 'mu.grad': [[5.418596, -0.21134, -1.938306]], 'log_var.grad': [[-1.528059, -0.049593, 7.591825]]}
    generated: true
  - label: 'grey pixels, one row'
    input: {x: [[0.84]], mu: [[0.94]], log_var: [[0.68]], noise: [[-0.77]], decoder: [[0.21]], beta: 4.0}
    output: {'value': 3.058338, 'z': [[-0.14181]], 'mu.grad': [[4.687037]], 'log_var.grad': [[1.446317]]}
    generated: true
  - label: 'grey pixels, one row'
    input:
      x: [[0.92, 0.47]]
      mu: [[0.32, 0.42, 1.64]]
      log_var: [[-0.12, 0.2, -1.23]]
      noise: [[0.87, 0.16, 0.2]]
      decoder: [[-0.21, 0.72], [-0.54, -0.7], [0.85, -0.22]]
      beta: 0.0
    output: {'value': 1.101848, 'z': [[1.139335, 0.596827, 1.748128]], 'mu.grad': [[1.067686, 0.626358, -0.597194]], 'log_var.grad': [[0.437396, 0.055379, -0.032287]]}
    generated: true
  - label: 'grey pixels, one row'
    input:
      x: [[0.48]]
      mu: [[-1.64, -1.92]]
      log_var: [[0.2, -0.84]]
      noise: [[1.96, -1.76]]
      decoder: [[0.04], [-0.28]]
      beta: 0.5
    output: {'value': 2.472408, 'z': [[0.526135, -3.076402]], 'mu.grad': [[0.189093, -0.483349]], 'log_var.grad': [[1.148267, -0.417672]]}
    generated: true
  - label: 'black and white pixels, a batch'
    input:
      x: [[1.0, 1.0, 0.0], [0.0, 0.0, 0.0], [1.0, 0.0, 0.0]]
      mu: [[-1.0, 0.92], [-0.37, -1.27], [1.47, -0.44]]
      log_var: [[1.05, -1.71], [0.47, -0.22], [-1.47, 1.89]]
      noise: [[-1.98, 1.09], [1.84, -1.34], [-1.33, -0.75]]
      decoder: [[-0.6, 0.75, 0.25], [-0.64, 0.94, -0.61]]
      beta: 1.0
    output: {'value': 4.740931, 'z': [[-4.347108, 1.383559], [1.957432, -2.470418], [0.832258, -2.36961]], 'mu.grad': [[0.488397, 0.578896], [-0.511525, -1.626849], [0.001301, 0.075472]], 'log_var.grad': [[-1.065603, -0.073425], [-0.351746, 0.689447], [0.027486, 0.72224]]}
    generated: true
  - label: 'grey pixels, a batch'
    input:
      x: [[0.04, 0.15, 0.59, 0.97], [0.73, 0.32, 0.02, 0.49], [0.2, 0.87, 0.91, 0.54]]
      mu: [[-1.62], [0.25], [0.8]]
      log_var: [[0.92], [0.65], [0.44]]
      noise: [[-1.65], [-0.3], [1.96]]
      decoder: [[-0.28, -0.18, -0.5, 0.4]]
      beta: 0.5
    output: {'value': 4.358549, 'z': [[-4.233722], [-0.165209], [3.24231]], 'mu.grad': [[0.471293], [0.506802], [-0.103393]], 'log_var.grad': [[-0.842992], [-0.020269], [-0.24302]]}
    generated: true
  - label: 'black and white pixels, a batch'
    input:
      x: [[0.0, 1.0, 0.0, 0.0], [1.0, 0.0, 0.0, 0.0]]
      mu: [[-1.64], [-0.3]]
      log_var: [[1.31], [-1.5]]
      noise: [[-1.11], [0.51]]
      decoder: [[0.9, 0.15, -0.21, 0.95]]
      beta: 0.0
    output: {'value': 2.50809, 'z': [[-3.776908], [-0.059093]], 'mu.grad': [[0.907185], [0.524664]], 'log_var.grad': [[-0.969285], [0.063198]]}
    generated: true
  - label: 'black and white pixels, one row'
    input:
      x: [[0.0, 0.0, 0.0, 1.0]]
      mu: [[0.03, -0.4]]
      log_var: [[-1.88, -0.05]]
      noise: [[-0.44, 0.29]]
      decoder: [[0.79, -0.19, -0.03, 0.52], [0.4, 0.04, -0.05, 0.82]]
      beta: 0.0
    output: {'value': 2.801062, 'z': [[-0.141876, -0.11716]], 'mu.grad': [[0.970513, 0.274802]], 'log_var.grad': [[-0.083404, 0.038863]]}
    generated: true
  - label: 'grey pixels, a batch'
    input:
      x: [[0.14, 0.87, 0.01], [0.5, 0.9, 0.08]]
      mu: [[0.22, 0.47, -1.84], [-0.48, 0.81, -0.19]]
      log_var: [[0.9, -1.37, -1.05], [-1.56, 0.03, 1.7]]
      noise: [[0.36, 1.1, -0.47], [0.98, -1.59, -0.84]]
      decoder: [[0.35, 0.45, -0.16], [-0.82, -0.47, -0.58], [-0.44, 0.62, -0.6]]
      beta: 0.0
    output: {'value': 3.634513, 'z': [[0.784592, 1.024499, -2.118031], [-0.030762, -0.80403, -2.155303]], 'mu.grad': [[0.876195, 0.33398, -0.912994], [-1.134619, -0.866976, -0.21534]], 'log_var.grad': [[0.247347, 0.092596, 0.12692], [-0.254857, 0.699662, 0.211604]]}
    generated: true
  - label: 'grey pixels, a batch'
    input:
      x: [[0.58, 0.21, 0.81, 0.82], [0.65, 0.16, 0.52, 0.33], [0.25, 0.95, 1.0, 0.04]]
      mu: [[1.44], [0.41], [-0.47]]
      log_var: [[-0.87], [0.7], [-0.17]]
      noise: [[0.74], [0.65], [-1.47]]
      decoder: [[0.54, 0.96, 0.94, 0.23]]
      beta: 0.0
    output: {'value': 3.924752, 'z': [[1.918976], [1.332394], [-1.820213]], 'mu.grad': [[1.236514], [0.843101], [-0.906675]], 'log_var.grad': [[0.29613], [0.388836], [0.612103]]}
    generated: true
  - label: 'grey pixels, a batch'
    input:
      x: [[0.51, 0.59, 0.18, 0.51], [0.63, 0.79, 0.09, 0.3]]
      mu: [[-1.64, 1.24, 0.77], [-1.83, 1.93, 1.86]]
      log_var: [[0.62, 0.46, -1.37], [-1.94, 0.11, -1.76]]
      noise: [[-1.24, -1.03, -1.88], [-0.14, -0.24, 1.37]]
      decoder: [[0.04, 0.28, -0.0, 0.32], [-0.09, -0.44, 1.0, 0.99], [0.68, 0.42, -0.37, -0.54]]
      beta: 1.0
    output: {'value': 7.779385, 'z': [[-3.330647, -0.056358, -0.17769], [-1.883072, 1.67643, 2.428253]], 'mu.grad': [[0.094728, 1.272776, -0.11549], [-1.928716, 0.745976, 1.052789]], 'log_var.grad': [[-0.558509, -0.277097, 0.050681], [-0.187174, 0.056838, -0.172101]]}
    generated: true
  - label: 'black and white pixels, a batch'
    input:
      x: [[0.0, 1.0, 0.0], [1.0, 0.0, 1.0]]
      mu: [[-1.09, -1.99], [0.5, 1.91]]
      log_var: [[-0.53, -0.64], [-1.16, 0.3]]
      noise: [[-1.2, 0.05], [1.28, 0.73]]
      decoder: [[0.6, -0.83, 0.84], [0.64, 0.32, -0.55]]
      beta: 1.0
    output: {'value': 3.712939, 'z': [[-2.010647, -1.953693], [1.21667, 2.758139]], 'mu.grad': [[0.734211, -0.567646], [-0.644259, 0.186394]], 'log_var.grad': [[-0.6917, -0.110419], [-0.492073, -0.238478]]}
    generated: true
  - label: 'black and white pixels, a batch'
    input:
      x: [[1.0, 1.0], [1.0, 0.0]]
      mu: [[-1.72, 1.38], [0.98, -1.88]]
      log_var: [[-1.49, 0.74], [1.99, 1.97]]
      noise: [[1.34, -1.66], [1.18, 1.55]]
      decoder: [[-0.48, -0.1], [-0.13, -0.72]]
      beta: 1.0
    output: {'value': 6.383999, 'z': [[-1.083856, -1.023239], [4.171575, 2.270608]], 'mu.grad': [[0.237164, 1.360714], [0.286242, -1.911915]], 'log_var.grad': [[0.15532, -0.531959], [1.253729, -0.47435]]}
    generated: true
  - label: 'grey pixels, one row'
    input:
      x: [[0.74, 0.29]]
      mu: [[-1.71, -0.2, -0.13]]
      log_var: [[1.49, -0.42, 1.64]]
      noise: [[-0.95, 1.48, -0.74]]
      decoder: [[0.62, -0.28], [0.27, 0.03], [-0.68, 0.33]]
      beta: 1.0
    output: {'value': 5.543065, 'z': [[-3.711119, 0.999665, -1.81017]], 'mu.grad': [[-1.067817, 0.233979, -0.146241]], 'log_var.grad': [[1.076005, 0.088838, 2.091228]]}
    generated: true
  - label: 'black and white pixels, one row'
    input: {x: [[1.0]], mu: [[-1.04]], log_var: [[-1.78]], noise: [[1.22]], decoder: [[-0.71]], beta: 1.0}
    output: {'value': 1.535117, 'z': [[-0.539]], 'mu.grad': [[0.24789]], 'log_var.grad': [[-0.093065]]}
    generated: true
  - label: 'grey pixels, a batch'
    input:
      x: [[0.42, 0.45, 0.41, 0.66], [0.26, 0.63, 0.01, 0.3]]
      mu: [[-0.66, -1.43], [0.97, -0.76]]
      log_var: [[1.16, 1.82], [-0.99, 1.57]]
      noise: [[1.23, 0.67], [-1.89, -0.17]]
      decoder: [[0.25, -0.41, -0.55, -0.38], [-0.48, 0.58, -0.3, -0.15]]
      beta: 0.5
    output: {'value': 4.526915, 'z': [[1.536827, 0.234496], [-0.182089, -1.132709]], 'mu.grad': [[0.961052, 0.168667], [-0.286537, -1.454843]], 'log_var.grad': [[1.510613, 1.084384], [0.226196, 0.71154]]}
    generated: true
  - label: 'grey pixels, a batch'
    input:
      x: [[0.29, 0.77, 0.7], [0.66, 0.11, 0.03], [0.38, 0.75, 0.25]]
      mu: [[0.01, -0.73], [1.39, 1.78], [-0.39, 1.99]]
      log_var: [[-1.75, 1.25], [1.5, -1.4], [0.82, 0.24]]
      noise: [[1.82, -1.16], [0.16, 1.53], [0.56, -0.76]]
      decoder: [[-0.84, 0.88, -0.05], [0.99, -0.72, 0.62]]
      beta: 4.0
    output: {'value': 12.89832, 'z': [[0.768689, -2.897165], [1.72872, 2.539775], [0.453818, 1.133102]], 'mu.grad': [[1.145853, -0.676346], [1.492851, 1.49787], [-1.367173, 3.205177]], 'log_var.grad': [[-0.121202, 1.338418], [2.260075, -0.834846], [0.48957, -0.055604]]}
    generated: true
  - label: 'grey pixels, one row'
    input:
      x: [[0.24, 0.95, 0.63, 0.18]]
      mu: [[-0.82]]
      log_var: [[1.55]]
      noise: [[-1.22]]
      decoder: [[0.8, -0.76, 0.04, 0.52]]
      beta: 0.5
    output: {'value': 2.826554, 'z': [[-3.468122]], 'mu.grad': [[0.431158]], 'log_var.grad': [[-0.185877]]}
    generated: true
  - label: 'black and white pixels, a batch'
    input:
      x: [[0.0], [1.0], [0.0]]
      mu: [[-1.41], [-0.96], [-0.96]]
      log_var: [[-0.69], [-0.93], [-1.57]]
      noise: [[-0.7], [-0.76], [0.28]]
      decoder: [[-0.6]]
      beta: 0.0
    output: {'value': 0.915319, 'z': [[-1.905754], [-1.437383], [-0.832286]], 'mu.grad': [[0.848337], [0.599669], [-0.540609]], 'log_var.grad': [[-0.210283], [-0.143136], [-0.034522]]}
    generated: true
  - label: 'grey pixels, a batch'
    input:
      x: [[0.67, 0.85], [0.1, 0.33], [0.91, 0.03]]
      mu: [[-0.37, -1.7, -1.5], [-0.1, 0.32, -0.35], [-1.2, 0.5, 0.73]]
      log_var: [[-0.69, -1.63, 0.07], [1.37, -0.38, -1.17], [-1.03, -1.19, -1.66]]
      noise: [[-0.99, 1.06, -0.78], [-0.97, 0.5, 1.62], [-0.93, -1.06, 1.36]]
      decoder: [[0.15, -0.89], [0.6, 0.24], [-0.44, 0.39]]
      beta: 1.0
    output: {'value': 4.419878, 'z': [[-1.071138, -1.230802, -2.307783], [-2.024259, 0.73348, 0.552512], [-1.755676, -0.084656, 1.323027]], 'mu.grad': [[0.991321, -0.087376, -0.948803], [-1.173648, -0.426734, 0.186288], [0.274984, 0.865074, 0.300174]], 'log_var.grad': [[-0.473834, -0.021571, 0.193352], [1.586355, -0.162965, 0.021771], [-0.294702, -0.320127, -0.118123]]}
    generated: true
