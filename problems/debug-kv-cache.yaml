title: Cached decoding drifts from uncached decoding
difficulty: hard
topic: Debugging
collection: Find the Bug
order: 3009
related: [kv-cache-attention, rotary-position-embeddings, sliding-window-attention]
statement: |
  > I added a key-value cache to our attention layer, which has rotary positions and a sliding
  > window. The first token or two match the uncached layer, and then the outputs drift, more so
  > in long texts. Feeding the prompt in one piece gives different outputs from feeding it a token at
  > a time, too.

  The starter has three bugs. `Attention.full(x)` is right, and must stay so. It takes a whole
  sequence, with a row for each token. Each token attends to itself and to the `window - 1` before it.

  Fix `step(x)`, which takes the next one or more rows of a sequence. It must return the rows that
  `full` gives for those tokens, however the sequence is cut up. The cache must stay small: after a
  step, `self.keys` and `self.values` have at most `window` rows each, and no older token is kept.
constraints:
  - The sequence has 1 to 8 tokens, and `window` is from 1 to 5.
  - '`weights` holds the three matrices for queries, keys and values. The width is 2 or 4.'
  - Values are within 3 of zero, and may be integers.
function: Attention
parameters: {weights: ndarray, window: int, x: ndarray, pieces: list}
script: |
  layer, rows, is_small = Attention(weights, window), [], True
  for piece in np.split(x, np.cumsum(pieces)[:-1]):
      rows += list(layer.step(piece))
      is_small &= max(len(layer.keys), len(layer.values)) <= window
  {"stepped": rows, "full": Attention(weights, window).full(x), "cache is small": is_small}
starter: |
  import numpy as np


  def rotate(x, positions):
      half = x.shape[1] // 2
      angles = positions[:, None] * 100.0 ** (-np.arange(half) / half)
      cos, sin, a, b = np.cos(angles), np.sin(angles), x[:, :half], x[:, half:]
      return np.hstack([a * cos - b * sin, a * sin + b * cos])


  def attend(queries, keys, values, visible):
      scores = np.where(visible, queries @ keys.T / np.sqrt(keys.shape[1]), -np.inf)
      weights = np.exp(scores - scores.max(axis=1, keepdims=True))
      return weights / weights.sum(axis=1, keepdims=True) @ values


  class Attention:
      def __init__(self, weights, window):
          self.weights, self.window = weights, window
          self.keys = self.values = np.zeros((0, weights.shape[2]))
          self.positions = np.zeros(0, dtype=int)

      def full(self, x):
          q, k, v = x @ self.weights
          positions = np.arange(len(x))
          age = positions[:, None] - positions
          visible = (age >= 0) & (age < self.window)
          return attend(rotate(q, positions), rotate(k, positions), v, visible)

      def step(self, x):
          q, k, v = x @ self.weights
          start = len(self.positions)
          new = start + np.arange(len(x))
          positions = np.concatenate([self.positions, new])
          keys = rotate(np.vstack([self.keys, k]), positions)
          values = np.vstack([self.values, v])
          visible = new[:, None] - positions < self.window
          recent = slice(-self.window, None)
          self.keys, self.values, self.positions = keys[recent], values[recent], positions[recent]
          return attend(rotate(q, new), keys, values, visible)
all_or_nothing: true
bugs:
  - code: |
      rotate(np.vstack([self.keys, k]), positions)
    fix: |
      np.vstack([self.keys, rotate(k, new)])
    hint: |
      A key changes with each step that it spends in the cache. How often is it rotated?
  - code: |
      start = len(self.positions)
    fix: |
      start = self.positions[-1] + 1 if len(self.positions) else 0
    hint: |
      Once the window is full, the positions of new tokens stop advancing.
  - code: |
      visible = new[:, None] - positions < self.window
    fix: |
      age = new[:, None] - positions
      visible = (age >= 0) & (age < self.window)
    hint: |
      Within a piece of several tokens, a token can see those that come after it.
teaching:
  background: |
    A cache is right only if each stored key is what the uncached layer would compute for that token,
    and each query sees the same keys as it would there.
  approach: |
    Compare `step` with `full`, and find the first row that differs. Begin with single tokens and a
    window longer than the text. Then shorten the window, and then send longer pieces.
  pitfalls: |
    - The rotation at position 0 does nothing, so it hides mistakes in the first key.
    - Once old tokens are dropped, the size of the cache no longer tells the time.
ruled_out:
  square weights: The projections keep the width.
  mixed: The inputs are only multiplied with each other.
equivalent_mutants:
  - line: 'start = self.positions[-1] + 1 if len(self.positions) else 1'
    reason: Rotary attention depends only on the distance between two positions.
generate: {cases: 18}
examples:
  - input: {weights: [[[1, 0], [0, 1]], [[1, 0], [0, 1]], [[1, 0], [0, 1]]], window: 2, x: [[1, 0], [0, 1], [1, 1]], pieces: [1, 1, 1]}
    output: {'stepped': [[1.0, 0.0], [0.2138, 0.7862], [0.6076, 1.0]], 'full': [[1.0, 0.0], [0.2138, 0.7862], [0.6076, 1.0]], 'cache is small': true}
    reasoning: The first token sees only itself, and so gives its own value. The starter goes wrong at the third.
hidden:
  - label: the layer does not grow with the text
    input: {weights: [[[1, 0], [0, 1]], [[1, 0], [0, 1]], [[1, 0], [0, 1]]], window: 2}
    script: |
      import pickle
      layer, sizes = Attention(weights, window), []
      for _ in range(2):
          for token in range(40):
              layer.step(np.array([[np.sin(token), 1.0]]))
          sizes.append(len(pickle.dumps(vars(layer))))
      {"bytes gained are under 200": sizes[1] - sizes[0] < 200}
    output: {'bytes gained are under 200': true}
  - label: a window of one
    input: {weights: [[[1, 2], [0, 1]], [[1, 0], [1, 1]], [[0.5, 0], [1, -1]]], window: 1, x: [[1, 0.5], [-1, 2], [0, 1]], pieces: [2, 1]}
    output: {'stepped': [[1.0, -0.5], [1.5, -2.0], [1.0, -1.0]], 'full': [[1.0, -0.5], [1.5, -2.0], [1.0, -1.0]], 'cache is small': true}
  - label: a piece longer than the window, and then more
    input: {weights: [[[1, 0.5], [0, 1]], [[-1, 0], [0.5, 1]], [[1, 0], [0, 1]]], window: 3, x: [[1, 0], [0, 1], [1, 1], [-1, 2], [2, 0], [1, -1], [0, 2]], pieces: [4, 2, 1]}
    output: {'stepped': [[1.0, 0.0], [0.4720050732, 0.5279949268], [0.6901380127, 0.5621013449], [-0.0431550349, 1.4922292866], [-0.7297493897, 1.8640883888], [-0.7011032032, 1.6609202922], [0.8832272476, 0.9474414342]], 'full': [[1.0, 0.0], [0.4720050732, 0.5279949268], [0.6901380127, 0.5621013449], [-0.0431550349, 1.4922292866], [-0.7297493897, 1.8640883888], [-0.7011032032, 1.6609202922], [0.8832272476, 0.9474414342]], 'cache is small': true}
  - label: two layers that take turns, and a call of full between steps
    input: {weights: [[[1, 0.5], [0, 1]], [[1, 0], [-0.5, 1]], [[1, 2], [0, 1]]], window: 3, x: [[1, 0.5], [-1, 2], [0.3, 1], [2, -1]]}
    script: |
      first, second, rows = Attention(weights, window), Attention(weights, window), []
      for piece in np.split(x, 4):
          rows += [first.step(piece), second.step(-piece)]
          first.full(x)
      rows
    output: [[[1.0, 2.5]], [[-1.0, -2.5]], [[-0.9780787512, 0.027401561]], [[0.9780787512, -0.027401561]], [[-0.7159775785, 0.3509993241]], [[0.7159775785, -0.3509993241]], [[0.3391255643, 1.3497572932]], [[-0.3391255643, -1.3497572932]]]
  - label: a text of many windows
    input: {weights: [[[1, 0.5], [0, 1]], [[1, 0], [-0.5, 1]], [[1, 2], [0, 1]]], window: 2, x: [[1, 0.5], [-1, 2], [0.3, 1], [2, -1], [1, 1], [1, 1], [0, -1], [0.5, 1]], pieces: [1, 2, 1, 1, 1, 1, 1]}
    output: {'stepped': [[1.0, 2.5], [-0.9780787512, 0.027401561], [-0.7823985511, 0.2678171679], [1.8708425009, 2.8936350008], [1.0206644626, 3.0], [1.0, 3.0], [0.3118137872, 0.2472551487], [0.436918601, 1.6215116061]], 'full': [[1.0, 2.5], [-0.9780787512, 0.027401561], [-0.7823985511, 0.2678171679], [1.8708425009, 2.8936350008], [1.0206644626, 3.0], [1.0, 3.0], [0.3118137872, 0.2472551487], [0.436918601, 1.6215116061]], 'cache is small': true}
  - label: 'a token at a time'
    input:
      weights: [[[0.3, 0.6], [-0.8, -0.9]], [[0.7, -0.1], [0.5, -1.0]], [[-0.1, 0.4], [-0.5, 0.9]]]
      window: 2
      x: [[1.6, -1.9], [-1.9, 0.2], [1.8, -0.5]]
      pieces: [1, 1, 1]
    output: {'stepped': [[0.79, -1.07], [0.160366882, -0.6292568174], [0.0782630706, -0.0811804986]], 'full': [[0.79, -1.07], [0.160366882, -0.6292568174], [0.0782630706, -0.0811804986]], 'cache is small': true}
    generated: true
  - label: 'pieces of several tokens'
    input:
      weights: [[[0.5, 0.3], [-0.4, 0.2]], [[0.2, 0.2], [-0.7, -0.1]], [[-0.2, 0.4], [1.0, 0.9]]]
      window: 2
      x: [[0.2, -0.2]]
      pieces: [1]
    output: {'stepped': [[-0.24, -0.1]], 'full': [[-0.24, -0.1]], 'cache is small': true}
    generated: true
  - label: 'pieces of several tokens'
    input:
      weights: [[[-1.0, 0.7], [-0.5, -0.5]], [[1.0, -0.1], [0.7, -0.0]], [[0.3, -0.7], [0.3, 0.7]]]
      window: 3
      x: [[0.1, 1.0], [0.7, -1.7], [1.0, 0.4], [-0.8, -1.9]]
      pieces: [1, 3]
    output: {'stepped': [[0.33, 0.63], [-0.0591391211, -0.7968434439], [0.0096777867, -0.7015409298], [0.0623354385, -1.001619668]], 'full': [[0.33, 0.63], [-0.0591391211, -0.7968434439], [0.0096777867, -0.7015409298], [0.0623354385, -1.001619668]], 'cache is small': true}
    generated: true
  - label: 'pieces of several tokens'
    input:
      weights: [[[-0.7, -0.9], [-0.2, 0.8]], [[0.6, 0.5], [-0.6, 0.1]], [[-0.4, -0.7], [-0.8, -0.6]]]
      window: 4
      x: [[1.7, 1.3], [1.2, 1.2], [-1.2, -0.8], [0.5, 0.9]]
      pieces: [4]
    output: {'stepped': [[-1.72, -1.97], [-1.5331879207, -1.696453741], [-1.0910748281, -1.2029444121], [-0.5468255809, -0.5507463197]], 'full': [[-1.72, -1.97], [-1.5331879207, -1.696453741], [-1.0910748281, -1.2029444121], [-0.5468255809, -0.5507463197]], 'cache is small': true}
    generated: true
  - label: 'a token at a time'
    input:
      weights: [[[-0.3, 0.7, -0.2, -0.8], [-0.5, 0.5, -0.2, -0.6], [0.7, -0.2, 0.5, -0.9], [0.2, -0.1, -0.7, 0.9]], [[-1.0, 0.5, 0.9, -0.7], [-0.7, -0.4, -0.6, 0.8], [0.3, -0.6, 0.9, -0.6], [0.9, -0.2, -1.0, -0.2]], [[0.9, -0.5, -0.3, 0.6], [0.2, 0.2, 0.4, -0.9], [-0.3, -0.4, 0.4, -0.6], [-0.1, -0.6, -0.5, 0.9]]]
      window: 4
      x: [[1.8, -0.6, -0.4, 0.2], [-0.3, -0.5, 1.4, -0.2], [0.8, 0.5, 1.8, -1.5], [-1.0, 1.3, -0.2, 0.0], [1.6, -1.0, -0.1, 0.4]]
      pieces: [1, 1, 1, 1, 1]
    output: {'stepped': [[1.6, -0.98, -1.04, 2.04], [0.1484284933, -0.6186383169, -0.0661608879, 0.3311879731], [1.0899872859, -0.650066355, -0.0964783279, 0.3466113489], [-0.0742609689, 0.056218903, 0.4410321488, -0.814227273], [0.1397195167, -0.3394636184, 0.2619182219, -0.3479711002]], 'full': [[1.6, -0.98, -1.04, 2.04], [0.1484284933, -0.6186383169, -0.0661608879, 0.3311879731], [1.0899872859, -0.650066355, -0.0964783279, 0.3466113489], [-0.0742609689, 0.056218903, 0.4410321488, -0.814227273], [0.1397195167, -0.3394636184, 0.2619182219, -0.3479711002]], 'cache is small': true}
    generated: true
  - label: 'a token at a time'
    input:
      weights: [[[0.3, -0.1], [0.5, -0.3]], [[0.5, -0.5], [0.6, 0.5]], [[-0.2, 0.1], [0.4, -0.6]]]
      window: 5
      x: [[0.2, 1.2], [-0.9, 1.2]]
      pieces: [1, 1]
    output: {'stepped': [[0.44, -0.7], [0.5272768814, -0.7436384407]], 'full': [[0.44, -0.7], [0.5272768814, -0.7436384407]], 'cache is small': true}
    generated: true
  - label: 'a token at a time'
    input:
      weights: [[[-0.8, -0.2], [-0.5, 0.1]], [[-0.9, 0.1], [0.9, 0.3]], [[0.2, -0.9], [0.2, -0.9]]]
      window: 3
      x: [[-1.1, 0.2], [-1.5, -0.3], [0.2, 0.3], [0.2, 0.7], [-1.6, 0.3], [-1.2, -1.6]]
      pieces: [1, 1, 1, 1, 1, 1]
    output: {'stepped': [[-0.18, 0.81], [-0.2968334862, 1.3357506877], [-0.1446057244, 0.6507257599], [-0.0657464967, 0.295859235], [-0.1064765864, 0.4791446389], [-0.2011099922, 0.904994965]], 'full': [[-0.18, 0.81], [-0.2968334862, 1.3357506877], [-0.1446057244, 0.6507257599], [-0.0657464967, 0.295859235], [-0.1064765864, 0.4791446389], [-0.2011099922, 0.904994965]], 'cache is small': true}
    generated: true
  - label: 'a token at a time'
    input:
      weights: [[[-0.5, 1.0], [-0.6, 0.3]], [[-0.1, -0.1], [-0.0, -0.6]], [[0.7, -0.8], [-0.5, -1.0]]]
      window: 4
      x: [[-0.9, -0.4], [1.6, -0.5], [-1.5, -1.0], [2.0, -1.7]]
      pieces: [1, 1, 1, 1]
    output: {'stepped': [[-0.43, 1.12], [0.5642954724, 0.0704658902], [0.0360106657, 0.7725910155], [1.0477884017, 0.5695717521]], 'full': [[-0.43, 1.12], [0.5642954724, 0.0704658902], [0.0360106657, 0.7725910155], [1.0477884017, 0.5695717521]], 'cache is small': true}
    generated: true
  - label: 'a token at a time'
    input:
      weights: [[[-0.7, 0.9], [0.9, -0.2]], [[-0.7, -0.9], [-0.7, 0.7]], [[1.0, -0.9], [0.4, 0.6]]]
      window: 4
      x: [[1.5, 1.7], [-1.2, -1.1], [1.2, 1.6], [1.1, 1.6], [-0.4, -0.6], [-1.8, 0.8], [-2.0, -0.4], [1.6, 1.4]]
      pieces: [1, 1, 1, 1, 1, 1, 1, 1]
    output: {'stepped': [[2.18, -0.33], [-0.2791674785, 0.15282084], [1.5731329197, -0.1995170581], [1.8049854271, -0.2061942797], [-0.0615068785, 0.1314462405], [1.2425406925, -0.0657299243], [0.0010920202, 0.7408189448], [-0.5935999195, 0.6089152697]], 'full': [[2.18, -0.33], [-0.2791674785, 0.15282084], [1.5731329197, -0.1995170581], [1.8049854271, -0.2061942797], [-0.0615068785, 0.1314462405], [1.2425406925, -0.0657299243], [0.0010920202, 0.7408189448], [-0.5935999195, 0.6089152697]], 'cache is small': true}
    generated: true
  - label: 'a token at a time'
    input:
      weights: [[[-0.1, -0.0], [-0.4, 0.6]], [[-0.9, -0.0], [-0.8, 0.9]], [[0.5, -0.3], [-0.2, -0.7]]]
      window: 5
      x: [[-0.6, -0.3]]
      pieces: [1]
    output: {'stepped': [[-0.24, 0.39]], 'full': [[-0.24, 0.39]], 'cache is small': true}
    generated: true
  - label: 'a token at a time'
    input:
      weights: [[[0.1, 0.8], [0.3, 0.2]], [[-0.2, -0.1], [0.5, 0.3]], [[0.2, 0.7], [-0.9, -0.9]]]
      window: 5
      x: [[1.5, 0.4], [1.1, -0.7], [0.4, -1.2], [-1.1, -0.8], [-2.0, -1.7], [0.6, -0.4], [0.2, 1.7], [-1.7, -1.0]]
      pieces: [1, 1, 1, 1, 1, 1, 1, 1]
    output: {'stepped': [[-0.06, 0.69], [0.3568035582, 1.0151983806], [0.6807555175, 1.1706275145], [0.5809409168, 0.7471667527], [0.7150006102, 0.4258771797], [0.8347266405, 0.7076091724], [0.2205958614, 0.0390046744], [0.0808087554, -0.3138338606]], 'full': [[-0.06, 0.69], [0.3568035582, 1.0151983806], [0.6807555175, 1.1706275145], [0.5809409168, 0.7471667527], [0.7150006102, 0.4258771797], [0.8347266405, 0.7076091724], [0.2205958614, 0.0390046744], [0.0808087554, -0.3138338606]], 'cache is small': true}
    generated: true
  - label: 'pieces of several tokens'
    input:
      weights: [[[-0.0, 0.3, -0.1, 0.7], [-0.5, -1.0, 0.2, 1.0], [-0.3, -0.3, -0.6, 0.2], [-0.6, 0.0, 0.6, 0.4]], [[0.6, -0.8, 0.8, 0.6], [0.3, -0.6, 1.0, -0.2], [-0.1, 0.3, 0.9, 0.1], [0.8, 0.1, 1.0, 0.8]], [[0.1, 0.0, -0.8, 0.2], [0.3, -0.1, 0.2, 0.1], [0.3, -0.8, -0.6, 0.6], [-0.5, 0.9, 0.7, -0.2]]]
      window: 4
      x: [[-0.8, -1.0, -0.7, -0.5], [0.3, 1.1, -1.3, -0.5], [1.4, -1.9, -1.9, 0.7], [-1.8, -1.2, 0.4, 1.0], [-1.1, -1.7, -0.9, -0.3], [-0.0, 0.4, 0.9, 0.1], [-0.5, -0.6, -0.2, 0.8], [1.4, -1.0, 2.0, -0.1]]
      pieces: [2, 4, 1, 1]
    output: {'stepped': [[-0.34, 0.21, 0.51, -0.58], [0.0812783575, 0.413116351, 0.4347717219, -0.5273402053], [-0.3554804171, 0.2764440293, 0.4969388616, -0.5955970266], [-0.4169168807, 0.3901810244, 0.739002016, -0.5530983909], [-0.7940326572, 0.6614483349, 1.2626804804, -0.6288944116], [-0.8037212799, 1.0654940848, 0.4381696956, -0.705966874], [-0.6754895293, 0.5362129331, 0.9908242702, -0.5405177776], [-0.1731336774, 0.0763431683, 0.135996258, 0.1055530858]], 'full': [[-0.34, 0.21, 0.51, -0.58], [0.0812783575, 0.413116351, 0.4347717219, -0.5273402053], [-0.3554804171, 0.2764440293, 0.4969388616, -0.5955970266], [-0.4169168807, 0.3901810244, 0.739002016, -0.5530983909], [-0.7940326572, 0.6614483349, 1.2626804804, -0.6288944116], [-0.8037212799, 1.0654940848, 0.4381696956, -0.705966874], [-0.6754895293, 0.5362129331, 0.9908242702, -0.5405177776], [-0.1731336774, 0.0763431683, 0.135996258, 0.1055530858]], 'cache is small': true}
    generated: true
  - label: 'a token at a time'
    input:
      weights: [[[-0.9, 0.7, 0.5, -0.9], [-0.7, 0.4, 1.0, 1.0], [0.7, -0.8, 0.6, 0.8], [-0.5, -0.1, -0.1, -0.7]], [[0.8, -0.3, -0.5, 0.8], [0.1, 1.0, 0.3, 0.8], [0.3, 0.3, -0.3, 0.2], [0.3, -0.5, -0.1, 0.2]], [[1.0, -0.1, 0.5, 0.1], [-0.4, -0.6, -0.3, -0.3], [-0.5, -0.4, 0.8, 0.2], [0.1, 0.1, 0.8, 0.4]]]
      window: 4
      x: [[-1.5, -0.3, 0.5, -0.1], [-2.0, -0.3, 1.5, -1.1], [-0.0, 0.8, -0.2, -1.0], [0.9, 0.9, -1.0, 1.0], [-0.6, 0.8, 0.5, 0.1]]
      pieces: [1, 1, 1, 1, 1]
    output: {'stepped': [[-1.64, 0.12, -0.34, 0.0], [-1.6532927474, 0.1145620579, -0.343021079, -0.003021079], [-1.0263151996, -0.3757211545, -0.9473002091, -0.4914214808], [-1.6221352446, -0.3540611215, -0.7925968578, -0.3917601521], [0.2377863717, -0.3102513192, -0.1512733404, -0.1569248702]], 'full': [[-1.64, 0.12, -0.34, 0.0], [-1.6532927474, 0.1145620579, -0.343021079, -0.003021079], [-1.0263151996, -0.3757211545, -0.9473002091, -0.4914214808], [-1.6221352446, -0.3540611215, -0.7925968578, -0.3917601521], [0.2377863717, -0.3102513192, -0.1512733404, -0.1569248702]], 'cache is small': true}
    generated: true
  - label: 'pieces of several tokens'
    input:
      weights: [[[0.5, 0.3], [-0.4, 0.4]], [[-0.2, 0.6], [-0.8, -0.6]], [[0.8, -0.3], [-0.5, 0.6]]]
      window: 3
      x: [[0.5, -1.4], [0.2, 0.7]]
      pieces: [2]
    output: {'stepped': [[1.1, -0.99], [0.3732847082, -0.2294839969]], 'full': [[1.1, -0.99], [0.3732847082, -0.2294839969]], 'cache is small': true}
    generated: true
  - label: 'a token at a time'
    input:
      weights: [[[0.8, 0.4, 0.7, 1.0], [-0.5, -0.3, 0.4, -0.4], [-0.5, -0.5, 0.7, 0.7], [0.6, -0.6, 0.8, 0.0]], [[-0.5, -0.1, -0.2, -0.8], [0.1, -0.3, 0.1, 0.9], [0.3, -0.2, 0.7, 1.0], [-0.0, 0.9, -1.0, -0.7]], [[-0.7, 0.9, 0.4, 0.4], [-0.4, -0.0, 0.8, -0.8], [-0.8, -0.9, -0.1, 0.7], [0.1, -0.2, 0.0, -0.6]]]
      window: 2
      x: [[1.8, -0.6, -1.1, -0.8], [1.3, -0.7, 1.6, -0.7], [-0.2, -1.7, 1.6, 1.2], [-0.1, -1.5, -0.0, -0.5]]
      pieces: [1, 1, 1, 1]
    output: {'stepped': [[-0.22, 2.77, 0.35, 0.91], [-1.9563517183, -0.0910340813, -0.192609912, 2.5970235445], [-1.9042918983, -0.2098628146, -0.2646288673, 2.576606332], [-0.0716096441, -1.3371979526, -1.4993536165, 1.6184938768]], 'full': [[-0.22, 2.77, 0.35, 0.91], [-1.9563517183, -0.0910340813, -0.192609912, 2.5970235445], [-1.9042918983, -0.2098628146, -0.2646288673, 2.576606332], [-0.0716096441, -1.3371979526, -1.4993536165, 1.6184938768]], 'cache is small': true}
    generated: true
  - label: 'pieces of several tokens'
    input:
      weights: [[[-1.0, 0.7], [0.4, -0.5]], [[-0.6, -0.4], [0.6, 0.3]], [[0.9, 0.2], [-1.0, -0.6]]]
      window: 5
      x: [[0.4, -1.9], [-1.4, 0.4], [0.5, -0.1], [0.4, 0.8], [1.9, 1.1], [-0.6, -0.3]]
      pieces: [4, 1, 1]
    output: {'stepped': [[2.26, 1.22], [-1.4275064924, -0.4168013512], [1.0229820954, 0.5708943827], [0.0604059661, 0.0624019725], [-0.2477010863, -0.2175597016], [-0.1471597454, -0.1598127959]], 'full': [[2.26, 1.22], [-1.4275064924, -0.4168013512], [1.0229820954, 0.5708943827], [0.0604059661, 0.0624019725], [-0.2477010863, -0.2175597016], [-0.1471597454, -0.1598127959]], 'cache is small': true}
    generated: true
  - label: 'pieces of several tokens'
    input:
      weights: [[[-0.5, 0.6], [-0.2, 0.7]], [[0.6, 0.3], [0.4, 0.4]], [[-0.7, 0.1], [-0.7, 0.6]]]
      window: 4
      x: [[-1.2, 1.5], [0.1, 1.2], [0.7, -0.7], [-1.5, 0.9], [-1.7, -0.4], [0.0, 1.4], [0.6, 0.4]]
      pieces: [2, 3, 1, 1]
    output: {'stepped': [[-0.21, 0.78], [-0.5766408315, 0.7538113692], [-0.3602325854, 0.3743893737], [-0.2450830119, 0.4120882997], [0.0913338716, 0.1165508763], [0.3795858757, 0.0828943519], [0.3784784883, 0.1131971105]], 'full': [[-0.21, 0.78], [-0.5766408315, 0.7538113692], [-0.3602325854, 0.3743893737], [-0.2450830119, 0.4120882997], [0.0913338716, 0.1165508763], [0.3795858757, 0.0828943519], [0.3784784883, 0.1131971105]], 'cache is small': true}
    generated: true
  - label: 'pieces of several tokens'
    input:
      weights: [[[-0.6, -0.0, -0.0, -0.0], [-0.1, -0.5, -0.5, 0.4], [-0.4, 0.3, 0.6, 0.7], [0.9, -0.5, -0.5, 0.5]], [[0.2, -0.6, 0.4, 0.7], [0.7, -0.6, -0.4, -1.0], [1.0, -0.6, 0.5, 0.1], [0.2, 0.1, 0.7, 0.2]], [[-0.4, -0.8, -0.0, 0.8], [-0.7, 0.4, 0.3, -0.7], [-0.6, 0.4, -0.1, -0.2], [-0.0, -0.8, 0.4, 0.2]]]
      window: 2
      x: [[0.1, -0.6, 1.2, 1.3], [0.2, -1.6, -1.4, -1.4], [-1.7, 0.6, 0.2, -1.2]]
      pieces: [2, 1]
    output: {'stepped': [[-0.34, -0.88, 0.22, 0.52], [1.5912485674, -0.3232436563, -0.7543236015, 1.1811481582], [1.3540712964, 0.6305026818, -0.7246904321, 0.2704586954]], 'full': [[-0.34, -0.88, 0.22, 0.52], [1.5912485674, -0.3232436563, -0.7543236015, 1.1811481582], [1.3540712964, 0.6305026818, -0.7246904321, 0.2704586954]], 'cache is small': true}
    generated: true
