title: Viterbi decoding
difficulty: hard
topic: Probabilistic Models
collection: Probability and Statistics
order: 906
related: [gaussian-naive-bayes, gather-token-log-probs]
statement: |
  A hidden Markov model has $S$ states and $V$ symbols, both counted from 0. It starts in state $i$
  with probability `initial[i]`, and moves from state $i$ to state $j$ with probability
  `transition[i, j]`. At every step, the first included, its state $i$ emits symbol $v$ with
  probability `emission[i, v]`.

  You see only the $T$ symbols in `observations`. The joint probability of those and a path of $T$
  states is the product of the path's initial probability, its $T - 1$ transitions and its $T$
  emissions.

  Return `(path, log_probability)`: a path with the highest joint probability, as a list of
  integers, and the natural logarithm of that probability. If several paths tie, any of them is
  accepted. The probability itself may be too small for a float.
constraints:
  - '$S$ and $V$ are from 1 to 4, and $T$ is from 1 to 60.'
  - >-
    `initial` has shape $(S,)$, `transition` has shape $(S, S)$, and `emission` has shape $(S, V)$.
  - >-
    Each of their rows adds up to 1. Entries are integers or floats, and each is 0 or at least
    $10^{-30}$.
  - 'At least one path has a positive probability.'
function: viterbi
parameters:
  initial: ndarray
  transition: ndarray
  emission: ndarray
  observations: ndarray
forbid: [hmmlearn, librosa]
ruled_out:
  square transition: It has a row and a column for each state.
checker: |
  import numpy as np

  def check(inputs, expected, actual):
      path, score = actual
      observations, states = inputs["observations"], range(len(inputs["initial"]))
      if len(path) != len(observations) or any(state not in states for state in path):
          return "The path needs one valid state for each observation."

      def log_probability(path):
          path = np.array(path, dtype=int)
          steps = inputs["transition"][path[:-1], path[1:]]
          factors = [inputs["initial"][path[0]], *steps, *inputs["emission"][path, observations]]
          return np.log(factors).sum() if all(factors) else -np.inf

      if log_probability(path) < log_probability(expected[0]) - 1e-7:
          return expected, actual
      return expected, [expected[0], score]
starter: |
  import numpy as np


  def viterbi(initial, transition, emission, observations):
      """Return (path, log_probability) for a most probable sequence of states."""
      ...
teaching:
  background: |
    Tagging words and aligning speech both ask for the best explanation of a whole sequence. There
    are $S^T$ paths, but the future depends only on the present state.
  approach: |
    For each state, keep the log-probability of the best path that ends there, and the state from
    which it came. Extend these by one observation at a time.
  steps: |
    1. Take logarithms, with minus infinity for zero, and score the first observation.
    2. At each later step, find each state's best predecessor, remember it, and add the emission.
    3. Take the best final state, and follow the predecessors back.
  pitfalls: |
    - The best state at each step need not lie on the best path.
    - Products underflow, where sums of logarithms do not.
    - An epsilon inside a logarithm makes impossible paths possible.
  complexity: |
    Time is $O(TS^2)$, and memory is $O(TS)$.
generate: {cases: 18}
examples:
  - input: {initial: [0.6, 0.4], transition: [[0.9, 0.1], [0.2, 0.8]], emission: [[0.9, 0.1], [0.5, 0.5]], observations: [0, 1]}
    output: [[1, 1], -2.5257]
    reasoning: |
      After the first symbol, the states have the probabilities 0.54 and 0.2. Yet the best path
      stays in state 1, with $0.2 \times 0.8 \times 0.5 = 0.08$, against 0.0486 for staying in state
      0. The answer holds $\ln 0.08$.
hidden:
  - label: one state and one symbol
    input: {initial: [1], transition: [[1]], emission: [[1]], observations: [0, 0]}
    output: [[0, 0], 0.0]
  - label: a single observation
    input: {initial: [0.7, 0.3], transition: [[0.5, 0.5], [0.1, 0.9]], emission: [[0.8, 0.2], [0.1, 0.9]], observations: [1]}
    output: [[1], -1.30933332]
  - label: all paths tie
    input: {initial: [0.5, 0.5], transition: [[0.5, 0.5], [0.5, 0.5]], emission: [[0.5, 0.5], [0.5, 0.5]], observations: [0, 1, 1]}
    output: [[0, 0, 0], -4.1588830834]
  - label: a fixed cycle given as integers
    input: {initial: [0, 1, 0], transition: [[0, 1, 0], [0, 0, 1], [1, 0, 0]], emission: [[0.3, 0.7], [0.6, 0.4], [0.9, 0.1]], observations: [1, 1, 0, 0]}
    output: [[1, 2, 0, 1], -4.933674253]
  - label: states that show themselves
    input: {initial: [0.3, 0.7], transition: [[0.6, 0.4], [0.1, 0.9]], emission: [[0, 1], [1, 0]], observations: [1, 1, 0, 1]}
    output: [[0, 0, 1, 0], -4.933674253]
  - label: an unlikely path beats an impossible one
    input: {initial: [1, 0], transition: [[1, 0], [0.5, 0.5]], emission: [[1, 1e-30], [0.1, 0.9]], observations: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 0]}
    output: [[0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], -967.0857390575]
  - label: a long sequence whose probability underflows
    input: {initial: [0.4, 0.6], transition: [[0.8, 0.2], [0.3, 0.7]], emission: [[0.9, 0.1, 1e-30], [0.2, 0.8, 3e-30]], observations: [0, 0, 0, 2, 1, 2, 2, 1, 0, 2, 0, 0, 0, 2, 1, 2, 2, 1, 0, 2, 0, 0, 0, 2, 1, 2, 2, 1, 0, 2, 0, 0, 0, 2, 1, 2, 2, 1, 0, 2, 0, 0, 0, 2, 1, 2, 2, 1, 0, 2, 0, 0, 0, 2, 1, 2, 2, 1, 0, 2]}
    output: [[0, 0, 0, 1, 1, 1, 1, 1, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1], -1674.4735747588]
  - label: 'every move is possible'
    input:
      initial: [0.5, 0.5]
      transition: [[0.64, 0.36], [0.2, 0.8]]
      emission: [[1.0], [1.0]]
      observations: [0, 0, 0, 0, 0]
    output: [[1, 1, 1, 1, 1], -1.5857213858]
    generated: true
  - label: 'every move is possible'
    input: {initial: [1.0], transition: [[1.0]], emission: [[1.0]], observations: [0, 0]}
    output: [[0, 0], 0.0]
    generated: true
  - label: 'some moves are impossible'
    input:
      initial: [0.0, 1.0]
      transition: [[0.0, 1.0], [1.0, 0.0]]
      emission: [[0.7, 0.3], [0.58, 0.42]]
      observations: [1, 0, 0, 0, 0, 1]
    output: [[1, 0, 1, 0, 1, 0], -3.8742776108]
    generated: true
  - label: 'some moves are impossible'
    input:
      initial: [0.0, 1.0]
      transition: [[1.0, 0.0], [0.0, 1.0]]
      emission: [[0.18, 0.42, 0.4], [0.44, 0.35, 0.21]]
      observations: [0, 1]
    output: [[1, 1], -1.8708026766]
    generated: true
  - label: 'some moves are impossible'
    input:
      initial: [0.0, 0.11, 0.89]
      transition: [[0.33, 0.0, 0.67], [0.67, 0.33, 0.0], [0.33, 0.67, 0.0]]
      emission: [[0.25, 0.44, 0.31], [0.23, 0.54, 0.23], [0.15, 0.23, 0.62]]
      observations: [0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 0, 2]
    output: [[2, 1, 0, 2, 1, 0, 0, 2, 1, 1, 0, 2], -21.8244545837]
    generated: true
  - label: 'every move is possible'
    input:
      initial: [1.0]
      transition: [[1.0]]
      emission: [[0.35, 0.33, 0.05, 0.27]]
      observations: [3, 1, 3, 0, 1]
    output: [[0, 0, 0, 0, 0], -5.8858140135]
    generated: true
  - label: 'some moves are impossible'
    input:
      initial: [0.5, 0.0, 0.5]
      transition: [[0.0, 0.7, 0.3], [0.0, 0.5, 0.5], [0.3, 0.0, 0.7]]
      emission: [[0.33, 0.67], [0.8, 0.2], [0.88, 0.12]]
      observations: [0, 0, 0, 1, 1, 0, 0]
    output: [[2, 2, 2, 0, 1, 2, 2], -6.6660492778]
    generated: true
  - label: 'every move is possible'
    input:
      initial: [0.33, 0.67]
      transition: [[0.42, 0.58], [0.7, 0.3]]
      emission: [[0.43, 0.06, 0.51], [0.36, 0.34, 0.3]]
      observations: [1, 2, 0, 1, 0, 1, 0]
    output: [[1, 0, 0, 1, 0, 1, 0], -9.8691410653]
    generated: true
  - label: 'every move is possible'
    input:
      initial: [0.04, 0.25, 0.38, 0.33]
      transition: [[0.11, 0.33, 0.51, 0.05], [0.28, 0.12, 0.32, 0.28], [0.27, 0.27, 0.37, 0.09], [0.12, 0.18, 0.58, 0.12]]
      emission: [[0.51, 0.14, 0.35], [0.26, 0.26, 0.48], [0.18, 0.46, 0.36], [0.4, 0.27, 0.33]]
      observations: [0, 0, 2, 0, 1]
    output: [[3, 2, 1, 0, 2], -9.7239650268]
    generated: true
  - label: 'every move is possible'
    input:
      initial: [1.0]
      transition: [[1.0]]
      emission: [[0.49, 0.29, 0.17, 0.05]]
      observations: [3, 2, 0, 1, 2, 0, 3, 1]
    output: [[0, 0, 0, 0, 0, 0, 0, 0], -13.4378267187]
    generated: true
  - label: 'every move is possible'
    input:
      initial: [0.16, 0.12, 0.39, 0.33]
      transition: [[0.16, 0.11, 0.46, 0.27], [0.2, 0.13, 0.61, 0.06], [0.36, 0.44, 0.15, 0.05], [0.71, 0.15, 0.07, 0.07]]
      emission: [[0.23, 0.23, 0.05, 0.49], [0.22, 0.29, 0.14, 0.35], [0.22, 0.27, 0.46, 0.05], [0.09, 0.38, 0.22, 0.31]]
      observations: [0, 2, 2, 1, 2, 0, 0, 0]
    output: [[2, 1, 2, 1, 2, 1, 2, 1], -16.5219754355]
    generated: true
  - label: 'every move is possible'
    input:
      initial: [0.35, 0.17, 0.43, 0.05]
      transition: [[0.22, 0.31, 0.18, 0.29], [0.23, 0.55, 0.05, 0.17], [0.35, 0.26, 0.13, 0.26], [0.37, 0.09, 0.36, 0.18]]
      emission: [[0.42, 0.27, 0.31], [0.5, 0.25, 0.25], [0.61, 0.26, 0.13], [0.41, 0.48, 0.11]]
      observations: [2, 1, 0, 2, 1, 2, 2, 0, 2, 0, 2]
    output: [[0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1], -20.5562231638]
    generated: true
  - label: 'some moves are impossible'
    input:
      initial: [0.0, 0.58, 0.42]
      transition: [[0.5, 0.5, 0.0], [0.8, 0.0, 0.2], [0.0, 0.16, 0.84]]
      emission: [[0.13, 0.33, 0.54], [0.47, 0.2, 0.33], [0.33, 0.22, 0.45]]
      observations: [2, 2, 1, 2, 1, 1, 2, 1, 2, 0, 1]
    output: [[2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2], -15.2828742079]
    generated: true
  - label: 'every move is possible'
    input: {initial: [1.0], transition: [[1.0]], emission: [[0.62, 0.38]], observations: [1, 1, 1, 0, 1]}
    output: [[0, 0, 0, 0, 0], -4.348371906]
    generated: true
  - label: 'some moves are impossible'
    input:
      initial: [0.0, 1.0]
      transition: [[1.0, 0.0], [1.0, 0.0]]
      emission: [[1.0], [1.0]]
      observations: [0, 0, 0, 0, 0, 0, 0, 0, 0]
    output: [[1, 0, 0, 0, 0, 0, 0, 0, 0], 0.0]
    generated: true
  - label: 'every move is possible'
    input:
      initial: [0.3, 0.63, 0.07]
      transition: [[0.44, 0.31, 0.25], [0.4, 0.1, 0.5], [0.35, 0.44, 0.21]]
      emission: [[0.35, 0.06, 0.26, 0.33], [0.07, 0.23, 0.07, 0.63], [0.38, 0.22, 0.18, 0.22]]
      observations: [2, 2, 3, 0, 2, 3, 3, 1]
    output: [[0, 0, 1, 2, 0, 0, 1, 2], -16.1800826036]
    generated: true
  - label: 'every move is possible'
    input:
      initial: [0.55, 0.29, 0.11, 0.05]
      transition: [[0.17, 0.32, 0.3, 0.21], [0.36, 0.24, 0.28, 0.12], [0.55, 0.05, 0.17, 0.23], [0.12, 0.36, 0.36, 0.16]]
      emission: [[0.35, 0.54, 0.11], [0.14, 0.35, 0.51], [0.1, 0.48, 0.42], [0.15, 0.36, 0.49]]
      observations: [1, 0, 1, 1, 2, 0]
    output: [[0, 0, 2, 0, 2, 0], -10.9068997235]
    generated: true
  - label: 'every move is possible'
    input:
      initial: [0.5, 0.5]
      transition: [[0.5, 0.5], [0.27, 0.73]]
      emission: [[1.0], [1.0]]
      observations: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]
    output: [[1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1], -3.840254629]
    generated: true
