title: A top-k mixture-of-experts layer
difficulty: hard
topic: Transformers
collection: Attention and Transformers
order: 1310
related: [expert-load-balancing-loss, pre-norm-decoder-block]
statement: |
  Write the module `MixtureOfExperts(width, hidden, experts, k)`. It has these parts, into which
  the judge loads its own weights:

  - `router` is an `nn.Linear` from `width` to `experts` features, with no bias.
  - `up` is an `nn.Parameter` of shape `(experts, width, hidden)`.
  - `down` is an `nn.Parameter` of shape `(experts, hidden, width)`.

  Expert $e$ maps a token's vector `t` to `silu(t @ up[e]) @ down[e]`, where SiLU is
  $z / (1 + e^{-z})$.

  `forward(x)` takes `x` of shape $(B, T, D)$, where $D$ is `width`, and treats each token alone.
  The router gives the token a logit for each expert, and the `k` experts with the highest logits
  are chosen. Among equal logits, the expert with the lower index comes first. The gates are the
  softmax of the `k` chosen logits only, so they add up to 1. The token's result is the sum of the
  chosen experts' outputs, each times its gate.

  Return a tensor with the shape of `x`. An expert takes any number of tokens, and there is no
  noise and no residual connection. Gradients reach the router through the gates.
constraints:
  - $B$ and `hidden` are 1 or 2, $T$ and `width` are from 1 to 3, and
    $1 \le k \le \text{experts} \le 20$.
  - All tensors are float32. A logit can be as large as 200 in magnitude.
  - Where the choice depends on it, two logits are exactly equal in float32 or differ by more than
    rounding.
function: MixtureOfExperts
parameters: {width: int, hidden: int, experts: int, k: int, R: tensor, up: tensor, down: tensor, x: tensor}
module:
  init: [width, hidden, experts, k]
  weights: {router.weight: R, up: up, down: down}
gradients: [x, router.weight, down]
starter: |
  import torch
  from torch import nn


  class MixtureOfExperts(nn.Module):
      def __init__(self, width, hidden, experts, k):
          super().__init__()
          # Define router, with a weight of shape (experts, width), and the parameters
          # up (experts, width, hidden) and down (experts, hidden, width).

      def forward(self, x):
          """Map x of shape (B, T, width) to a tensor of the same shape."""
          ...
teaching:
  background: |
    A mixture of experts has many feed-forward networks, and runs only a few on each token. So its
    parameters can grow while the work for a token stays nearly the same. The choice has no
    gradient, and the router learns through the gates.
  approach: |
    Rank each token's logits with a stable sort. Then either gather the chosen experts' weights, or
    loop over the experts and give each its tokens.
  steps: |
    1. Compute the logits, and take the first `k` in descending order.
    2. Take the softmax of those.
    3. Run the chosen experts, and add up their outputs times the gates.
  pitfalls: |
    - `torch.topk` does not promise an order for ties, and keeping all that reach the $k$-th logit
      keeps too many.
    - A gate multiplies an expert's output, not its input.
    - With $k = 1$ the gate is always 1, so the router gets no gradient here.
  complexity: |
    With $E$ experts of hidden size $F$, a token takes $O(ED + E \log E + kDF)$ time.
generate: {cases: 17}
examples:
  - input:
      width: 1
      hidden: 1
      experts: 3
      k: 2
      R: [[0.0], [-1.0], [1.0]]
      up: [[[1.0]], [[1.0]], [[1.0]]]
      down: [[[1.0]], [[5.0]], [[2.0]]]
      x: [[[1.0]]]
    output: {'output': [[[1.265505]]], 'x.grad': [[[1.749587]]], 'router.weight.grad': [[-0.143735], [0.0], [0.143735]], 'down.grad': [[[0.196612]], [[0.0]], [[0.534447]]]}
    reasoning: |
      The logits are 0, $-1$ and 1, so experts 2 and 0 get the gates 0.7311 and 0.2689. The SiLU of
      1 is 0.7311, so their outputs are 1.4621 and 0.7311. The weighted sum is 1.2655.
hidden:
  - label: a router of zeros, so that many experts tie
    input:
      width: 1
      hidden: 1
      experts: 20
      k: 2
      R: [[0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0]]
      up: [[[1]], [[2]], [[1]], [[1]], [[1]], [[1]], [[1]], [[1]], [[1]], [[1]], [[1]], [[1]], [[1]], [[1]], [[1]], [[1]], [[1]], [[1]], [[1]], [[1]]]
      down: [[[1]], [[2]], [[3]], [[3]], [[3]], [[3]], [[3]], [[3]], [[3]], [[3]], [[3]], [[3]], [[3]], [[3]], [[3]], [[3]], [[3]], [[3]], [[3]], [[3]]]
      x: [[[0.5], [-1.0]]]
    output: {'output': [[[0.886673], [-0.372877]]], 'x.grad': [[[2.225322], [-0.078562]]], 'router.weight.grad': [[-0.171939], [0.171939], [0.0], [0.0], [0.0], [0.0], [0.0], [0.0], [0.0], [0.0], [0.0], [0.0], [0.0], [0.0], [0.0], [0.0], [0.0], [0.0], [0.0], [0.0]], 'down.grad': [[[0.08296]], [[0.301124]], [[0.0]], [[0.0]], [[0.0]], [[0.0]], [[0.0]], [[0.0]], [[0.0]], [[0.0]], [[0.0]], [[0.0]], [[0.0]], [[0.0]], [[0.0]], [[0.0]], [[0.0]], [[0.0]], [[0.0]], [[0.0]]]}
  - label: logits whose exponentials overflow
    input:
      width: 1
      hidden: 1
      experts: 3
      k: 2
      R: [[100.0], [50.0], [75.0]]
      up: [[[1.0]], [[-0.5]], [[0.3]]]
      down: [[[0.7]], [[1.0]], [[-2.0]]]
      x: [[[2.0], [-2.0]]]
    output: {'output': [[[1.233116], [0.731059]]], 'x.grad': [[[0.763549], [-0.250611]]], 'router.weight.grad': [[0.0], [0.0], [0.0]], 'down.grad': [[[1.761594]], [[0.394993]], [[0.0]]]}
  - label: a tie for the last place
    input:
      width: 2
      hidden: 1
      experts: 4
      k: 2
      R: [[1, 0], [1, 0], [1, 1], [1, 0]]
      up: [[[1.0], [0.5]], [[-0.5], [1.0]], [[0.3], [0.2]], [[0.9], [-1.0]]]
      down: [[[0.7, 0.1]], [[1.0, -1.0]], [[-2.0, 0.4]], [[0.3, 0.8]]]
      x: [[[1.0, 1.0], [2.0, -1.0]]]
    output: {'output': [[[-0.224181, 0.123993], [0.310024, 0.180521]]], 'x.grad': [[[-0.078335, -0.378386], [-0.190186, -0.127653]]], 'router.weight.grad': [[0.120046, 0.376429], [0.170922, -0.085461], [-0.290968, -0.290968], [0.0, 0.0]], 'down.grad': [[[0.074646, -0.428842]], [[0.049606, 0.11801]], [[0.227527, 0.122933]], [[0.0, 0.0]]]}
  - label: 'the best expert'
    input:
      width: 1
      hidden: 1
      experts: 3
      k: 1
      R: [[0.0], [-0.25], [-0.75]]
      up: [[[0.4]], [[-0.5]], [[0.6]]]
      down: [[[0.2]], [[-0.8]], [[-0.4]]]
      x: [[[0.0], [1.5]], [[-0.5], [0.5]]]
    output: {'output': [[[0.0], [0.077479]], [[0.051067], [0.021993]]], 'x.grad': [[[0.04], [0.033841]], [[0.035178], [-0.047467]]], 'router.weight.grad': [[0.0], [0.0], [0.0]], 'down.grad': [[[0.100443]], [[0.0]], [[0.053128]]]}
    generated: true
  - label: 'every expert'
    input:
      width: 1
      hidden: 1
      experts: 1
      k: 1
      R: [[1.0]]
      up: [[[-0.9]]]
      down: [[[0.4]]]
      x: [[[1.5], [-1.0], [-1.25]]]
    output: {'output': [[[-0.11117], [0.255942], [0.339712]]], 'x.grad': [[[0.005342], [-0.17426], [0.144279]]], 'router.weight.grad': [[0.0]], 'down.grad': [[[-0.285635]]]}
    generated: true
  - label: 'every expert'
    input:
      width: 1
      hidden: 1
      experts: 3
      k: 3
      R: [[0.25], [0.25], [1.25]]
      up: [[[-0.2]], [[0.7]], [[-0.5]]]
      down: [[[-0.7]], [[0.9]], [[-0.2]]]
      x: [[[0.0], [0.25], [-1.25]], [[0.75], [0.25], [0.25]]]
    output: {'output': [[[0.0], [0.035851], [-0.15456]], [[0.099617], [0.035851], [0.035851]]], 'x.grad': [[[0.145], [0.075938], [-0.036744]], [[-0.109044], [-0.091867], [0.039868]]], 'router.weight.grad': [[0.021744], [-0.052479], [0.030735]], 'down.grad': [[[-0.010159]], [[-0.027533]], [[0.052629]]]}
    generated: true
  - label: 'every expert'
    input:
      width: 1
      hidden: 2
      experts: 1
      k: 1
      R: [[-1.25]]
      up: [[[-0.4, 1.0]]]
      down: [[[-0.9], [0.0]]]
      x: [[[-2.0]], [[0.25]]]
    output: {'output': [[[-0.496782]], [[0.042752]]], 'x.grad': [[[0.309997]], [[0.087545]]], 'router.weight.grad': [[0.0]], 'down.grad': [[[0.526314], [-0.16247]]]}
    generated: true
  - label: 'every expert'
    input:
      width: 3
      hidden: 2
      experts: 3
      k: 3
      R: [[0.75, -0.75, -1.25], [-1.0, -0.5, 1.0], [-0.25, -1.25, -0.75]]
      up: [[[-0.9, 0.2], [-0.1, -0.7], [0.9, -1.0]], [[0.5, 0.9], [-0.7, -0.7], [-0.4, -0.6]], [[0.8, 0.3], [-0.6, 0.9], [-0.6, 0.9]]]
      down: [[[-0.2, -1.0, -0.2], [0.9, -0.5, -0.3]], [[0.6, 0.2, 0.2], [0.4, -0.9, -0.3]], [[-0.4, 0.4, -0.6], [-0.1, -0.6, -0.5]]]
      x: [[[1.0, -0.25, -1.25], [1.5, -0.5, 1.0]]]
    output: {'output': [[[0.939873, -0.233427, -0.425449], [0.058304, -0.106474, -0.168546]]], 'x.grad': [[[0.254984, -0.396771, -0.698758], [-0.121102, 0.179301, 0.225676]]], 'router.weight.grad': [[0.15612, -0.039166, -0.19201], [-0.085233, 0.028166, -0.051195], [-0.070887, 0.011, 0.243205]], 'down.grad': [[[-0.116921, -0.054003, 0.058565], [1.170063, 0.640452, -0.477987]], [[-0.127959, -0.085342, 0.035739], [-0.225876, -0.150634, 0.0631]], [[0.116202, 0.04552, -0.067013], [-0.193192, -0.121646, 0.06174]]]}
    generated: true
  - label: 'some experts'
    input:
      width: 3
      hidden: 1
      experts: 4
      k: 3
      R: [[-1.0, 0.25, 1.5], [0.75, -0.5, -1.5], [0.0, -1.0, 1.0], [1.25, 0.0, -1.25]]
      up: [[[0.2], [-0.8], [-0.2]], [[1.0], [-0.3], [-0.2]], [[-0.5], [0.4], [0.5]], [[0.4], [0.6], [-0.8]]]
      down: [[[-0.9, 0.8, 0.7]], [[0.8, 0.0, 0.7]], [[-0.6, 0.2, 0.9]], [[0.8, 0.0, 0.8]]]
      x: [[[0.25, 0.75, 1.0]]]
    output: {'output': [[[0.090532, -0.118177, -0.038489]]], 'x.grad': [[[-0.043433, 0.132762, -0.005054]]], 'router.weight.grad': [[0.025026, 0.075077, 0.100103], [0.0, 0.0, 0.0], [-0.023465, -0.070396, -0.093861], [-0.001561, -0.004682, -0.006242]], 'down.grad': [[[-0.172115, -0.092994, 0.071625]], [[0.0, 0.0, 0.0]], [[0.097575, 0.05272, -0.040606]], [[-0.007283, -0.003935, 0.003031]]]}
    generated: true
  - label: 'the best expert'
    input:
      width: 2
      hidden: 1
      experts: 4
      k: 1
      R: [[-1.25, 0.25], [1.25, -0.75], [-1.25, -0.25], [-0.75, 0.25]]
      up: [[[-0.9], [-0.6]], [[0.1], [-0.7]], [[-0.2], [0.1]], [[0.1], [0.1]]]
      down: [[[0.4, -0.8]], [[0.1, -0.6]], [[-0.8, 0.4]], [[0.1, 0.2]]]
      x: [[[-1.75, 0.25], [1.75, 0.5], [0.25, -1.75]]]
    output: {'output': [[[0.459489, -0.918978], [-0.007986, 0.047918], [0.097162, -0.582975]]], 'x.grad': [[[0.029854, 0.019903], [0.02281, -0.159672], [-0.023407, 0.163851]]], 'router.weight.grad': [[0.0, 0.0], [0.0, 0.0], [0.0, 0.0], [0.0, 0.0]], 'down.grad': [[[1.148723, 0.620657]], [[-0.601862, 0.354677]], [[0.0, 0.0]], [[0.0, 0.0]]]}
    generated: true
  - label: 'some experts'
    input:
      width: 1
      hidden: 2
      experts: 4
      k: 2
      R: [[-1.25], [-1.0], [1.0], [0.0]]
      up: [[[0.1, 0.8]], [[-0.2, 0.0]], [[0.5, 0.4]], [[0.0, -0.1]]]
      down: [[[0.8], [0.5]], [[0.3], [-0.8]], [[0.6], [-0.2]], [[0.7], [-0.8]]]
      x: [[[-0.5], [-2.0], [0.0]]]
    output: {'output': [[[-0.045612], [-0.10136], [0.0]]], 'x.grad': [[[0.076762], [0.003624], [-0.043695]]], 'router.weight.grad': [[0.085044], [-0.085044], [0.0], [0.0]], 'down.grad': [[[-0.043228], [-0.175664]], [[0.07346], [0.0]], [[0.0], [0.0]], [[0.0], [0.0]]]}
    generated: true
  - label: 'the best expert, from an integer router that can tie'
    input:
      width: 2
      hidden: 2
      experts: 3
      k: 1
      R: [[2.0, 0.0], [-2.0, 0.0], [2.0, 0.0]]
      up: [[[-0.2, -0.3], [-0.9, 0.4]], [[-1.0, -0.2], [0.8, 0.7]], [[-0.7, -0.5], [0.5, 0.7]]]
      down: [[[0.9, -1.0], [0.5, -0.6]], [[0.7, -0.3], [0.8, -0.7]], [[0.8, 0.0], [0.1, 0.1]]]
      x: [[[-1.0, -1.0], [1.0, 2.0], [1.0, 2.0]]]
    output: {'output': [[[-0.07404, 0.099149], [-0.05895, 0.051668], [-0.05895, 0.051668]]], 'x.grad': [[[-0.344325, 0.334688], [-0.074495, 0.164514], [0.094501, -0.218353]]], 'router.weight.grad': [[0.0, 0.0], [0.0, 0.0], [0.0, 0.0]], 'down.grad': [[[0.255044, 0.168393], [-0.332951, -0.219831]], [[0.109967, 0.059415], [-0.18877, -0.101993]], [[0.0, 0.0], [0.0, 0.0]]]}
    generated: true
  - label: 'every expert'
    input:
      width: 3
      hidden: 1
      experts: 4
      k: 4
      R: [[0.0, 0.0, -0.75], [1.0, -1.5, 0.0], [-1.25, 1.25, 0.75], [-0.5, -0.25, -1.0]]
      up: [[[-0.5], [-0.7], [-0.4]], [[-0.3], [-0.1], [0.7]], [[-0.5], [-0.1], [-0.2]], [[0.2], [-0.5], [-0.6]]]
      down: [[[0.8, 0.1, 0.5]], [[-0.5, 0.3, -0.1]], [[-0.1, 0.3, -0.4]], [[0.0, 0.7, 0.9]]]
      x: [[[-0.5, -0.25, 1.25]]]
    output: {'output': [[[-0.069614, 0.029658, -0.034281]]], 'x.grad': [[[-0.106542, 0.065007, -0.040816]]], 'router.weight.grad': [[-0.000608, -0.000304, 0.00152], [0.016357, 0.008179, -0.040893], [-0.014289, -0.007145, 0.035723], [-0.00146, -0.00073, 0.003651]], 'down.grad': [[[-0.002741, -0.001481, 0.001141]], [[0.133129, 0.07193, -0.055401]], [[0.008568, 0.004629, -0.003565]], [[-0.017967, -0.009708, 0.007477]]]}
    generated: true
  - label: 'some experts'
    input:
      width: 2
      hidden: 2
      experts: 4
      k: 2
      R: [[0.0, 0.25], [-1.0, -0.25], [-1.0, 0.0], [1.25, 0.5]]
      up: [[[-0.9, -0.9], [0.8, 0.2]], [[0.6, -0.3], [0.2, -0.6]], [[-0.5, -0.4], [-1.0, -0.8]], [[0.3, -0.2], [0.1, 0.9]]]
      down: [[[-0.8, -0.5], [0.5, 0.0]], [[-0.9, 0.1], [-0.8, -0.8]], [[-0.4, -0.9], [-1.0, 0.4]], [[-0.6, 0.9], [-0.9, -0.2]]]
      x: [[[0.5, -0.5], [-0.25, 1.0], [0.5, 0.5]]]
    output: {'output': [[[0.13201, 0.102506], [-0.069869, -0.119193], [-0.187267, 0.043239]]], 'x.grad': [[[0.029165, -0.167125], [-0.10073, 0.287071], [0.048087, 0.291858]]], 'router.weight.grad': [[-0.071457, 0.199436], [0.0, 0.0], [0.052998, -0.211992], [0.018459, 0.012556]], 'down.grad': [[[-0.247938, -0.427534], [-0.099103, -0.181423]], [[0.0, 0.0], [0.0, 0.0]], [[0.053566, 0.127431], [0.048329, 0.114972]], [[-0.016141, 0.038842], [-0.216403, -0.02812]]]}
    generated: true
  - label: 'some experts, from an integer router that can tie'
    input:
      width: 2
      hidden: 2
      experts: 5
      k: 3
      R: [[1.0, -1.0], [1.0, -1.0], [1.0, -1.0], [1.0, -1.0], [0.0, 1.0]]
      up: [[[-0.4, 0.2], [-0.7, 0.4]], [[-0.9, -0.7], [0.6, -0.2]], [[-0.2, 0.2], [0.0, -0.2]], [[-0.9, 0.5], [0.9, 1.0]], [[0.3, -0.3], [-0.3, 0.4]]]
      down: [[[0.3, -0.8], [-0.5, -0.3]], [[0.0, 0.6], [0.0, -0.9]], [[0.6, -0.1], [0.0, -0.6]], [[-0.1, -0.2], [0.5, -0.8]], [[0.1, -0.6], [0.4, -0.9]]]
      x: [[[2.0, -2.0], [0.0, -1.0]]]
    output: {'output': [[[0.033389, -0.140071], [0.073527, -0.206181]]], 'x.grad': [[[-0.012611, 0.012458], [-0.120129, -0.192744]]], 'router.weight.grad': [[0.064896, -0.084047], [0.084631, -0.101547], [-0.149528, 0.185594], [0.0, 0.0], [0.0, 0.0]], 'down.grad': [[[0.06425, -0.08458], [-0.031241, 0.024062]], [[-0.017934, 0.044535], [-0.104901, -0.084725]], [[-0.053508, -0.028911], [0.168739, 0.063123]], [[0.0, 0.0], [0.0, 0.0]], [[0.0, 0.0], [0.0, 0.0]]]}
    generated: true
  - label: 'the best expert, from an integer router that can tie'
    input:
      width: 2
      hidden: 2
      experts: 2
      k: 1
      R: [[1.0, 2.0], [2.0, 1.0]]
      up: [[[0.9, 0.6], [-0.5, 0.7]], [[0.0, 0.5], [0.1, -0.1]]]
      down: [[[-0.3, -0.1], [-0.4, -0.8]], [[0.6, 0.6], [1.0, 0.4]]]
      x: [[[1.0, 1.0]]]
    output: {'output': [[[-0.480477, -0.841216]]], 'x.grad': [[[-0.723033, -0.462274]]], 'router.weight.grad': [[0.0, 0.0], [0.0, 0.0]], 'down.grad': [[[0.239475, 0.129389], [1.021585, 0.551965]], [[0.0, 0.0], [0.0, 0.0]]]}
    generated: true
  - label: 'every expert'
    input:
      width: 1
      hidden: 1
      experts: 3
      k: 3
      R: [[0.75], [0.5], [-0.5]]
      up: [[[-0.6]], [[0.8]], [[-0.3]]]
      down: [[[-0.5]], [[0.6]], [[0.3]]]
      x: [[[0.75], [-0.5]], [[1.0], [-1.5]]]
    output: {'output': [[[0.120941], [-0.037518]], [[0.171045], [-0.00277]]], 'x.grad': [[[0.195141], [0.0184]], [[-0.084977], [0.085449]]], 'router.weight.grad': [[-0.047401], [-0.028866], [0.076266]], 'down.grad': [[[-0.083366]], [[0.078022]], [[-0.187542]]]}
    generated: true
  - label: 'the best expert, from an integer router that can tie'
    input:
      width: 1
      hidden: 1
      experts: 5
      k: 1
      R: [[-1.0], [-1.0], [1.0], [1.0], [-1.0]]
      up: [[[-0.6]], [[0.8]], [[0.0]], [[-0.5]], [[-0.1]]]
      down: [[[-0.2]], [[-0.8]], [[0.1]], [[-0.3]], [[0.1]]]
      x: [[[1.0]]]
    output: {'output': [[[0.0]]], 'x.grad': [[[0.0]]], 'router.weight.grad': [[0.0], [0.0], [0.0], [0.0], [0.0]], 'down.grad': [[[0.0]], [[0.0]], [[0.0]], [[0.0]], [[0.0]]]}
    generated: true
  - label: 'some experts'
    input:
      width: 2
      hidden: 2
      experts: 4
      k: 3
      R: [[-0.25, -0.25], [0.5, -0.75], [0.5, -1.5], [-0.5, -0.5]]
      up: [[[-0.5, 0.8], [0.6, 0.3]], [[-0.9, -0.1], [0.3, -0.4]], [[-0.6, -0.4], [-0.5, 0.6]], [[-0.3, -0.2], [0.3, 0.9]]]
      down: [[[-0.4, -0.9], [0.9, 0.7]], [[0.6, 0.0], [-0.5, -0.7]], [[-0.4, -0.1], [-0.9, 0.4]], [[0.5, -1.0], [0.7, 0.0]]]
      x: [[[-1.5, 1.0]], [[-0.75, 1.25]]]
    output: {'output': [[[0.228093, -0.733496]], [[0.239947, -0.521278]]], 'x.grad': [[[0.104069, -0.033944]], [[-0.448154, 0.260076]]], 'router.weight.grad': [[0.515666, -0.142002], [-0.059127, -0.040242], [0.0, 0.0], [-0.456539, 0.182243]], 'down.grad': [[[0.298539, -0.135764], [-0.092643, -0.015113]], [[0.071846, -0.044157], [0.000498, 0.018192]], [[0.0, 0.0], [0.0, 0.0]], [[0.182684, -0.020878], [0.281191, -0.155687]]]}
    generated: true
  - label: 'some experts'
    input:
      width: 3
      hidden: 2
      experts: 3
      k: 2
      R: [[0.75, 0.5, 0.5], [-1.25, -1.5, -0.25], [0.75, -0.75, 0.0]]
      up: [[[0.8, -0.7], [0.4, 0.1], [0.9, -0.6]], [[0.1, 0.8], [0.3, -0.4], [-0.8, 0.9]], [[-0.1, 1.0], [-0.7, 0.6], [0.6, 0.8]]]
      down: [[[-1.0, -0.3, -0.9], [0.5, -0.3, 0.9]], [[-0.3, 0.5, 0.7], [-0.5, 0.1, 0.9]], [[0.1, -0.3, -0.5], [0.6, -0.6, 0.2]]]
      x: [[[-0.75, 1.5, 1.75]], [[-0.5, 2.0, -1.75]]]
    output: {'output': [[[-1.25193, -0.371669, -1.218845]], [[0.761532, -0.231397, 1.218246]]], 'x.grad': [[[-0.603855, -0.398624, -0.717943]], [[0.037642, -0.061021, 0.012375]]], 'router.weight.grad': [[0.078617, -0.206543, -0.039625], [0.0, 0.0, 0.0], [-0.078617, 0.206543, 0.039625]], 'down.grad': [[[1.455789, 0.814072, -0.576099], [-1.244662, -0.804568, 0.375242]], [[0.0, 0.0, 0.0], [0.0, 0.0, 0.0]], [[0.034849, 0.022729, -0.010288], [0.114657, 0.066487, -0.042811]]]}
    generated: true
