title: Nearest neighbours within a memory budget
difficulty: medium
topic: Nearest Neighbours
collection: Make It Fast
order: 3302
related: [knn-classifier, pairwise-cosine-similarity]
statement: |
  The starter finds nearest neighbours in one broadcast, and the worker that runs it keeps being
  killed for its memory. Make `nearest(points, queries, k)` fit in **96 MB**, without changing its
  answers.

  For each row of `queries`, find the `k` rows of `points` that are nearest to it in Euclidean
  distance. List their indices from the nearest to the farthest. Of points that are equally far, the
  one with the lower index comes first, which also settles who gets the last place.

  Return an array of integers with the shape $(m, k)$, or a list of $m$ lists. Use NumPy: there is
  time for a Python loop over the queries, but not for one over all pairs.

  The budget covers the inputs and every temporary array that is alive at one time. One number takes
  8 bytes, so neither an $m \times n \times d$ array nor a whole $m \times n$ table need fit.
constraints:
  - '`points` has the shape $(n, d)$ and `queries` has $(m, d)$. Both hold 64-bit integers from -1,000 to 1,000.'
  - '`1 <= k <= min(n, 10)`, and $m$, $n$ and $d$ are at least 1.'
  - 'The largest cases have $m = n = 4{,}300$ with $d = 3$, and $m = n = 300$ with $d = 450$.'
function: nearest
parameters: {points: ndarray, queries: ndarray, k: int}
forbid: [sklearn, scipy, faiss]
limits: {seconds: 4, memory_mb: 96}
all_or_nothing: true
starter_exceeds: memory
starter: |
  import numpy as np


  def nearest(points, queries, k):
      differences = queries[:, None, :] - points[None, :, :]
      distances = (differences**2).sum(axis=2)
      return np.argsort(distances, axis=1, kind="stable")[:, :k]
teaching:
  background: |
    Broadcasting writes no loop, but it stores every difference at once: $m n d$ numbers, and as
    many again for their squares. Each query's answer depends on its own row of distances alone, so
    that row can be dropped as soon as its best $k$ are known.
  approach: |
    Take the queries in blocks. Since $\|q - p\|^2 = \|q\|^2 - 2 q \cdot p + \|p\|^2$, one matrix
    product gives a block's distances with no third axis, and with these integers it is exact. The
    term $\|q\|^2$ is the same along a row, so it can be left out.
  steps: |
    1. Compute each point's squared length once.
    2. For a block of queries, compute the table of distances.
    3. Pick each row's $k$ smallest, by a stable sort or by $k$ calls of `argmin`.
    4. Copy their indices into the answer, and drop the table.
  pitfalls: |
    - `argpartition` and the default `argsort` break ties in no fixed order.
    - A slice of a large array keeps the whole of it alive. Copy what you keep.
    - A block that fits with 3 features may not fit with 450, if you broadcast.
  complexity: |
    It takes $O(m n (d + k))$ time, and $O(b n)$ memory beyond the inputs and the answer for blocks of $b$.
make: |
  def make(rng, rows, features, spread):
      points, queries = rng.randint(-spread, spread + 1, (2, rows, features), dtype="int64")
      return {"input": {"points": points, "queries": queries, "k": 4}}
generate: {cases: 12, seed: 1}
equivalent_mutants:
  - {line: BLOCK = 17, reason: The size of a block changes no answer.}
  - {line: BLOCK = 15, reason: The size of a block changes no answer.}
  - {line: 'for start in range(0, len(queries) + 1, BLOCK):', reason: An empty block adds no rows.}
examples:
  - input: {points: [[0, 0], [3, 4], [1, 1], [-1, 1]], queries: [[0, 1], [4, 4]], k: 2}
    output: [[0, 2], [1, 2]]
    reasoning: |
      Points 0, 2 and 3 are all at distance 1 from the first query, so the two lowest indices win.
      The second query is nearest to point 1, and then to point 2.
  - label: many features
    made: {seed: 1, rows: 300, features: 450, spread: 1000}
    script: &digest |
      found = np.asarray(nearest(points, queries, k))
      found.shape, found[::150], found.sum(axis=0)
    output: [[300, 4], [[117, 168, 65, 179], [31, 185, 22, 168]], [41351, 45619, 43309, 44966]]
    reasoning: The answer is long, so only its shape, some rows and its column sums are compared.
hidden:
  - {label: one point, input: {points: [[5]], queries: [[-7], [5]], k: 1}, output: [[0], [0]]}
  - {label: every point is asked for, input: {points: [[4], [-1], [9], [2]], queries: [[3]], k: 4}, output: [[0, 3, 1, 2]]}
  - label: many copies of two points
    input: {points: [[1], [0], [1], [0], [0], [1], [0], [1], [1], [0], [0], [1], [0], [0], [1], [0], [1], [0], [0], [1]], queries: [[0], [1]], k: 6}
    output: [[1, 3, 4, 6, 9, 10], [0, 2, 5, 7, 8, 11]]
  - {label: a tie for the last place, input: {points: [[2, 0], [0, 2], [0, 0], [-2, 0]], queries: [[0, 0]], k: 2}, output: [[2, 0]]}
  - {label: straight lines and not city blocks, input: {points: [[0, 3], [2, 2]], queries: [[0, 0]], k: 1}, output: [[1]]}
  - {label: a query that is a point, input: {points: [[1, 2], [3, 4], [5, 7]], queries: [[3, 4], [5, 7]], k: 2}, output: [[1, 0], [2, 1]]}
  - label: long distances that differ by one
    input:
      points: [[1000, 1000, 1000, 1000, 1000, 1000, 1], [1000, 1000, 1000, 1000, 1000, 1000, 0]]
      queries: [[-1000, -1000, -1000, -1000, -1000, -1000, 0]]
      k: 2
    output: [[1, 0]]
  - label: many points and queries
    made: {seed: 3011987453, rows: 4300, features: 3, spread: 12}
    script: *digest
    output: [[4300, 4], [[454, 1668, 340, 3692], [211, 840, 1972, 2072], [1714, 1250, 2256, 3733], [3022, 119, 616, 1876], [59, 434, 1419, 2360], [110, 662, 1620, 1704], [2660, 865, 1385, 3183], [2593, 3605, 1065, 1573], [3419, 17, 3034, 4034], [881, 196, 1532, 1546], [1644, 2315, 284, 2633], [359, 2539, 2603, 3425], [336, 310, 1019, 1890], [4083, 1002, 3758, 1386], [2656, 3058, 3390, 691], [713, 3893, 669, 1289], [1724, 2845, 4119, 105], [132, 2753, 3332, 68], [2958, 112, 1428, 2391], [1891, 979, 2015, 2623], [949, 1188, 3931, 450], [143, 257, 908, 2241], [3522, 430, 2248, 2655], [2808, 428, 487, 678], [379, 1048, 1775, 1987], [1398, 271, 648, 3173], [647, 1358, 2485, 2692], [750, 2712, 2945, 2378], [2818, 2918, 324, 439]], [7160015, 8077169, 8653002, 8803376]]
  - label: the longest distances
    script: |
      points = np.full((3, 300), 1000, dtype="int64")
      points[1, 0], points[2, 0] = 998, 999
      nearest(points, np.full((1, 300), -1000, dtype="int64"), 3)
    output: [[1, 2, 0]]
  - label: 'points far apart'
    input: {points: [[239], [-491], [404], [-543]], queries: [[464], [718], [-731], [444]], k: 2}
    output: [[2, 0], [2, 0], [3, 1], [2, 0]]
    generated: true
  - label: 'points far apart'
    input: {points: [[711]], queries: [[-654]], k: 1}
    output: [[0]]
    generated: true
  - label: 'points on a small grid'
    input: {points: [[2, -2, 1], [0, -1, -2]], queries: [[2, 2, -1]], k: 1}
    output: [[1]]
    generated: true
  - label: 'points on a small grid'
    input: {points: [[-1, -1], [-2, 0], [2, -1], [0, 2]], queries: [[2, 2], [0, 1]], k: 3}
    output: [[3, 2, 0], [3, 0, 1]]
    generated: true
  - label: 'points on a small grid'
    input: {points: [[0, -1], [1, 0], [-1, 0]], queries: [[-1, 2], [-1, 1], [1, 2], [-1, 1]], k: 3}
    output: [[2, 1, 0], [2, 0, 1], [1, 2, 0], [2, 0, 1]]
    generated: true
  - label: 'points far apart'
    input:
      points: [[302, -918, -635], [697, -784, -875], [6, 996, 101], [-128, -584, -406], [72, -689, -728], [-853, -354, 948]]
      queries: [[457, 393, -150]]
      k: 2
    output: [[2, 3]]
    generated: true
  - label: 'points on a small grid'
    input: {points: [[1, -2], [-2, 2], [0, 2], [-2, 1]], queries: [[0, 0], [-1, 1], [1, -1]], k: 4}
    output: [[2, 0, 3, 1], [3, 1, 2, 0], [0, 2, 3, 1]]
    generated: true
  - label: 'points far apart'
    input: {points: [[-995]], queries: [[280]], k: 1}
    output: [[0]]
    generated: true
  - label: 'points on a small grid'
    input: {points: [[-2, 0], [-2, -2]], queries: [[0, 1], [1, -1]], k: 1}
    output: [[0], [0]]
    generated: true
  - label: 'points on a small grid'
    input: {points: [[-1]], queries: [[-1]], k: 1}
    output: [[0]]
    generated: true
  - label: 'points on a small grid'
    input: {points: [[-1], [1]], queries: [[2], [0], [2]], k: 2}
    output: [[1, 0], [0, 1], [1, 0]]
    generated: true
  - label: 'points on a small grid'
    input: {points: [[-1], [-2], [1], [-2], [-1], [2], [-2]], queries: [[-1], [1]], k: 3}
    output: [[0, 4, 1], [2, 5, 0]]
    generated: true
