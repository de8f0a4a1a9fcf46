title: Backpropagation through two layers
difficulty: hard
topic: Neural Networks
collection: Neural Networks
order: 806
related: [softmax-cross-entropy, numerical-gradient]
statement: |
  A classifier has one hidden layer of $h$ ReLU units. `X` holds $n$ examples, one in each row,
  with $d$ features each. The scores for $k$ classes are

  $$Z = X W_1 + b_1, \qquad H = \max(Z, 0), \qquad S = H W_2 + b_2 ,$$

  where each bias is added to every row, and the maximum is taken entry by entry. `labels[i]` is
  the true class $y_i$ of example $i$, from 0 to $k - 1$. The loss is the mean softmax
  cross-entropy, with the natural logarithm and no penalty on the weights:

  $$L = -\frac{1}{n} \sum_{i} \ln \left( \frac{e^{S_{i,y_i}}}{\sum_{c} e^{S_{i,c}}} \right) .$$

  Return a dict with exactly the keys `"W1"`, `"b1"`, `"W2"` and `"b2"`. Each holds the gradient of
  $L$ with respect to that parameter, as an array or lists of the parameter's own shape. So the
  gradients of the biases are one-dimensional. Rounding is optional.

  Take the slope of the ReLU to be 1 where $Z > 0$ and 0 elsewhere, *also where $Z$ is exactly 0*.
  The scores can be large enough for $e^{S}$ to overflow, and the gradients must still be right.
constraints:
  - All six arguments are NumPy arrays, and any of them may hold integers.
  - '`X` has shape $(n, d)$, and `labels` holds $n$ integers. Not every class need appear.'
  - '`W1` has shape $(d, h)$, and `b1` has length $h$.'
  - '`W2` has shape $(h, k)$, and `b2` has length $k$.'
  - $n$, $d$ and $h$ are from 1 to 10, and $k$ is from 2 to 10.
  - No score is larger than $10^5$ in magnitude.
function: two_layer_gradients
parameters:
  X: ndarray
  labels: ndarray
  W1: ndarray
  b1: ndarray
  W2: ndarray
  b2: ndarray
starter: |
  import numpy as np


  def two_layer_gradients(X, labels, W1, b1, W2, b2):
      """Return the gradients of the mean loss, under the keys "W1", "b1", "W2" and "b2"."""
      ...
teaching:
  background: |
    Backpropagation is the chain rule, applied from the loss back to the input. Each layer is handed
    the gradient of its output, and works out those of its parameters and its input. All the
    gradients together cost about as much as two more forward passes.
  approach: |
    Three rules are enough. For the loss, the gradient of the scores is $(P - Y) / n$, where $P$ is
    their softmax and $Y$ holds the one-hot labels. For a linear layer $A W + b$ whose output has
    the gradient $G$, the weights get $A^T G$, the bias gets the sum of the rows of $G$, and the
    input gets $G W^T$. A ReLU lets the gradient through only where its input was positive.
  steps: |
    1. Run the network forward, and keep $Z$ and $H$.
    2. Take a stable softmax of the scores, and form their gradient.
    3. Apply the linear rule to the second layer.
    4. Zero the gradient of $H$ where the units were off.
    5. Apply the linear rule to the first layer.
  pitfalls: |
    - Divide by $n$ once. If the scores' gradient has the factor, the biases need a sum, not a mean.
    - The second layer's input is $H$, not $Z$.
    - The ReLU's mask comes from the forward pass, not from the sign of the gradient.
    - `H >= 0` is true everywhere, so it masks nothing.
    - Check your result with central differences, away from $Z = 0$.
  complexity: |
    Time is $O(nh(d + k))$. Besides the gradients, memory is $O(n(h + k))$.
generate: {cases: 12}
examples:
  - input: {X: [[1, 2]], labels: [0], W1: [[1, -1], [1, 0]], b1: [0, 0], W2: [[1, 0], [2, 5]], b2: [0, 3]}
    output: {'W1': [[-0.5, 0.0], [-1.0, 0.0]], 'b1': [-0.5, 0.0], 'W2': [[-1.5, 1.5], [0.0, 0.0]], 'b2': [-0.5, 0.5]}
    reasoning: |
      $Z = (3, -1)$, $H = (3, 0)$ and $S = (3, 3)$. Both classes have probability 0.5, so the
      gradient of $S$, and of $b_2$, is $(-0.5, 0.5)$. The rows for $W_2$ are 3 and 0 times that.
      Through $W_2$, the gradient of $H$ is $(-0.5, 1.5)$. The second unit is off, so the gradient
      of $Z$, and of $b_1$, is $(-0.5, 0)$. The rows for $W_1$ are 1 and 2 times that.
hidden:
  # Every unit is off, so only b2 has a gradient.
  - input:
      X: [[1.0, 2.0], [0.5, 0.3]]
      labels: [0, 0]
      W1: [[-1.0, -0.5], [-0.2, -2.0]]
      b1: [-0.1, 0.2]
      W2: [[1.0, -1.0], [0.5, 2.0]]
      b2: [0.3, -0.4]
    output: {'W1': [[0.0, 0.0], [0.0, 0.0]], 'b1': [0.0, 0.0], 'W2': [[0.0, 0.0], [0.0, 0.0]], 'b2': [-0.3318122278, 0.3318122278]}
  # Some of Z is exactly 0, in integers.
  - input:
      X: [[1, 2], [2, -1], [0, 1]]
      labels: [1, 0, 1]
      W1: [[2, 1], [-1, 1]]
      b1: [0, -1]
      W2: [[1, 0], [-1, 1]]
      b2: [-1, 1]
    output: {'W1': [[-0.0316172488, -0.0016484154], [0.0158086244, -0.0032968309]], 'b1': [-0.0158086244, -0.0016484154], 'W2': [[-0.079043122, 0.079043122], [0.0016484154, -0.0016484154]], 'b2': [0.0247498907, -0.0247498907]}
  # A first layer of zeros: all of Z is exactly 0.
  - input: {X: [[1], [3]], labels: [1, 1], W1: [[0, 0]], b1: [0, 0], W2: [[1, 2], [3, -1]], b2: [1, 0]}
    output: {'W1': [[0.0, 0.0]], 'b1': [0.0, 0.0], 'W2': [[0.0, 0.0], [0.0, 0.0]], 'b2': [0.7310585786, -0.7310585786]}
  # A second layer of zeros passes nothing back.
  - input: {X: [[1], [3]], labels: [0, 1], W1: [[1, 2]], b1: [1, -3], W2: [[0, 0], [0, 0]], b2: [0, 0]}
    output: {'W1': [[0.0, 0.0]], 'b1': [0.0, 0.0], 'W2': [[0.5, -0.5], [0.75, -0.75]], 'b2': [0.0, 0.0]}
  # The smallest network.
  - input: {X: [[0.7]], labels: [1], W1: [[0.9]], b1: [-0.2], W2: [[1.5, -0.5]], b2: [0.1, 0.2]}
    output: {'W1': [[0.9538952273]], 'b1': [1.3627074676], 'W2': [[0.2929821055, -0.2929821055]], 'b2': [0.6813537338, -0.6813537338]}
  # Every unit is on, and all is square, so a missing transpose raises no error.
  - input:
      X: [[1.0, 0.5], [0.2, 2.0]]
      labels: [1, 0]
      W1: [[0.5, 1.0], [0.3, 0.8]]
      b1: [0.1, 0.4]
      W2: [[0.7, -1.2], [0.4, 0.9]]
      b2: [0.0, -0.3]
    output: {'W1': [[0.5983271691, -0.1574545182], [-0.2917807496, 0.0767844078]], 'b1': [0.3495085021, -0.0919759216], 'W2': [[0.1297790578, -0.1297790578], [0.2656347212, -0.2656347212]], 'b2': [0.1839518432, -0.1839518432]}
  # Four different sizes, and classes that never appear.
  - input:
      X: [[-1.5], [2.0]]
      labels: [1, 0]
      W1: [[0.4, -0.6, 1.1]]
      b1: [0.9, 0.1, -0.3]
      W2: [[0.2, -0.5, 1.0, 0.3], [1.2, 0.4, -0.7, 0.0], [-0.8, 0.6, 0.1, 0.5]]
      b2: [0.1, 0.0, -0.2, 0.4]
    output: {'W1': [[-0.1957725324, -0.1895375393, 1.1168814499]], 'b1': [0.4793661401, 0.1263583595, 0.558440725], 'W2': [[-0.749256902, -0.0398101115, 0.3519239054, 0.4371431081], [0.2646386271, -0.412785969, 0.0372765791, 0.1108707628], [-0.9261365478, 0.0939110533, 0.3808281, 0.4513973945]], 'b2': [-0.2228016612, -0.3633590989, 0.2377124213, 0.3484483389]}
  # Sure and wrong: one row's scores are thousands apart.
  - input: {X: [[40]], labels: [1], W1: [[2]], b1: [1], W2: [[30, -20]], b2: [0, 0]}
    output: {'W1': [[2000.0]], 'b1': [50.0], 'W2': [[81.0, -81.0]], 'b2': [1.0, -1.0]}
  # Scores that overflow, in rows at very different scales.
  - input:
      X: [[50], [1], [-40]]
      labels: [0, 1, 1]
      W1: [[1, -1]]
      b1: [0, 0]
      W2: [[30.0, 30.02], [-25.0, -24.97]]
      b2: [0.5, 0.0]
    output: {'W1': [[0.2033681246, 0.1327248911]], 'b1': [3.14097e-05, -0.0033181223], 'W2': [[-10.1684062284, 10.1684062284], [4.4241630378, -4.4241630378]], 'b2': [0.1090335905, -0.1090335905]}
  - input:
      X: [[0, 0, 1], [1, -1, -2]]
      labels: [0, 0]
      W1: [[1, 0], [1, -2], [0, 1]]
      b1: [-1, 2]
      W2: [[-2, 0, 1], [0, -1, 0]]
      b2: [-2, -1, 0]
    output: {'W1': [[0.0, -0.0210050331], [0.0, 0.0210050331], [0.0, 0.0340719461]], 'b1': [0.0, -0.0289431531], 'W2': [[0.0, 0.0, 0.0], [-2.2098391589, 0.0658244261, 2.1440147328]], 'b2': [-0.8842471864, 0.0289431531, 0.8553040333]}
    generated: true
  - input:
      X: [[1], [1]]
      labels: [1, 2]
      W1: [[-1, 0]]
      b1: [0, 0]
      W2: [[0, 1, 2], [2, 0, 0]]
      b2: [-1, -2, -2]
    output: {'W1': [[0.0, 0.0]], 'b1': [0.0, 0.0], 'W2': [[0.0, 0.0, 0.0], [0.0, 0.0, 0.0]], 'b2': [0.5761168848, -0.2880584424, -0.2880584424]}
    generated: true
  - input:
      X: [[1.4, -0.1, 0.3], [0.4, 1.4, -0.1]]
      labels: [1, 1]
      W1: [[0.2, -1.0, 0.7, 0.1], [0.2, -0.3, 1.2, -0.9], [-1.2, 1.4, -0.4, -1.6]]
      b1: [0.9, -1.2, 1.6, -1.6]
      W2: [[0.3, 1.4], [-0.4, 1.0], [-0.2, 0.8], [0.3, 1.6]]
      b2: [-1.2, -0.5]
    output: {'W1': [[-0.0156326558, 0.0, -0.0142115053, 0.0], [-0.0012128129, 0.0, -0.0011025571, 0.0], [-0.0030470288, 0.0, -0.0027700262, 0.0]], 'b1': [-0.0123308983, 0.0, -0.0112099075, 0.0], 'W2': [[0.0098276979, -0.0098276979], [0.0, 0.0], [0.0280989639, -0.0280989639], [0.0, 0.0]], 'b2': [0.0112099075, -0.0112099075]}
    generated: true
  - input:
      X: [[-1.2, -1.5], [-0.3, 1.4]]
      labels: [1, 0]
      W1: [[1.0, 0.9], [-0.9, 0.1]]
      b1: [-0.8, -1.1]
      W2: [[1.5, -1.6, 0.5], [-0.8, -0.8, -1.1]]
      b2: [-0.7, 1.2, 1.6]
    output: {'W1': [[0.0, 0.0], [0.0, 0.0]], 'b1': [0.0, 0.0], 'W2': [[0.0, 0.0, 0.0], [0.0, 0.0, 0.0]], 'b2': [-0.443375105, -0.1214119292, 0.5647870342]}
    generated: true
  - input:
      X: [[1.5, 0.8], [1.4, -1.6], [-0.1, 1.5], [0.5, 1.4]]
      labels: [2, 2, 1, 0]
      W1: [[-1.3, -0.1, -0.9, 0.1], [0.3, -1.7, -1.0, -0.7]]
      b1: [1.4, 0.9, -1.2, 1.0]
      W2: [[-1.3, 1.6, -1.7], [0.9, 1.6, -1.1], [-1.1, -0.6, -1.0], [1.3, 0.4, -1.1]]
      b2: [1.6, -1.0, 1.6]
    output: {'W1': [[0.2058109066, 0.7244801783, 0.0, 1.4184393099], [0.4967828828, -0.8279773466, 0.0, -0.8454071043]], 'b1': [0.3580346296, 0.5174858416, 0.0, 0.83902338], 'W2': [[-0.1912316806, 0.1391581333, 0.0520735473], [0.7830577471, 0.0869389758, -0.8699967229], [0.0, 0.0, 0.0], [0.6105574735, 0.0715428983, -0.6821003718]], 'b2': [0.2488832465, 0.1626300721, -0.4115133186]}
    generated: true
  - input:
      X: [[-2], [1], [0], [1]]
      labels: [0, 2, 2, 2]
      W1: [[0, 1, -1]]
      b1: [1, 1, 0]
      W2: [[1, -1, 1], [1, 1, -1], [-1, 1, 1]]
      b2: [0, -1, -1]
    output: {'W1': [[0.0670717829, 0.9936225391, -0.9579899339]], 'b1': [-0.1268602666, 1.4709832887, 0.4789949669], 'W2': [[0.4611128274, 0.0634301333, -0.5245429607], [1.1738598722, 0.0584430417, -1.2323029139], [-0.4789949669, 0.0570975997, 0.4218973672]], 'b2': [0.4611128274, 0.0634301333, -0.5245429607]}
    generated: true
  - input:
      X: [[1], [-1], [0]]
      labels: [0, 0, 0]
      W1: [[1, -1, -1]]
      b1: [0, -1, 0]
      W2: [[0, 0], [2, -2], [1, -1]]
      b2: [-1, -1]
    output: {'W1': [[0.0, 0.0, 0.0794686147]], 'b1': [0.0, 0.0, -0.0794686147], 'W2': [[-0.1666666667, 0.1666666667], [0.0, 0.0], [-0.0397343073, 0.0397343073]], 'b2': [-0.3730676407, 0.3730676407]}
    generated: true
  - input:
      X: [[1, -1], [-1, 2]]
      labels: [1, 1]
      W1: [[-1, 0, 0], [0, 0, -1]]
      b1: [1, -1, -1]
      W2: [[0, 1], [1, 1], [-1, 1]]
      b2: [0, 1]
    output: {'W1': [[0.0237129366, 0.0, 0.0], [-0.0474258732, 0.0, 0.0]], 'b1': [-0.0237129366, 0.0, 0.0], 'W2': [[0.0474258732, -0.0474258732], [0.0, 0.0], [0.0, 0.0]], 'b2': [0.1581836473, -0.1581836473]}
    generated: true
  - input:
      X: [[-1, 1, -1], [0, 0, -1], [1, 1, 1]]
      labels: [1, 0, 2]
      W1: [[-1, 2, 2], [0, -1, -2], [-1, 1, 2]]
      b1: [-1, 1, 1]
      W2: [[-1, 1, 1], [1, 1, 0], [-1, -2, 1]]
      b2: [-2, 0, 1]
    output: {'W1': [[0.0032677927, 0.0011263922, -0.0025557179], [-0.0032677927, 0.0011263922, -0.0025557179], [0.0032677927, 0.0011263922, -0.0025557179]], 'b1': [-0.0032677927, 0.0011263922, -0.0025557179], 'W2': [[0.0016338963, -0.2441256153, 0.2424917189], [0.002470376, 0.0009088006, -0.0033791766], [0.002470376, 0.0009088006, -0.0033791766]], 'b2': [-0.319169636, -0.1573238617, 0.4764934976]}
    generated: true
  - input:
      X: [[-1.6], [-0.1], [-0.0], [-0.8]]
      labels: [0, 1, 0, 2]
      W1: [[1.1, -1.6, -0.0]]
      b1: [-1.4, 1.5, 0.8]
      W2: [[-0.5, -0.3, 1.1], [-0.8, -1.1, -0.7], [-0.5, -0.1, 1.2]]
      b2: [-0.9, -0.2, -0.4]
    output: {'W1': [[0.0, -0.0222851741, -0.545358613]], 'b1': [0.0, 0.0884787885, 0.8458265674], 'W2': [[0.0, 0.0, 0.0], [-1.1593430053, -0.1311004022, 1.2904434075], [-0.32481193, -0.0957545946, 0.4205665246]], 'b2': [-0.4060149125, -0.1196932432, 0.5257081557]}
    generated: true
  - input:
      X: [[1.2, -1.1, 1.0], [-0.1, 0.4, -1.1], [-0.2, -1.2, 0.1]]
      labels: [1, 1, 1]
      W1: [[1.3, 0.5, 0.3], [-0.4, -0.2, 0.8], [0.5, 0.4, 1.1]]
      b1: [-1.5, -1.6, 1.3]
      W2: [[0.3, -1.0, -0.9], [-0.7, -1.7, -1.4], [0.5, -0.3, 0.2]]
      b2: [1.5, -1.4, -0.8]
    output: {'W1': [[0.5102211576, 0.0, 0.2421656294], [-0.4677027278, 0.0, -0.4899687254], [0.425184298, 0.0, 0.0149514329]], 'b1': [0.425184298, 0.0, 0.7625433168], 'W2': [[0.3266331823, -0.3322447929, 0.0056116106], [0.0, 0.0, 0.0], [0.8412579656, -0.8721004138, 0.0308424482]], 'b2': [0.9167287943, -0.975049357, 0.0583205627]}
    generated: true
  - input:
      X: [[0, 2], [0, 0], [0, 1]]
      labels: [0, 0, 2]
      W1: [[-1, -2, 0, 2], [0, -1, -1, 0]]
      b1: [-1, 0, 1, 1]
      W2: [[0, -1, 2], [2, -1, 0], [-1, -1, 0], [-1, 1, -2]]
      b2: [-1, 1, 0]
    output: {'W1': [[0.0, 0.0, 0.0, 0.0], [0.0, 0.0, 0.0, 2.2449912233]], 'b1': [0.0, 0.0, 0.0155375409, 2.216394087], 'W2': [[0.0, 0.0, 0.0], [0.0, 0.0, 0.0], [-0.3276173915, 0.3120798506, 0.0155375409], [-0.6491717768, 0.9551886213, -0.3060168445]], 'b2': [-0.6491717768, 0.9551886213, -0.3060168445]}
    generated: true
