title: Skip-gram with negative sampling
difficulty: medium
topic: Natural Language Processing
collection: Sequences and Text
order: 1803
related: [logistic-loss]
statement: |
  Word2vec keeps two tables of word vectors, each with a row for every word. Take one step of
  gradient descent on one pair of words.

  Let $v$ be row `centre` of `in_vectors`, and $u_w$ be row $w$ of `out_vectors`. With $o$ for
  `context`, and $\sigma(z) = 1 / (1 + e^{-z})$, the loss is

  $$L = -\log \sigma(u_o \cdot v) - \sum_{k} \log \sigma(-u_k \cdot v) ,$$

  where $k$ runs over the list `negatives`. A word counts as many times as it is listed, and the
  list may hold `context` or `centre` too. Logarithms are natural.

  Find the gradient of $L$ with respect to both tables *before* you change either. Then subtract
  `lr` times its gradient from each table. Return `(loss, new_in_vectors, new_out_vectors)`, where
  `loss` is $L$ before the step.
constraints:
  - 'The tables are NumPy arrays of the same shape, with 1 to 4 rows and 1 to 3 columns.'
  - >-
    Either may hold integers or floats, from $-50$ to 50. A dot product can be in the thousands.
  - '`negatives` holds 0 to 5 row indices, and `0 < lr <= 1`.'
function: skip_gram_step
parameters:
  in_vectors: ndarray
  out_vectors: ndarray
  centre: int
  context: int
  negatives: list
  lr: float
forbid: [torch, gensim]
equivalent_mutants:
  - line: 'wrongness = (u @ v) / signs'
    reason: Each sign is 1 or -1, so dividing by it is multiplying by it.
starter: |
  import numpy as np


  def skip_gram_step(in_vectors, out_vectors, centre, context, negatives, lr):
      """Return the loss, and both tables after one step."""
      ...
teaching:
  background: |
    A softmax over the vocabulary is too slow to train on. Negative sampling replaces it with a few
    logistic regressions, which tell the real neighbour from words drawn at random.
  approach: |
    Give the context the label 1 and each negative the label 0. The loss's derivative with respect
    to a score is then its sigmoid minus its label, and the chain rule does the rest.
  steps: |
    1. Take the dot product of $v$ with the context's row and with each negative's row.
    2. Sum the losses, using $-\log \sigma(z) = \log(1 + e^{-z})$ in a stable form.
    3. The gradient of $v$ is the sum of the rows, each times its error.
    4. The gradient of each row is $v$ times its error.
  pitfalls: |
    - `table[rows] -= update` applies a repeated row only once.
    - A row of an array is a view, so updating $v$ in place changes the other gradient.
    - The sigmoid of a very negative score is 0, and its logarithm is infinite.
    - A copy of an integer table cannot take fractions.
  complexity: |
    The step takes $O(kd)$ time for $k$ negatives of width $d$, besides copying the tables.
generate: {cases: 16}
examples:
  - input: {in_vectors: [[1, 0], [0, 1]], out_vectors: [[0, 2], [0, -2]], centre: 0, context: 1, negatives: [0], lr: 0.1}
    output: [1.3863, [[1.0, -0.2], [0.0, 1.0]], [[-0.05, 2.0], [0.05, -2.0]]]
    reasoning: |
      Both scores are 0, so the loss is $2 \log 2$. The errors are $-0.5$ for the context and 0.5
      for the negative. The gradient of $v$ is $-0.5 (0, -2) + 0.5 (0, 2) = (0, 2)$, and those of
      the two output rows are $0.5 v$ and $-0.5 v$.
hidden:
  - label: no negatives
    input: {in_vectors: [[0.5, -1.5], [1.0, 0.3]], out_vectors: [[0.2, 0.4], [-0.7, 1.1]], centre: 1, context: 0, negatives: [], lr: 0.5}
    output: [0.5458929372, [[0.5, -1.5], [1.0420675748, 0.3841351496]], [[0.4103378739, 0.4631013622], [-0.7, 1.1]]]
  - label: confidently wrong scores
    input: {in_vectors: [[40.5, 30.0], [1.0, 2.0]], out_vectors: [[-35.0, -20.5], [45.0, 50.0]], centre: 0, context: 0, negatives: [1], lr: 0.1}
    output: [5355.0, [[32.5, 22.95], [1.0, 2.0]], [[-30.95, -17.5], [40.95, 47.0]]]
  - label: a repeated negative that is also the context
    input: {in_vectors: [[0.5], [-0.8]], out_vectors: [[1.2], [0.4]], centre: 0, context: 1, negatives: [1, 1, 0], lr: 1}
    output: [3.2319045586, [[-0.5345883642], [-0.8]], [[0.8771718469], [0.075249004]]]
  - label: only in_vectors has fractions
    input:
      in_vectors: [[0.6, 1.6, -1.55], [-0.12, -1.01, 0.18], [0.3, -1.95, -1.13]]
      out_vectors: [[-1, 1, 0], [1, -2, 0], [0, -1, 2]]
      centre: 0
      context: 0
      negatives: [2, 2, 2, 0, 1]
      lr: 0.05
    output: [1.7253305595, [[0.6196489368, 1.585159979, -1.5527039896], [-0.12, -1.01, 0.18], [0.3, -1.95, -1.13]], [[-1.0138635147, 0.9630306274, 0.0358140797], [0.9979258474, -2.0055310736, 0.0053582276], [-0.0008111969, -1.0021631917, 2.0020955919]]]
  - label: only out_vectors has fractions
    input:
      in_vectors: [[0, -2, -2]]
      out_vectors: [[0.49, 1.82, -1.52]]
      centre: 0
      context: 0
      negatives: [0, 0, 0]
      lr: 0.1
    output: [2.3499518019, [[-0.020451364, -2.0759622091, -1.9365590342]], [[0.49, 1.903474955, -1.436525045]]]
  - label: integers in every array
    input:
      in_vectors: [[1, -2, 2], [-2, -1, 0], [2, -1, 2]]
      out_vectors: [[-2, 1, -1], [1, 1, 1], [-1, 0, 1]]
      centre: 0
      context: 2
      negatives: [0, 2, 2]
      lr: 0.5
    output: [2.9422607477, [[1.5990604911, -2.0012363116, 1.4046484436], [-2.0, -1.0, 0.0], [2.0, -1.0, 2.0]], [[-2.0012363116, 1.0024726232, -1.0024726232], [1.0, 1.0, 1.0], [-1.5965878679, 1.1931757359, -0.1931757359]]]
  - label: 'small scores'
    input:
      in_vectors: [[-0.11, -0.48, -1.16], [-0.05, 1.57, -0.44]]
      out_vectors: [[1, -2, 0], [1, -1, 2]]
      centre: 1
      context: 0
      negatives: [0, 1]
      lr: 0.05
    output: [3.3495834898, [[-0.11, -0.48, -1.16], [-0.007747287, 1.4817016649, -0.447585818]], [[0.9976977189, -1.9277083734, -0.0202600737], [1.0001896455, -1.0059548671, 2.00166888]]]
    generated: true
  - label: 'small scores, a repeated negative'
    input: {in_vectors: [[0.42]], out_vectors: [[-2]], centre: 0, context: 0, negatives: [0, 0], lr: 0.5}
    output: [1.916609699, [[0.324604352]], [[-1.9799669139]]]
    generated: true
  - label: 'large scores'
    input:
      in_vectors: [[-3, 8, 11], [41, -3, 5]]
      out_vectors: [[49.56, -2.97, 33.65], [-2.36, 13.91, -34.94]]
      centre: 0
      context: 1
      negatives: [1]
      lr: 0.5
    output: [265.98, [[-4.18, 14.955, -6.47], [41.0, -3.0, 5.0]], [[49.56, -2.97, 33.65], [-3.86, 17.91, -29.44]]]
    generated: true
  - label: 'small scores, a repeated negative'
    input:
      in_vectors: [[-0.39, 1.67], [1.2, 1.06]]
      out_vectors: [[0.08, -0.56], [1.12, 1.31]]
      centre: 1
      context: 0
      negatives: [1, 1, 0, 0, 0]
      lr: 0.05
    output: [7.9887784146, [[-0.39, 1.67], [1.0927909344, 0.9513488152]], [[0.0492548376, -0.5871582268], [1.007329227, 1.2104741505]]]
    generated: true
  - label: 'small scores, a repeated negative'
    input:
      in_vectors: [[0.6, 1.6, -1.55], [-0.12, -1.01, 0.18], [0.3, -1.95, -1.13]]
      out_vectors: [[-1.27, 1.47, -0.44], [1.05, -1.71, 0.47], [-0.22, -1.47, 1.89]]
      centre: 0
      context: 0
      negatives: [2, 2, 2, 0, 1]
      lr: 0.05
    output: [2.5386845742, [[0.6488627583, 1.5459623097, -1.5346742654], [-0.12, -1.01, 0.18], [0.3, -1.95, -1.13]], [[-1.2943918834, 1.4049549776, -0.3769876345], [1.0483353575, -1.7144390468, 0.4743003265], [-0.2203992624, -1.4710646997, 1.8910314279]]]
    generated: true
  - label: 'small scores'
    input:
      in_vectors: [[-1.42, 0.35]]
      out_vectors: [[-1, 1]]
      centre: 0
      context: 0
      negatives: []
      lr: 0.05
    output: [0.1572883142, [[-1.4272771164, 0.3572771164]], [[-1.0103335054, 1.0025469908]]]
    generated: true
  - label: 'small scores, a repeated negative'
    input:
      in_vectors: [[-2], [0], [-2]]
      out_vectors: [[-0.33], [-1.04], [0.2]]
      centre: 0
      context: 2
      negatives: [0, 0, 2, 0, 1]
      lr: 0.05
    output: [6.8536615926, [[-1.9191677678], [0.0], [-2.0]], [[-0.1322218835], [-0.9511055967], [0.180262468]]]
    generated: true
  - label: 'small scores'
    input:
      in_vectors: [[-2, -1], [1, 0]]
      out_vectors: [[0.57, -0.16], [-0.19, -0.02]]
      centre: 0
      context: 1
      negatives: [0]
      lr: 0.05
    output: [0.8316952116, [[-2.0115898831, -0.9982181781], [1.0, 0.0]], [[0.5972891784, -0.1463554108], [-0.230131234, -0.040065617]]]
    generated: true
  - label: 'small scores, a repeated negative'
    input:
      in_vectors: [[-2, 0, 2], [-2, 0, 0], [-2, 0, 1], [0, 1, -1]]
      out_vectors: [[-1.79, -1.47, 1.49], [1.96, -1.75, 0.75], [1.16, 1.55, 1.68], [-1.18, -1.1, 1.17]]
      centre: 0
      context: 2
      negatives: [1, 1]
      lr: 0.05
    output: [0.4730360769, [[-2.0008587104, 0.0345296692, 2.0158120803], [-2.0, 0.0, 0.0], [-2.0, 0.0, 1.0], [0.0, 1.0, -1.0]], [[-1.79, -1.47, 1.49], [1.9763320511, -1.75, 0.7336679489], [1.1338850006, 1.55, 1.7061149994], [-1.18, -1.1, 1.17]]]
    generated: true
  - label: 'small scores, a repeated negative'
    input:
      in_vectors: [[0.61, -1.36]]
      out_vectors: [[0, -2]]
      centre: 0
      context: 0
      negatives: [0, 0, 0, 0]
      lr: 0.1
    output: [11.1989791384, [[0.61, -0.6218034663]], [[-0.2251499428, -1.4980263571]]]
    generated: true
  - label: 'small scores, a repeated negative'
    input:
      in_vectors: [[0, -1, 0], [-1, 0, 2], [1, 0, 0], [0, 1, 1]]
      out_vectors: [[-2, 0, -2], [-1, -1, -2], [0, 0, 1], [0, 1, 0]]
      centre: 0
      context: 3
      negatives: [1, 1, 3]
      lr: 0.5
    output: [4.2530467501, [[0.7310585786, -0.0378828427, 1.4621171573], [-1.0, 0.0, 2.0], [1.0, 0.0, 0.0], [0.0, 1.0, 1.0]], [[-2.0, 0.0, -2.0], [-1.0, -0.2689414214, -2.0], [0.0, 0.0, 1.0], [0.0, 0.7689414214, 0.0]]]
    generated: true
  - label: 'large scores'
    input:
      in_vectors: [[-1.75, 14.34], [-3.98, 36.43], [-27.24, -49.83], [12.42, 47.8]]
      out_vectors: [[-33.77, 40.6], [-44.12, 31.88], [-42.54, 18.69], [-16.3, -9.54]]
      centre: 0
      context: 0
      negatives: [2, 1, 3, 0]
      lr: 0.05
    output: [1518.1303, [[4.2715, 9.7815], [-3.98, 36.43], [-27.24, -49.83], [12.42, 47.8]], [[-33.6825, 39.883], [-44.0325, 31.163], [-42.4525, 17.973], [-16.3, -9.54]]]
    generated: true
  - label: 'large scores, a repeated negative'
    input:
      in_vectors: [[14.1, -31.26], [-42.92, 34.58], [24.47, -47.0]]
      out_vectors: [[33.77, 10.84], [-48.56, -22.42], [-35.33, 37.13]]
      centre: 1
      context: 1
      negatives: [0, 2, 0, 2, 0]
      lr: 0.5
    output: [5600.638, [[14.1, -31.26], [-7.59, -2.55], [24.47, -47.0]], [[33.77, 10.84], [-48.56, -22.42], [7.59, 2.55]]]
    generated: true
  - label: 'large scores, a repeated negative'
    input:
      in_vectors: [[-5, -3, 37]]
      out_vectors: [[27.75, -38.16, -27.67]]
      centre: 0
      context: 0
      negatives: [0, 0, 0, 0, 0]
      lr: 0.1
    output: [1048.06, [[-2.225, -6.816, 34.233]], [[27.25, -38.46, -23.97]]]
    generated: true
  - label: 'large scores, a repeated negative'
    input:
      in_vectors: [[-35], [19]]
      out_vectors: [[-26.03], [-16.19]]
      centre: 1
      context: 1
      negatives: [0, 0, 0, 0, 0]
      lr: 0.1
    output: [307.61, [[-35.0], [17.381]], [[-26.03], [-14.29]]]
    generated: true
  - label: 'small scores'
    input:
      in_vectors: [[-1.98, 1.42], [0.84, -1.05], [-1.11, -0.81]]
      out_vectors: [[0.67, 1.81], [0.41, -1.91], [-1.12, 0.41]]
      centre: 0
      context: 0
      negatives: [1, 0]
      lr: 0.5
    output: [1.779370881, [[-2.1709179053, 0.9474444076], [0.84, -1.05], [-1.11, -0.81]], [[1.2168562489, 1.417810165], [0.438350648, -1.9303322829], [-1.12, 0.41]]]
    generated: true
