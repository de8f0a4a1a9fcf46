title: Matrix factorisation by alternating least squares
difficulty: hard
topic: Recommenders
collection: Retrieval and Ranking
order: 1907
related: [ridge-regression, low-rank-approximation]
statement: |
  `ratings` has a row for each of $n$ users and a column for each of $m$ items. NaN marks a missing
  rating. Any other value, 0 included, is a real one.

  Give each user a vector $u_i$ and each item a vector $v_j$, both of length $d$, so that
  $u_i \cdot v_j$ predicts the rating $r_{ij}$. With $\lambda$ for `penalty`, and the first sum over
  the real ratings only, the loss is

  $$\sum_{i,j} (r_{ij} - u_i \cdot v_j)^2 + \lambda \sum_i |u_i|^2 + \lambda \sum_j |v_j|^2 .$$

  The rows of `items` are the starting item vectors. Do this `iterations` times:

  1. Hold the item vectors fixed, and set every user vector to the one that minimises the loss.
  2. Hold those new user vectors fixed, and do the same for every item vector.

  There are no bias terms, and the ratings are not centred. A user or an item with no ratings gets a
  vector of zeros.

  Return the tuple `(U, V)` of the final user and item vectors, with shapes $(n, d)$ and $(m, d)$.
constraints:
  - $n$ and $m$ are from 1 to 5, and $d$ is from 1 to 3.
  - '`ratings` holds numbers from $-5$ to $5$, or NaN. `items` has shape $(m, d)$, and holds numbers from $-2$ to $2$. Either may be an integer array.'
  - '`penalty` is from 0.1 to 5, and `iterations` is from 1 to 4.'
function: factorize
parameters:
  ratings: ndarray
  items: ndarray
  penalty: float
  iterations: int
forbid: [sklearn, implicit]
starter: |
  import numpy as np


  def factorize(ratings, items, penalty, iterations):
      """Return the user vectors and the item vectors."""
      ...
teaching:
  background: |
    The loss is not convex in both sets of vectors together. With one set fixed, it splits into a
    small ridge regression for each vector of the other. Each half step solves those exactly, so the
    loss never rises.
  approach: |
    For one user, let $A$ hold the vectors of the items that they rated, and $r$ those ratings. Then
    $(A^T A + \lambda I) u = A^T r$. The items' step is the same with the ratings transposed.
  steps: |
    1. Write a function that solves this system for each row of a ratings matrix.
    2. Call it with the ratings and the item vectors.
    3. Call it with the transposed ratings and the new user vectors, and repeat.
  pitfalls: |
    - A missing rating is not a rating of zero. Its item must be left out of $A$ too.
    - NaN times zero is NaN, so multiplying by a mask does not remove it.
    - Some versions multiply $\lambda$ by the number of ratings. This one does not.
  complexity: |
    With $R$ ratings, an iteration takes $O(Rd^2 + (n + m) d^3)$ time.
generate: {cases: 15}
examples:
  - input: {ratings: [[4, .nan], [2, 4]], items: [[1], [1]], penalty: 1, iterations: 1}
    output: [[[2.0], [2.0]], [[1.3333], [1.6]]]
    reasoning: |
      The users get $4 / (1 + 1) = 2$ and $(2 + 4) / (2 + 1) = 2$. The first item then gets
      $(8 + 4) / (4 + 4 + 1) = 1.3333$. Only one user rated the second, which gets
      $8 / (4 + 1) = 1.6$.
hidden:
  - label: one rating and more factors than data
    input: {ratings: [[3.5]], items: [[1.0, -0.5, 2.0]], penalty: 0.1, iterations: 2}
    output: [[[0.6699154437, -0.3349577218, 1.3398308873]], [[0.9546334589, -0.4773167295, 1.9092669179]]]
  - label: a user and an item with no ratings
    input:
      ratings: [[4.0, .nan, 1.0], [.nan, .nan, .nan]]
      items: [[1.0, 0.5], [0.7, -1.0], [-0.3, 1.2]]
      penalty: 0.5
      iterations: 2
    output: [[[1.9400542484, 1.158203516], [0.0, 0.0]], [[1.3844561277, 0.8265139782], [0.0, 0.0], [0.3461140319, 0.2066284946]]]
  - label: no ratings at all
    input: {ratings: [[.nan, .nan]], items: [[1.0], [2.0]], penalty: 1, iterations: 1}
    output: [[[0.0]], [[0.0], [0.0]]]
  - label: zero and negative ratings
    input:
      ratings: [[0.0, 3.0], [-2.0, 0.0], [1.5, .nan]]
      items: [[0.8], [1.1]]
      penalty: 0.3
      iterations: 3
    output: [[[1.4596196911], [-0.3938889425], [1.3495343265]], [[0.6381110244], [1.6935312806]]]
  - label: a full square matrix of integers
    input: {ratings: [[5, 1], [2, 4]], items: [[1, 0], [1, 2]], penalty: 5, iterations: 4}
    output: [[[0.7595373996, 0.315102646], [0.6060522322, 0.2795060086]], [[0.8189006061, 0.3476288182], [0.5193920207, 0.2358005472]]]
  - label: 'partly missing ratings, with fractional starting vectors'
    input:
      ratings: [[-0.0, -0.5, .nan, 2.9, -4.1], [.nan, .nan, -0.7, 2.6, -5.0]]
      items: [[1.88], [0.9], [0.11], [1.05], [1.76]]
      penalty: 0.5
      iterations: 3
    output: [[[-1.3431163621], [-1.5093513853]], [[0.0], [0.2914797678], [0.3803067374], [-1.7064982537], [2.8488084045]]]
    generated: true
  - label: 'partly missing ratings, with integer starting vectors'
    input: {ratings: [[2.4]], items: [[-1]], penalty: 0.5, iterations: 1}
    output: [[[-1.6]], [[-1.2549019608]]]
    generated: true
  - label: 'full ratings, with fractional starting vectors'
    input:
      ratings: [[4, 0, 1, 1, 4], [0, 1, -3, 2, 0]]
      items: [[-0.79, -1.88, 1.46], [-0.11, 0.88, 1.52], [0.86, 1.68, -0.42], [1.2, -0.22, 1.74], [1.52, -1.61, -1.46]]
      penalty: 0.5
      iterations: 3
    output: [[[1.3380686876, -1.4506733837, -0.0490235988], [-0.1924401906, -0.424075546, 1.5240909643]], [[1.2409079453, -1.2914332192, -0.1747060268], [-0.0921886786, -0.1094548926, 0.5054568336], [0.5867930222, 0.0055063731, -1.5600470075], [0.1258496291, -0.5417680901, 0.9672371605], [1.2409079453, -1.2914332192, -0.1747060268]]]
    generated: true
  - label: 'sparse ratings, with fractional starting vectors'
    input:
      ratings: [[.nan, -4, .nan], [0, -2, .nan]]
      items: [[1.32], [1.23], [1.2]]
      penalty: 0.5
      iterations: 2
    output: [[[-2.0862040725], [-1.0431020362]], [[0.0], [1.7559726023], [0.0]]]
    generated: true
  - label: 'partly missing ratings, with fractional starting vectors'
    input:
      ratings: [[3.4, .nan, -2.5], [-4.5, .nan, -1.3], [.nan, -1.2, -4.0], [.nan, .nan, -0.9], [.nan, 3.7, -1.1]]
      items: [[1.76, 0.76, 1.87], [1.57, -0.8, -0.56], [-1.34, -1.42, -1.74]]
      penalty: 1.0
      iterations: 1
    output: [[[0.7444094656, 0.2202429473, 0.7528937346], [-1.1826460193, 1.265927289, -0.5887709445], [0.2582098115, 0.9408618639, 1.039064881], [0.1538343793, 0.1630185214, 0.1997550895], [1.5039949746, -0.4698329337, -0.2236832982]], [[1.7802313297, -0.6763570789, 1.3483171342], [1.4614550134, -0.7622610813, -0.5398161948], [-0.9604710369, -1.7856961132, -0.998657419]]]
    generated: true
  - label: 'partly missing ratings, with fractional starting vectors'
    input:
      ratings: [[-5.0], [1.6], [-0.3], [2.6], [-1.3]]
      items: [[-1.23, 0.21]]
      penalty: 1.0
      iterations: 1
    output: [[[2.4051622996, -0.4106374658], [-0.7696519359, 0.131403989], [0.144309738, -0.0246382479], [-1.2506843958, 0.2135314822], [0.6253421979, -0.1067657411]], [[-1.8094948409, 0.3089381436]]]
    generated: true
  - label: 'sparse ratings, with fractional starting vectors'
    input:
      ratings: [[.nan, .nan], [.nan, .nan], [0.1, .nan]]
      items: [[0.52, 0.33], [-1.75, 0.34]]
      penalty: 0.1
      iterations: 2
    output: [[[0.0, 0.0], [0.0, 0.0], [0.0830196084, 0.0526855207]], [[0.0757008367, 0.0480409156], [0.0, 0.0]]]
    generated: true
  - label: 'full ratings, with fractional starting vectors'
    input:
      ratings: [[2.0, -4.1, -2.5], [5.0, -2.9, 1.4]]
      items: [[1.04, 0.8], [0.08, -0.1], [1.64, 0.9]]
      penalty: 1.0
      iterations: 1
    output: [[[-0.8083187475, 0.6581841948], [0.7898069225, 1.5176601944]], [[0.344585685, 2.3216803763], [1.0612128311, -2.089445908], [1.4090288683, -0.1231220616]]]
    generated: true
  - label: 'partly missing ratings, with fractional starting vectors'
    input:
      ratings: [[-3.1, 1.8, -1.6, .nan, .nan], [-1.7, 4.4, 2.0, 2.3, -3.3], [4.5, .nan, -0.8, .nan, -4.5], [-3.7, 3.7, .nan, .nan, 1.9]]
      items: [[1.86, -1.98], [1.06, -1.21], [1.41, -0.68], [1.57, -1.47], [1.67, 0.0]]
      penalty: 2.5
      iterations: 2
    output: [[[-0.466858679, 0.8557957977], [-0.938494304, -0.702250173], [-0.4900383852, -1.8206612514], [-0.4771613669, 1.0273554083]], [[0.9226887119, -1.7371573001], [-1.7368492602, 0.3871718744], [-0.1431323197, -0.1636846151], [-0.5571960894, -0.4169349228], [0.7034720598, 1.5911035108]]]
    generated: true
  - label: 'partly missing ratings, with fractional starting vectors'
    input:
      ratings: [[-2.9], [3.1], [.nan], [1.5], [-3.4]]
      items: [[-0.32, -1.45]]
      penalty: 1.0
      iterations: 4
    output: [[[0.2421055308, 1.0970406865], [-0.258802464, -1.1726986648], [0.0, 0.0], [-0.1252269987, -0.5674348378], [0.2838478637, 1.2861856324]], [[-0.4599963753, -2.0843585754]]]
    generated: true
  - label: 'partly missing ratings, with integer starting vectors'
    input:
      ratings: [[.nan, 0.1, 1.3, 2.9, -4.1], [-2.0, -4.1, 3.1, 1.9, -4.6], [4.8, 4.6, 1.5, 1.2, -3.4], [.nan, 0.3, .nan, -3.1, -2.6]]
      items: [[0, 2], [1, -2], [-1, 2], [0, 2], [0, -2]]
      penalty: 0.5
      iterations: 3
    output: [[[0.721387419, 1.329831601], [-1.3527227807, 1.392161223], [2.9504417479, 1.2005335113], [0.3959173924, 0.3285851804]], [[1.5102299652, 0.1219066753], [1.8545549129, -0.8775030678], [-0.2385389501, 1.4996565118], [-0.1414345808, 1.2704285905], [0.0213517567, -2.9276603128]]]
    generated: true
  - label: 'sparse ratings, with fractional starting vectors'
    input:
      ratings: [[-4, .nan, -1], [.nan, 3, .nan], [.nan, 1, .nan], [.nan, -1, -3]]
      items: [[1.96, -0.3, -0.23], [0.64, 1.89, 0.16], [1.53, 0.23, 1.9]]
      penalty: 0.1
      iterations: 2
    output: [[[-1.8083532302, 0.4216715212, 0.8619010428], [0.4818890203, 1.3988053685, 0.1290618262], [0.1606296734, 0.4662684562, 0.0430206087], [-0.8025546739, -0.1744239472, -0.9644772596]], [[1.6857873509, -0.3930916288, -0.8034834408], [0.6355381667, 1.8255238378, 0.1769205862], [1.4267823186, 0.3025053121, 1.6863880915]]]
    generated: true
  - label: 'sparse ratings, with integer starting vectors'
    input:
      ratings: [[.nan, 1.7, 3.7], [1.4, -3.1, .nan], [3.5, 2.4, .nan]]
      items: [[1, 2, 1], [-1, 1, 0], [1, 0, 0]]
      penalty: 1.0
      iterations: 4
    output: [[[0.6642968822, 1.5204587701, -0.1078021298], [1.1432090588, -0.5661161591, 0.8685390679], [0.3001479088, 1.6976383442, 0.3908165468]], [[0.8207890189, 1.2208058598, 0.7670573512], [-0.8182443622, 1.4019098781, -0.5727567052], [0.6528791692, 1.4943256325, -0.1059492628]]]
    generated: true
  - label: 'sparse ratings, with integer starting vectors'
    input:
      ratings: [[-2.3, .nan, 2.3, .nan, .nan]]
      items: [[-1, -1, 1], [1, -1, 0], [1, -1, 1], [-2, -1, -2], [-1, 2, 0]]
      penalty: 2.5
      iterations: 1
    output: [[[1.0222222222, 0.0, 0.0]], [[-0.6632304799, 0.0, 0.0], [0.0, 0.0, 0.0], [0.6632304799, 0.0, 0.0], [0.0, 0.0, 0.0], [0.0, 0.0, 0.0]]]
    generated: true
  - label: 'sparse ratings, with fractional starting vectors'
    input: {ratings: [[.nan], [4.9]], items: [[1.43, 2.0, -1.04]], penalty: 1.0, iterations: 4}
    output: [[[0.0, 0.0, 0.0], [1.049472174, 1.4677932504, -0.7632524902]], [[1.0628415859, 1.4864917286, -0.7729756989]]]
    generated: true
