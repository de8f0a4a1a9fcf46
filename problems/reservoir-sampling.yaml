title: Reservoir sampling
difficulty: easy
topic: Sampling
collection: Probability and Statistics
order: 903
related: [inverse-cdf-sampling, running-variance]
statement: |
  Choose `k` items fairly from a stream whose length you do not know. `items` is an iterator, so you
  can read it only once. `uniforms` is an iterator of random draws from $[0, 1)$.

  Count the items from $i = 0$, and keep a list called the reservoir.

  - While $i < k$, append the item to the reservoir. This uses no draw.
  - For each later item, take the next draw $u$, and let $j$ be $u \times (i + 1)$ rounded down. If
    $j < k$, the item replaces the one in slot $j$. Otherwise it is dropped.

  Return the reservoir as a list, in slot order. If the stream has fewer than `k` items, that is all
  of them.

  Do not store the stream. One hidden case has 2,000 items, and you may hold at most 100 at once.
constraints:
  - 'Any other stream has 0 to 20 items. Items are integers or strings, and may repeat.'
  - '`k` is from 1 to 8. There is exactly one draw for each item after the first `k`.'
  - 'Unless $u$ is 0, $u \times (i + 1)$ is more than $10^{-6}$ from a whole number.'
function: reservoir_sample
parameters:
  items: list
  k: int
  uniforms: list
script: reservoir_sample(iter(items), k, iter(uniforms))
starter: |
  def reservoir_sample(items, k, uniforms):
      """Return the reservoir as a list. `items` and `uniforms` are iterators."""
      ...
teaching:
  background: |
    A log or a web crawl may be too large to store or to count first. This method, known as
    Algorithm R, holds a uniform sample of everything seen so far.
  approach: |
    Item $i$ enters with probability $k / (i + 1)$, and evicts a uniformly chosen slot. One draw
    settles both questions. Each older item then stays with probability $i / (i + 1)$, which keeps
    all chances equal.
  steps: |
    1. Fill the reservoir from the start of the stream.
    2. For each later item, turn a draw into a position among all the items so far.
    3. Replace that slot if it exists.
  pitfalls: |
    - The new item counts among those seen. Leaving it out favours late items.
    - An iterator has no length, and cannot be indexed.
    - Removing an item and appending the new one changes the slots of the others.
  complexity: |
    Time is $O(n)$, and memory is $O(k)$.
generate: {cases: 19}
examples:
  - input: {items: [a, b, c, d, e], k: 2, uniforms: [0.5, 0.6, 0.1]}
    output: ['e', 'c']
    reasoning: |
      The reservoir starts as `[a, b]`. For `c`, $0.5 \times 3$ gives slot 1. For `d`,
      $0.6 \times 4$ gives 2, so it is dropped. For `e`, $0.1 \times 5$ gives slot 0.
hidden:
  - label: an empty stream
    input: {items: [], k: 3, uniforms: []}
    output: []
  - label: a stream shorter than the reservoir
    input: {items: [9, 0], k: 5, uniforms: []}
    output: [9, 0]
  - label: a stream that just fills the reservoir
    input: {items: [3, 1, 2], k: 3, uniforms: []}
    output: [3, 1, 2]
  - label: draws of zero
    input: {items: [4, 5, 6, 0], k: 2, uniforms: [0.0, 0.0]}
    output: [0, 5]
  - label: every later item is dropped
    input: {items: [x, y, z, w], k: 1, uniforms: [0.999, 0.999, 0.999]}
    output: ['x']
  - label: a long stream, of which few items are held at once
    input: {k: 5}
    script: |
      alive = [0]

      class Item(int):
          def __del__(self):
              alive[0] -= 1

      def stream():
          for number in range(2000):
              alive[0] += 1
              alive.append(alive[0])
              yield Item(number)

      draws = (i * 0.6180339887 % 1 for i in range(k, 2000))
      chosen = [int(item) for item in reservoir_sample(stream(), k, draws)]
      {"reservoir": chosen, "at most 100 items held": max(alive) <= 100}
    output: {'reservoir': [1597, 1220, 843, 3, 1830], 'at most 100 items held': true}
  - label: 'strings that overflow the reservoir'
    input:
      items: ['doc27', 'doc25', 'doc24', 'doc2', 'doc8', 'doc3', 'doc15', 'doc24', 'doc14', 'doc15', 'doc20', 'doc12', 'doc25', 'doc6', 'doc3', 'doc15', 'doc0', 'doc28']
      k: 3
      uniforms: [0.553, 0.773, 0.973, 0.983, 0.003, 0.893, 0.573, 0.343, 0.923, 0.293, 0.753, 0.133, 0.403, 0.033, 0.023]
    output: ['doc28', 'doc3', 'doc2']
    generated: true
  - label: 'strings that overflow the reservoir'
    input: {items: ['doc2', 'doc11'], k: 1, uniforms: [0.943]}
    output: ['doc2']
    generated: true
  - label: 'strings that overflow the reservoir'
    input:
      items: ['doc17', 'doc4', 'doc11', 'doc29', 'doc19', 'doc15', 'doc20', 'doc18', 'doc2', 'doc19', 'doc0', 'doc29', 'doc26', 'doc15', 'doc8', 'doc17', 'doc7', 'doc6']
      k: 4
      uniforms: [0.603, 0.693, 0.703, 0.603, 0.503, 0.813, 0.193, 0.293, 0.813, 0.193, 0.663, 0.493, 0.943, 0.013]
    output: ['doc6', 'doc4', 'doc15', 'doc29']
    generated: true
  - label: 'integers that overflow the reservoir'
    input: {items: [3, 23, 12, 15, 4, 2, 2, 0, 12], k: 4, uniforms: [0.373, 0.973, 0.073, 0.283, 0.663]}
    output: [2, 4, 0, 15]
    generated: true
  - label: 'strings that overflow the reservoir'
    input:
      items: ['doc25', 'doc22', 'doc30', 'doc26', 'doc23', 'doc20', 'doc29', 'doc16', 'doc0', 'doc26', 'doc14']
      k: 5
      uniforms: [0.313, 0.833, 0.063, 0.203, 0.143, 0.473]
    output: ['doc16', 'doc26', 'doc30', 'doc26', 'doc23']
    generated: true
  - label: 'integers that overflow the reservoir'
    input:
      items: [24, 8, 1, 0, 4, 21, 18, 15, 30, 24, 23, 11, 10, 24, 0]
      k: 2
      uniforms: [0.253, 0.933, 0.523, 0.683, 0.693, 0.873, 0.123, 0.243, 0.723, 0.703, 0.893, 0.933, 0.333]
    output: [1, 30]
    generated: true
  - label: 'strings that all fit'
    input: {items: ['doc12', 'doc20', 'doc1', 'doc2'], k: 6, uniforms: []}
    output: ['doc12', 'doc20', 'doc1', 'doc2']
    generated: true
  - label: 'integers that overflow the reservoir'
    input:
      items: [30, 12, 4, 6, 22, 1, 2, 4, 7, 25, 16]
      k: 4
      uniforms: [0.823, 0.033, 0.583, 0.623, 0.583, 0.493, 0.633]
    output: [1, 12, 4, 6]
    generated: true
  - label: 'strings that overflow the reservoir'
    input:
      items: ['doc11', 'doc8', 'doc4', 'doc5', 'doc27', 'doc21', 'doc0', 'doc10', 'doc16', 'doc14', 'doc28', 'doc19', 'doc2', 'doc10', 'doc17', 'doc29', 'doc19', 'doc22', 'doc1']
      k: 8
      uniforms: [0.213, 0.903, 0.573, 0.923, 0.543, 0.203, 0.213, 0.303, 0.063, 0.143, 0.163]
    output: ['doc11', 'doc19', 'doc22', 'doc1', 'doc29', 'doc21', 'doc28', 'doc2']
    generated: true
  - label: 'integers that overflow the reservoir'
    input:
      items: [15, 18, 0, 6, 14, 26, 15, 26, 8, 20, 25, 5, 1]
      k: 1
      uniforms: [0.413, 0.093, 0.313, 0.953, 0.463, 0.053, 0.533, 0.173, 0.773, 0.453, 0.483, 0.533]
    output: [15]
    generated: true
  - label: 'integers that overflow the reservoir'
    input:
      items: [27, 29, 24, 14, 14, 16, 27, 18, 6, 5, 25, 16, 15, 20, 19, 25, 5]
      k: 8
      uniforms: [0.383, 0.183, 0.113, 0.683, 0.883, 0.813, 0.053, 0.763, 0.503]
    output: [19, 25, 24, 6, 14, 16, 27, 18]
    generated: true
  - label: 'integers that all fit'
    input: {items: [21, 16, 21, 11, 4, 12, 0, 11], k: 8, uniforms: []}
    output: [21, 16, 21, 11, 4, 12, 0, 11]
    generated: true
  - label: 'integers that overflow the reservoir'
    input: {items: [21, 29, 21, 25, 27, 28, 5, 20, 7], k: 5, uniforms: [0.283, 0.823, 0.933, 0.233]}
    output: [21, 28, 7, 25, 27]
    generated: true
  - label: 'integers that overflow the reservoir'
    input:
      items: [22, 24, 20, 16, 30, 7, 8, 23, 8, 9, 23, 2, 21, 14, 9, 14, 21, 27, 12]
      k: 2
      uniforms: [0.153, 0.333, 0.283, 0.403, 0.453, 0.333, 0.463, 0.803, 0.803, 0.663, 0.193, 0.203, 0.703, 0.853, 0.843, 0.353, 0.213]
    output: [20, 30]
    generated: true
  - label: 'integers that all fit'
    input: {items: [], k: 4, uniforms: []}
    output: []
    generated: true
  - label: 'integers that overflow the reservoir'
    input:
      items: [15, 9, 13, 7, 14, 0, 13, 27, 21, 22, 8, 7, 20, 7, 0]
      k: 6
      uniforms: [0.423, 0.853, 0.183, 0.953, 0.773, 0.393, 0.023, 0.283, 0.773]
    output: [20, 21, 13, 7, 7, 0]
    generated: true
  - label: 'integers that overflow the reservoir'
    input: {items: [30, 11, 9, 5, 24, 22, 22, 17, 21], k: 7, uniforms: [0.033, 0.313]}
    output: [17, 11, 21, 5, 24, 22, 22]
    generated: true
  - label: 'integers that all fit'
    input: {items: [21, 14, 10], k: 3, uniforms: []}
    output: [21, 14, 10]
    generated: true
  - label: 'integers that overflow the reservoir'
    input:
      items: [3, 16, 6, 12, 11, 16, 9, 18, 4, 19, 8, 3, 8, 13, 10, 30]
      k: 1
      uniforms: [0.133, 0.983, 0.413, 0.393, 0.023, 0.723, 0.793, 0.253, 0.093, 0.253, 0.143, 0.693, 0.583, 0.493, 0.933]
    output: [19]
    generated: true
