title: GELU and SiLU
difficulty: easy
topic: Neural Networks
collection: Layers and Autograd
order: 1101
related: [swiglu-feed-forward, stable-softmax]
statement: |
  Transformers use smooth relatives of ReLU. Apply three of them to each entry of `x`.

  The exact GELU uses the error function, which Python has as `math.erf`:

  $$\text{gelu}(x) = 0.5 x (1 + \text{erf}(x / \sqrt{2})) .$$

  Its tanh approximation, with $c = \sqrt{2 / \pi}$, is

  $$\text{approximate}(x) = 0.5 x (1 + \tanh(c (x + 0.044715 x^3))) .$$

  SiLU multiplies by the logistic sigmoid:

  $$\text{silu}(x) = \frac{x}{1 + e^{-x}} .$$

  Return the tuple `(gelu, approximate, silu)`, each an array with the shape of `x`. Every result
  must be finite, even far from zero.
constraints:
  - '`x` is a NumPy array with 1 to 3 axes and 1 to 50 entries.'
  - Its entries are integers or floats from $-1000$ to $1000$.
function: activations
parameters:
  x: ndarray
forbid: [torch]
starter: |
  import math

  import numpy as np


  def activations(x):
      """Return the exact GELU, its tanh approximation and SiLU, entry by entry."""
      ...
teaching:
  background: |
    ReLU multiplies $x$ by a gate that is 0 or 1. These functions use a gate that rises smoothly
    instead: the normal distribution function for GELU, and the sigmoid for SiLU. Small negative
    inputs then still pass a gradient.
  approach: |
    Work out each gate, and multiply it by $x$. NumPy has no `erf`, but `np.vectorize` applies
    `math.erf` to an array of any shape. The sigmoid equals $(1 + \tanh(x / 2)) / 2$, which cannot
    overflow.
  steps: |
    1. Find the normal distribution function at each entry.
    2. Find the tanh gate and the sigmoid.
    3. Multiply each gate by $x$.
  pitfalls: |
    - The two forms of GELU differ by up to about 0.0005, so one cannot stand for the other.
    - $e^x / (1 + e^x)$ is NaN for a large $x$.
    - `np.zeros_like(x)` holds integers when `x` does.
  complexity: |
    Time and memory are $O(n)$ for $n$ entries.
generate: {cases: 15}
examples:
  - input: {x: [-1, 0, 2]}
    output: [[-0.1587, 0.0, 1.9545], [-0.1588, 0.0, 1.9546], [-0.2689, 0.0, 1.7616]]
    reasoning: |
      At 2 the three gates are 0.97725, 0.9773 and 0.8808, and each is multiplied by 2. At 0 every
      gate is one half, and the product is 0.
hidden:
  - label: a single entry
    input: {x: [0.75]}
    output: [[0.5800294857], [0.5799605552], [0.5093840244]]
  - label: where the two forms of GELU differ most
    input: {x: [-2.7, 2.7, -2.5]}
    output: [[-0.0093608293, 2.6906391707, -0.0155241633], [-0.0088875946, 2.6911124054, -0.0150842661], [-0.1700280614, 2.5299719386, -0.1896454501]]
  - label: inputs that overflow an exponential
    input: {x: [1000.0, -1000.0, 710.5, -745.25]}
    output: [[1000.0, 0.0, 710.5, 0.0], [1000.0, 0.0, 710.5, 0.0], [1000.0, 0.0, 710.5, 0.0]]
  - label: large integers
    input: {x: [[1000, -1000, 3]]}
    output: [[[1000.0, 0.0, 2.9959503059]], [[1000.0, 0.0, 2.9963626079]], [[1000.0, 0.0, 2.8577223805]]]
  - label: the slow tail of SiLU
    input: {x: [-6.5, -8.0, -11.0, 7.5, 10.5]}
    output: [[-3e-10, 0.0, 0.0, 7.5, 10.5], [0.0, 0.0, 0.0, 7.5, 10.5], [-0.0097576847, -0.002682801, -0.0001837156, 7.4958541602, 10.4997108752]]
  - label: '1-D floats in the tails'
    input: {x: [-9.17, 6.26, -0.67]}
    output: [[0.0, 6.2599999988, -0.1684573597], [0.0, 6.26, -0.168505254], [-0.000954649, 6.2480584246, -0.2267928833]]
    generated: true
  - label: '1-D floats in the tails'
    input: {x: [8.05]}
    output: [[8.05], [8.05], [8.047432049]]
    generated: true
  - label: '1-D floats in the tails'
    input: {x: [9.98, -0.62, 1.94]}
    output: [[9.98, -0.165929914, 1.8891917008], [9.98, -0.1659667816, 1.8892380099], [9.9795377771, -0.2168644999, 1.6962431584]]
    generated: true
  - label: '1-D floats far from zero'
    input: {x: [-42.24, -819.8]}
    output: [[0.0, 0.0], [0.0, 0.0], [0.0, 0.0]]
    generated: true
  - label: '3-D floats far from zero'
    input:
      x: [[[551.92, -501.89], [-896.29, -686.3], [-256.41, 736.89]], [[-238.48, -796.05], [-501.34, 462.37], [-183.7, -635.85]]]
    output: [[[[551.92, 0.0], [0.0, 0.0], [0.0, 736.89]], [[0.0, 0.0], [0.0, 462.37], [0.0, 0.0]]], [[[551.92, 0.0], [0.0, 0.0], [0.0, 736.89]], [[0.0, 0.0], [0.0, 462.37], [0.0, 0.0]]], [[[551.92, 0.0], [0.0, 0.0], [0.0, 736.89]], [[0.0, 0.0], [0.0, 462.37], [0.0, 0.0]]]]
    generated: true
  - label: '3-D floats near zero'
    input: {x: [[[-2.13, 0.52], [2.79, 1.41]]]}
    output: [[[[-0.0353277682, 0.3632034705], [2.7826472282, 1.2982295236]]], [[[-0.0351182165, 0.3631836223], [2.783114128, 1.2979976033]]], [[[-0.2262379323, 0.3261168385], [2.6285511948, 1.1333099805]]]]
    generated: true
  - label: '2-D floats near zero'
    input: {x: [[1.93, -2.44]]}
    output: [[[1.8782694016, -0.0179184595]], [[1.8783072266, -0.0175021164]], [[1.6853713804, -0.1956219057]]]
    generated: true
  - label: '1-D integers near zero'
    input: {x: [-2, -4]}
    output: [[-0.0455002639, -0.000126685], [-0.0454023059, -7.02459e-05], [-0.238405844, -0.0719448398]]
    generated: true
  - label: '2-D integers near zero'
    input: {x: [[-3, 1], [-1, 0], [1, -1]]}
    output: [[[-0.0040496941, 0.8413447461], [-0.1586552539, 0.0], [0.8413447461, -0.1586552539]], [[-0.0036373921, 0.8411919906], [-0.1588080094, 0.0], [0.8411919906, -0.1588080094]], [[-0.1422776195, 0.7310585786], [-0.2689414214, 0.0], [0.7310585786, -0.2689414214]]]
    generated: true
  - label: '3-D floats near zero'
    input: {x: [[[-0.3, -0.07], [-1.78, 2.48]]]}
    output: [[[[-0.1146265733, -0.0330467781], [-0.066817605, 2.4637085845]]], [[[-0.1146290765, -0.033046786], [-0.0668979656, 2.4641413227]]], [[[-0.127667245, -0.0337755], [-0.2568595787, 2.2883649387]]]]
    generated: true
  - label: '2-D integers near zero'
    input: {x: [[-3, 0], [1, 2], [-3, -2]]}
    output: [[[-0.0040496941, 0.0], [0.8413447461, 1.9544997361], [-0.0040496941, -0.0455002639]], [[-0.0036373921, 0.0], [0.8411919906, 1.9545976941], [-0.0036373921, -0.0454023059]], [[-0.1422776195, 0.0], [0.7310585786, 1.761594156], [-0.1422776195, -0.238405844]]]
    generated: true
  - label: '2-D integers near zero'
    input: {x: [[-1, 4, 0], [1, 0, 3]]}
    output: [[[-0.1586552539, 3.999873315, 0.0], [0.8413447461, 0.0, 2.9959503059]], [[-0.1588080094, 3.9999297541, 0.0], [0.8411919906, 0.0, 2.9963626079]], [[-0.2689414214, 3.9280551602, 0.0], [0.7310585786, 0.0, 2.8577223805]]]
    generated: true
  - label: '2-D floats near zero'
    input: {x: [[1.33, 2.95, 1.13], [-2.5, -3.43, 2.77]]}
    output: [[[1.2079603496, 2.9453128345, 0.9839609332], [-0.0155241633, -0.0010351418, 2.7622362035]], [[1.2077276443, 2.9457422128, 0.9837655891], [-0.0150842661, -0.0008082916, 2.7627055426]], [[1.0518180443, 2.8032772909, 0.854097956], [-0.1896454501, -0.1076022976, 2.6066613727]]]
    generated: true
  - label: '1-D floats in the tails'
    input: {x: [5.64, -5.02, -10.26]}
    output: [[5.639999952, -1.297e-06, 0.0], [5.6399999981, -2.002e-07, 0.0], [5.6200327632, -0.0329371895, -0.0003591458]]
    generated: true
  - label: '1-D floats near zero'
    input: {x: [3.3]}
    output: [[3.2984047003], [3.2986887719], [3.1826150754]]
    generated: true
