title: Ring all-reduce
difficulty: medium
topic: Distributed Computing
collection: LLM Inference and Systems
order: 1508
related: [transformer-counts]
statement: |
  Row $r$ of `buffers` is the vector of worker $r$, one of $N$ in a ring. A ring all-reduce leaves
  every worker with the sum of all the vectors after $2(N - 1)$ steps. Write
  `ring_all_reduce(buffers, steps)`, which simulates its first `steps` steps.

  Each vector, of length $L$, is cut into $N$ consecutive chunks, numbered from 0. The first
  $L \bmod N$ chunks have one entry more than the others, as with `np.array_split`. A chunk can be
  empty.

  In step $t$, counted from 0, every worker $r$ at the same time sends its chunk $(r - t) \bmod N$
  to worker $(r + 1) \bmod N$, and keeps its own copy.

  - In the first $N - 1$ steps, the receiver **adds** what it gets to its own chunk of that number.
  - In the later steps, the receiver **replaces** its own chunk of that number.

  Return the tuple `(buffers, sent)`, as arrays or lists. `buffers` has the shape $(N, L)$, and
  holds the vectors after those steps. `sent[r]` is how many numbers worker $r$ has sent in all.
constraints:
  - '`buffers` is a NumPy array of integers or floats from $-1000$ to 1,000. $N$ is from 1 to 5,
    and $L$ from 1 to 9.'
  - '`steps` is from 0 to $2(N - 1)$.'
function: ring_all_reduce
parameters: {buffers: ndarray, steps: int}
starter: |
  import numpy as np


  def ring_all_reduce(buffers, steps):
      """Return (buffers, sent) after the first `steps` steps."""
      ...
teaching:
  background: |
    Data-parallel training sums the gradients of all its workers in every step. In a ring, each
    worker sends about $2L(N - 1)/N$ numbers, which stays below $2L$ however many workers there
    are.
  approach: |
    Follow one chunk round the ring. It gathers a term at each of its first $N - 1$ stops, and is
    then complete. The next $N - 1$ stops hand that sum to everyone else.
  steps: |
    1. Work out the indices of each chunk.
    2. In each step, pass one chunk from each worker to the next, adding or replacing.
    3. Add the length of that chunk to the sender's count.
  pitfalls: |
    - Chunks of equal size either lose the remainder or put it in the wrong place.
    - Adding in the second phase counts terms twice.
    - With uneven chunks, workers send different amounts.
  complexity: |
    Each step moves $L$ numbers in all, so the whole simulation takes $O(N^2 + NL)$ time.
generate: {cases: 16}
examples:
  - input: {buffers: [[1, 2, 3], [10, 20, 30]], steps: 1}
    output: [[[1, 2, 33], [11, 22, 30]], [2, 1]]
    reasoning: |
      Chunk 0 has two entries, and chunk 1 has one. Worker 0 sends $(1, 2)$ and worker 1 sends 30.
      Each receiver adds what it gets.
  - input: {buffers: [[1, 2, 3], [10, 20, 30]], steps: 2}
    output: [[[11, 22, 33], [11, 22, 33]], [3, 3]]
    reasoning: |
      In the second step, each worker sends the chunk that it has just completed, and the other
      takes it over.
hidden:
  - label: one worker
    input: {buffers: [[1.5, -2.0]], steps: 0}
    output: [[[1.5, -2.0]], [0]]
  - label: no steps
    input: {buffers: [[1, 2], [3, 4]], steps: 0}
    output: [[[1, 2], [3, 4]], [0, 0]]
  - label: more workers than entries
    input: {buffers: [[1, 2], [10, 20], [100, 200], [1000, -1000]], steps: 4}
    output: [[[1111, -778], [11, -778], [111, 220], [1111, -780]], [2, 2, 2, 2]]
  - label: the end of the adding phase
    input: {buffers: [[1, 2, 3, 4, 5], [10, 20, 30, 40, 50], [100, 200, 300, 400, 500]], steps: 2}
    output: [[[1, 2, 333, 444, 505], [11, 22, 30, 40, 555], [111, 222, 330, 440, 500]], [3, 4, 3]]
  - label: 'uneven chunks of floats, ending in the first phase'
    input: {buffers: [[-0.18, -2.02], [6.06, 11.55], [-16.25, -18.87]], steps: 1}
    output: [[[-0.18, -2.02], [5.88, 11.55], [-16.25, -7.32]], [1, 1, 0]]
    generated: true
  - label: 'even chunks of integers, ending in the second phase'
    input: {buffers: [[13, 9], [7, -8]], steps: 2}
    output: [[[20, 1], [20, 1]], [2, 2]]
    generated: true
  - label: 'even chunks of integers, ending in the second phase'
    input:
      buffers: [[17, -1, 3, 4, 16, -1, 2, -12, 9], [2, 2, -4, 14, -11, -14, 17, -4, -19], [11, -14, 18, -18, 11, 13, -9, 4, 17]]
      steps: 3
    output: [[[30, -13, 17, 0, 16, -2, -7, -8, 26], [19, 1, -1, 0, 16, -2, 10, -12, 7], [30, -13, 17, -4, 0, -1, 10, -12, 7]], [9, 9, 9]]
    generated: true
  - label: 'uneven chunks of integers, ending in the second phase'
    input: {buffers: [[-1, -16, -19, 2, -8], [20, -18, 1, -6, 11], [13, -10, 18, -19, 6]], steps: 4}
    output: [[[32, -44, 0, -23, 9], [32, -44, 0, -23, 9], [32, -44, 0, -23, 9]], [7, 7, 6]]
    generated: true
  - label: 'uneven chunks of integers, ending in the second phase'
    input:
      buffers: [[11, -10, -18, -14, -5, 15], [-5, -16, -10, 9, -4, -13], [15, -4, 10, -17, 5, -2], [-15, 19, -20, 11, 18, -13]]
      steps: 4
    output: [[[6, -11, -38, -11, 18, 2], [6, -26, -38, -11, 14, -11], [21, -30, 0, -8, 14, -13], [6, -11, -20, 3, 23, -13]], [6, 6, 6, 6]]
    generated: true
  - label: 'even chunks of floats, ending in the first phase'
    input:
      buffers: [[-19.98, 6.51, -1.19, 10.39, -5.07, 10.81, -9.09, 12.08], [9.19, -3.44, 1.53, 7.28, -12.28, 2.14, 12.2, -9.38]]
      steps: 1
    output: [[[-19.98, 6.51, -1.19, 10.39, -17.35, 12.95, 3.11, 2.7], [-10.79, 3.07, 0.34, 17.67, -12.28, 2.14, 12.2, -9.38]], [4, 4]]
    generated: true
  - label: 'uneven chunks of floats, ending in the second phase'
    input:
      buffers: [[-18.07, 12.85, -16.23], [3.31, 16.39, -11.41], [-16.56, -3.27, -10.37], [2.04, -17.64, 2.62]]
      steps: 6
    output: [[[-29.28, 8.33, -35.39], [-29.28, 8.33, -35.39], [-29.28, 8.33, -35.39], [-29.28, 8.33, -35.39]], [4, 5, 5, 4]]
    generated: true
  - label: 'even chunks of floats, ending in the first phase'
    input:
      buffers: [[-12.28, -18.25, -14.53, 12.45, 0.25, -3.97], [-18.79, -0.5, -4.38, 2.92, 15.89, -3.89], [-0.6, 10.36, 8.05, 0.81, -1.03, 16.45]]
      steps: 2
    output: [[[-12.28, -18.25, -10.86, 16.18, -0.78, 12.48], [-31.07, -18.75, -4.38, 2.92, 15.11, 8.59], [-31.67, -8.39, 3.67, 3.73, -1.03, 16.45]], [4, 4, 4]]
    generated: true
  - label: 'uneven chunks of floats, ending in the first phase'
    input:
      buffers: [[-12.55, 7.07, -6.47, -1.45, 4.19, -6.64], [17.46, 8.0, 9.13, -13.22, 17.85, 18.05], [-3.1, -13.26, -17.95, -14.7, 14.87, 19.64], [-17.47, 7.54, 11.58, 15.49, 16.76, -11.8], [-11.03, 11.72, 15.58, 10.9, 16.46, -4.14]]
      steps: 3
    output: [[[-12.55, 7.07, -6.47, 10.24, 37.41, -10.78], [4.91, 15.07, 9.13, -13.22, 55.26, 7.27], [1.81, 1.81, -8.82, -14.7, 14.87, 26.91], [-15.66, 9.35, 2.76, 0.79, 16.76, -11.8], [-11.03, 11.72, 18.34, 11.69, 33.22, -4.14]], [4, 4, 4, 3, 3]]
    generated: true
  - label: 'uneven chunks of floats, ending in the first phase'
    input:
      buffers: [[-11.76, 12.53, 12.94, 6.14, -13.59, 0.83, -6.89], [-10.0, 18.11, 19.86, -18.22, 14.41, 4.13, -4.74]]
      steps: 1
    output: [[[-11.76, 12.53, 12.94, 6.14, 0.82, 4.96, -11.63], [-21.76, 30.64, 32.8, -12.08, 14.41, 4.13, -4.74]], [4, 3]]
    generated: true
  - label: 'uneven chunks of floats, ending in the second phase'
    input:
      buffers: [[0.31, 3.5, -12.61, 0.48, 5.2, 11.72, -16.24, -7.86, -16.37], [12.39, 7.74, -18.32, 19.29, 18.59, 6.16, 4.62, -13.7, -19.4], [1.14, -17.62, -12.39, -10.32, -18.8, -1.44, -2.38, 13.7, 0.76], [5.61, -0.01, 6.5, -1.71, -8.87, 19.91, 19.83, 13.61, 8.31], [-7.39, -10.81, -8.44, -17.19, 10.65, -3.98, 13.86, -4.54, 18.32]]
      steps: 8
    output: [[[12.06, -17.2, -45.26, -9.45, 6.77, 32.37, 19.69, 1.21, -8.38], [12.06, -17.2, -45.26, -9.45, 6.77, 32.37, 19.69, 1.21, -8.38], [12.06, -17.2, -45.26, -9.45, 6.77, 32.37, 19.69, 1.21, -8.38], [12.06, -17.2, -45.26, -9.45, 6.77, 32.37, 19.69, 1.21, -8.38], [12.06, -17.2, -45.26, -9.45, 6.77, 32.37, 19.69, 1.21, -8.38]], [14, 14, 15, 15, 14]]
    generated: true
  - label: 'even chunks of floats, ending in the first phase'
    input:
      buffers: [[-4.73, 19.86, -0.7, 5.74, -1.59], [14.57, -10.89, -19.93, 4.97, 19.12], [-5.29, -6.41, -11.59, 3.05, -12.01], [0.54, 12.77, 7.26, 11.92, -16.51], [16.76, 12.79, 6.48, -11.07, 19.58]]
      steps: 3
    output: [[[-4.73, 19.86, 1.45, 6.59, 17.99], [9.84, -10.89, -19.93, 11.56, 37.11], [4.55, -17.3, -11.59, 3.05, 25.1], [5.09, -4.53, -4.33, 11.92, -16.51], [16.76, 8.26, 2.15, 0.85, 19.58]], [3, 3, 3, 3, 3]]
    generated: true
  - label: 'uneven chunks of integers, ending in the second phase'
    input:
      buffers: [[-11, -14, -11, 9, -15], [1, -11, -8, -3, 14], [4, -19, -9, -14, 15], [12, 12, 13, 10, 18]]
      steps: 6
    output: [[[6, -32, -15, 2, 32], [6, -32, -15, 2, 32], [6, -32, -15, 2, 32], [6, -32, -15, 2, 32]], [8, 8, 7, 7]]
    generated: true
  - label: 'uneven chunks of integers, ending in the second phase'
    input: {buffers: [[9, -8, -17, -2, -1, 15, -4, 16, -9], [15, -7, 12, -6, 5, 1, -14, 7, -9]], steps: 2}
    output: [[[24, -15, -5, -8, 4, 16, -18, 23, -18], [24, -15, -5, -8, 4, 16, -18, 23, -18]], [9, 9]]
    generated: true
  - label: 'uneven chunks of integers, ending in the first phase'
    input: {buffers: [[17], [-10], [-18]], steps: 2}
    output: [[[17], [7], [-11]], [1, 1, 0]]
    generated: true
  - label: 'even chunks of floats, ending in the first phase'
    input:
      buffers: [[-3.32, -2.13, -3.62, 6.31, -9.65, 5.4, -19.59, -7.92], [-6.6, -14.32, 9.74, -7.6, 11.57, 18.25, -9.86, 15.74], [12.31, 6.7, -18.91, -1.73, 5.07, -8.15, -11.03, -7.61], [-9.67, 11.51, -6.09, -3.08, 5.72, 17.94, -8.28, -18.24]]
      steps: 3
    output: [[[-3.32, -2.13, -18.88, -6.1, 1.14, 15.19, -27.87, -26.16], [-9.92, -16.45, 9.74, -7.6, 12.71, 33.44, -37.73, -10.42], [2.39, -9.75, -9.17, -9.33, 5.07, -8.15, -48.76, -18.03], [-7.28, 1.76, -15.26, -12.41, 10.79, 9.79, -8.28, -18.24]], [6, 6, 6, 6]]
    generated: true
