title: Rotary position embeddings
difficulty: medium
topic: Positional Encodings
collection: Attention and Transformers
order: 1304
related: [sinusoidal-positional-encoding, multi-head-attention]
statement: |
  Write `apply_rope(x, positions, base, interleaved)`. `x` has the shape $(H, T, d)$: for each of
  $H$ heads and $T$ tokens, it holds a vector of even length $d$. Token $t$ is at the position $p$
  = `positions[t]`, in every head.

  A vector's features form $d/2$ pairs, counted from $i = 0$. If `interleaved` is true, pair $i$ is
  the features $2i$ and $2i + 1$. Otherwise it is the features $i$ and $i + d/2$. Pair $i$ turns by
  the angle

  $$\theta = \frac{p}{\text{base}^{2i/d}} ,$$

  so that its two features $(a, b)$ become

  $$(a \cos\theta - b \sin\theta, \quad a \sin\theta + b \cos\theta) .$$

  Each result goes back to the place that its feature came from. Return an array or nested lists
  with the shape of `x`.

  Compute the frequencies and the angles in float64. A position can be a million, and float32 then
  loses the second decimal of an angle.
constraints:
  - '`x` is a NumPy array of integers or floats from $-10$ to 10. $H$ is from 1 to 3, $T$ from 1 to
    4, and $d$ from 2 to 8.'
  - '`positions` is a NumPy array of $T$ integers or floats from 0 to $10^6$, in any order.'
  - '`base` is an integer or a float from 2 to $10^6$.'
function: apply_rope
parameters: {x: ndarray, positions: ndarray, base: float, interleaved: bool}
starter: |
  import numpy as np


  def apply_rope(x, positions, base, interleaved):
      """Return x, of shape (H, T, d), with each pair of features rotated."""
      ...
teaching:
  background: |
    If a query and a key are each turned by an angle in proportion to their positions, their dot
    product depends on the positions only through the difference. Both ways of pairing the features
    are in use, and weights trained with one do not work with the other.
  approach: |
    Pick out the first and the second members of all pairs as two arrays of shape $(H, T, d/2)$.
    The angles, of shape $(T, d/2)$, broadcast against them.
  steps: |
    1. Compute an angle for each token and pair.
    2. Slice out the first and the second members.
    3. Write the rotated values into the same slices of a new array of floats.
  pitfalls: |
    - A slice is a view, so updating the first members in place spoils the second formula.
    - An array made like an integer `x` drops the fractions.
    - With a cache, positions do not start at 0.
  complexity: |
    Time and memory are $O(HTd)$.
generate: {cases: 17}
examples:
  - input: {x: [[[1, 0, 0, 1]]], positions: [1], base: 100, interleaved: true}
    output: [[[0.5403, 0.8415, -0.0998, 0.995]]]
    reasoning: |
      The angles are 1 and 0.1. The pair $(1, 0)$ becomes $(\cos 1, \sin 1)$, and the pair $(0, 1)$
      becomes $(-\sin 0.1, \cos 0.1)$.
  - input: {x: [[[1, 0, 0, 1]]], positions: [1], base: 100, interleaved: false}
    output: [[[0.5403, -0.0998, 0.8415, 0.995]]]
    reasoning: |
      Now features 0 and 2 form the pair $(1, 0)$, and features 1 and 3 the pair $(0, 1)$. The same
      four numbers land in other places.
hidden:
  - label: position zero changes nothing
    input: {x: [[[1.5, -2.0, 0.3, 4.0]]], positions: [0], base: 10000, interleaved: false}
    output: [[[1.5, -2.0, 0.3, 4.0]]]
  - label: the largest positions
    input:
      x: [[[10, -10, 3, 4, 1, 2], [1, 2, 3, 4, 5, 6]]]
      positions: [1000000, 999999]
      base: 1000000
      interleaved: true
    output: [[[5.8675862536, -12.867456297, -1.6340085492, -4.7254646397, 1.8750501545, 1.2182721035], [2.1663240207, -0.5541121164, -1.6811807083, -4.7088885553, 7.3500523799, 2.6413500361]]]
  - label: as many heads as tokens and pairs
    input:
      x: [[[1, 2, 3, 4], [0.5, 1, -1, 2]], [[-2, 1, 0, 3], [4, -3, 2, 1]]]
      positions: [5, 2]
      base: 2
      interleaved: false
    output: [[[3.1604350095, -0.311483912, -0.1079377183, -4.4612753527], [0.7012240086, -1.8195881972, 0.87079555, 1.2996533355]], [[-0.5673243709, 0.2280887969, 1.9178485493, -3.1540411381], [-3.4831821998, -1.4555970303, 2.8048960342, -2.8073541432]]]
  - label: 'interleaved pairs of integers'
    input: {x: [[[1, 2, -3, -4]], [[3, -1, 2, -4]]], positions: [134], base: 10000.0, interleaved: true}
    output: [[[-2.2356785018, -0.0417329212, 3.2076797434, -3.8354648563]], [[-0.5055617901, 3.1216033182, 4.3514437824, 1.0319578522]]]
    generated: true
  - label: 'split halves of floats at large positions'
    input: {x: [[[2.83, -1.99]]], positions: [212218.8], base: 10000.0, interleaved: false}
    output: [[[-3.0972350058, -1.5414718028]]]
    generated: true
  - label: 'interleaved pairs of floats at large positions'
    input:
      x: [[[0.84, 3.27, -0.25, 0.41], [-2.47, 1.74, 0.33, 0.4]], [[-0.82, 2.89, -2.14, -2.79], [3.41, -0.88, -3.88, 2.22]]]
      positions: [159400, 957497]
      base: 10000.0
      interleaved: true
    output: [[[-3.3719973133, -0.1677322843, 0.4716307962, 0.0903570258], [0.6195826458, -2.9571299168, 0.4988468002, 0.1416046253]], [[-2.5167180085, -1.6403141363, -1.8624426355, 2.9824499039], [-1.8935729593, 2.969323399, -1.9310428091, 4.0316093151]]]
    generated: true
  - label: 'interleaved pairs of floats'
    input:
      x: [[[-3.47, -0.79, 3.34, 2.4], [2.12, -2.22, 0.29, -1.79], [-2.62, -3.15, -2.28, 3.42]]]
      positions: [7, 6, 6]
      base: 10000.0
      interleaved: true
    output: [[[-2.0970214096, -2.8753262785, 3.1639575072, 2.6277315107], [1.4152586017, -2.7239388925, 0.3968137282, -1.7693894046], [-3.3958049704, -2.2924677977, -2.4809741332, 3.2771279118]]]
    generated: true
  - label: 'split halves of floats'
    input:
      x: [[[-3.59, -2.75, -1.03, 2.95, -0.95, -3.18], [-2.01, 1.85, -0.73, -2.54, 2.94, -0.88], [2.1, -3.42, 0.94, -0.44, -2.94, 3.78]]]
      positions: [0.0, 6.2, 7.7]
      base: 10000.0
      interleaved: false
    output: [[[-3.59, -2.75, -1.03, 2.95, -0.95, -3.18], [-2.2140966982, 0.9394829875, -0.7181806306, -2.3642072268, 3.3441698097, -0.8896721766], [0.7568791332, -2.1753507341, 0.8771665591, 2.0076687918, -3.9506770538, 3.7950729674]]]
    generated: true
  - label: 'interleaved pairs of integers at large positions'
    input:
      x: [[[0, 2], [-1, 2], [-2, 2], [2, -1]], [[0, 1], [-2, 0], [2, -2], [2, 1]]]
      positions: [844282.3, 335582.0, 93134.6, 800282.7]
      base: 100.0
      interleaved: true
    output: [[[1.9075136382, -0.6011586479], [1.4025155137, -1.7415367449], [0.755548444, 2.7256460791], [1.5690135354, -1.5931718444]], [[0.9537568191, -0.3005793239], [1.9542356014, 0.425397713], [-0.755548444, -2.7256460791], [2.2159455967, 0.2993077217]]]
    generated: true
  - label: 'interleaved pairs of floats at large positions'
    input:
      x: [[[-1.07, -3.54, 0.06, -3.7, -0.53, -3.44], [-3.27, -0.6, 2.61, -3.01, -2.21, 1.02]], [[3.58, 0.62, -0.83, 3.81, -3.63, 2.87], [-1.68, -2.85, -3.06, -1.53, 2.53, -2.55]]]
      positions: [581600, 638913]
      base: 100.0
      interleaved: true
    output: [[[0.7343342168, 3.6245349023, 1.7258569459, 3.2733801799, 1.2841785397, 3.2350248033], [-1.2036937084, -3.0990355687, -3.9618595076, 0.4193676694, -0.5269083646, 2.376313863]], [[-3.5063500647, -0.9520027437, -1.1035153077, -3.7399537384, 2.8981296098, -3.6075815673], [1.5459025352, -2.9249077509, 1.1928733461, 3.206486111, -0.4967186809, -3.557621474]]]
    generated: true
  - label: 'interleaved pairs of integers'
    input:
      x: [[[-3, 2, 0, -1], [-4, 0, -1, 1], [3, -1, 0, 2]], [[2, 0, 0, 3], [2, 1, -3, 3], [-1, 3, -3, -4]]]
      positions: [2, 1, 7]
      base: 500000.0
      interleaved: true
    output: [[[-0.570154344, -3.5601859536, 0.0028284234, -0.999996], [-2.1612092235, -3.3658839392, -1.0014132131, 0.9985847869], [2.9186933617, 1.2170575418, -0.0197986665, 1.9999020008]], [[-0.8322936731, 1.8185948537, -0.0084852701, 2.999988], [0.2391336269, 2.2232442755, -3.0042396393, 2.9957543607], [-2.7248620505, 1.6047201643, -2.9602556682, -4.0295020013]]]
    generated: true
  - label: 'interleaved pairs of integers at large positions'
    input:
      x: [[[-1, 0, 1, -1, 3, 2, 2, -3], [4, 4, -1, -3, -4, -3, 3, 4], [-3, 2, 2, 3, 3, -2, -2, 2]]]
      positions: [889576, 772580, 911379]
      base: 2.5
      interleaved: true
    output: [[[0.8691164728, -0.4946074773, -0.9223147321, -1.0720706763, -3.0678001914, 1.8943605744, 3.5658401221, 0.5336517816], [5.369637718, 1.7796041069, 2.1835073264, 2.287421202, -1.1761372504, 4.8597017571, -1.0558632382, -4.8872438881], [2.6174002558, -2.4797612588, -3.4170453692, -1.1505654893, 2.6347394363, -2.4613305554, 2.2927948071, -1.6562282369]]]
    generated: true
  - label: 'interleaved pairs of floats'
    input:
      x: [[[2.59, 1.23], [-2.72, 0.17], [-1.38, -2.0], [3.62, 3.97]], [[-3.64, 2.88], [0.83, -0.95], [-1.73, 1.4], [-0.35, 1.49]]]
      positions: [199, 40, 230, 295]
      base: 2.5
      interleaved: true
    output: [[[-0.1368980271, -2.8639586118], [1.6874022904, -2.140087267], [-0.1451080086, 2.4255604849], [4.6577524363, 2.67780549]], [[4.2562982414, 1.8514657112], [0.1542989113, 1.2520350818], [2.2252038647, -0.0369832453], [0.1207772886, 1.5257826997]]]
    generated: true
  - label: 'split halves of floats'
    input:
      x: [[[2.43, -0.19, 0.91, -2.51, -0.43, -2.87, 0.31, 3.12], [1.08, 0.76, -0.83, -0.38, 1.91, 1.2, 0.99, 2.65], [-3.49, -3.71, 3.04, 0.8, 2.22, -1.39, 0.73, -2.44], [-2.13, -1.65, -3.96, -3.32, 1.24, -0.75, 0.41, 3.45]]]
      positions: [1, 2, 6, 4]
      base: 10000.0
      interleaved: false
    output: [[[1.6747671267, 0.0974711144, 0.906854552, -2.5131187445, 1.8124445016, -2.8746303035, 0.3190843485, 3.1174884404], [-2.1861966687, 0.5064474022, -0.8496326856, -0.3852992365, 0.1872007632, 1.3270685848, 0.9732031132, 2.6492347005], [-2.7306918944, -2.2771420933, 2.9907559167, 0.8146255122, 3.1067381251, -3.242040081, 0.9109769739, -2.4351561089], [2.3306960066, -1.2276868834, -3.9732280494, -3.3337734032, 0.8014712251, -1.3333360103, 0.2513142804, 3.4366924355]]]
    generated: true
  - label: 'interleaved pairs of integers'
    input:
      x: [[[-2, 2, 2, 1, 0, 1, -3, 0], [-3, 3, -4, 3, -3, 1, -1, -1], [3, -4, -4, 3, 0, -3, 4, 4]]]
      positions: [34, 127, 41]
      base: 100.0
      interleaved: true
    output: [[[0.6389751773, -2.7553059218, 0.4875777248, -2.1822621204, 0.255541102, -0.9667981926, -1.4267364947, -2.6390193206], [-3.6149675078, -2.2208128956, 1.2249869742, -4.8476186848, -3.1064866569, 0.5913887476, -0.1258423226, 1.4086034608], [-3.5965085078, 3.4734891037, -4.8512520818, 1.2105177564, -2.4548313332, 1.7244718396, -2.7671525771, 4.9338490669]]]
    generated: true
  - label: 'interleaved pairs of floats'
    input:
      x: [[[1.13, -2.5, -3.43, 2.77, 1.96, -3.76], [-2.99, 1.47, 3.98, 3.94, 2.68, -3.32], [2.35, 3.11, -1.9, -0.39, -0.51, -2.88]]]
      positions: [7, 3, 2]
      base: 500000.0
      interleaved: true
    output: [[[2.4943760442, -1.1423607793, -3.6606510311, 2.4571190506, 1.9641768287, -3.7578197649], [2.752631153, -1.8772377941, 3.8282700925, 4.0875846289, 2.6815807475, -3.3187233531], [-3.8058600633, 0.8426322914, -1.8895704753, -0.4377481227, -0.5090856313, -2.8801617698]]]
    generated: true
  - label: 'interleaved pairs of floats at large positions'
    input:
      x: [[[1.27, -1.58], [1.47, -0.83]], [[2.22, -3.05], [-2.21, 3.21]]]
      positions: [358033, 260402]
      base: 500000.0
      interleaved: true
    output: [[[-1.7794793605, -0.9709547907], [0.6832179305, 1.5437011561]], [[-3.3941662826, -1.6463703246], [-2.9800404372, -2.5114854156]]]
    generated: true
  - label: 'interleaved pairs of floats'
    input:
      x: [[[-3.56, 2.44, -2.82, 1.56]], [[-1.06, -3.06, -0.27, -1.15]], [[-0.86, -1.25, 3.48, -2.35]]]
      positions: [3]
      base: 100.0
      interleaved: true
    output: [[[3.1800404682, -2.9179689204, -3.1550604217, 0.6569579403]], [[1.4812192711, 2.8797898311, 0.0819073856, -1.1784274183]], [[1.0277935572, 1.1161274138, 4.0190434678, -1.2166304303]]]
    generated: true
  - label: 'interleaved pairs of floats'
    input:
      x: [[[-0.72, 1.26, -1.93, 1.08, -3.92, -1.58], [-1.32, -2.86, 1.95, -1.52, 2.31, 3.65], [-1.97, 3.15, 2.46, 1.34, -3.78, -0.35], [1.01, -1.63, -2.21, -1.52, -1.93, 2.3]]]
      positions: [104, 127, 193, 285]
      base: 100.0
      interleaved: true
    output: [[[1.0869891957, -0.9614855633, 2.2016137801, -0.2102302628, -2.0188636137, 3.713083585], [2.4750079776, -1.9484187206, 0.0106916543, 2.4724048391, 3.5201454531, 2.5034328409], [3.488850097, 1.2772333384, -0.9133913454, -2.6481911279, 3.5335002478, -1.3875431522], [0.6217347355, 1.813958632, -1.8141744636, 1.9756697638, -2.9362141089, 0.6273330109]]]
    generated: true
  - label: 'interleaved pairs of floats at large positions'
    input:
      x: [[[0.32, -1.77, 3.34, -2.01, 2.52, -0.64, 2.88, 2.42], [1.12, 1.48, 1.79, -2.9, 0.41, -2.88, 2.33, -2.43], [3.06, 0.26, 2.41, 1.49, -1.35, -3.01, 1.72, -3.45]]]
      positions: [409674.3, 507288.6, 858733.6]
      base: 500000.0
      interleaved: true
    output: [[[-1.7632874832, 0.3551299082, 3.0121067459, -2.4744520507, 1.2592720351, 2.2746942523, -3.3095731241, -1.7881626705], [-1.225990439, -1.3934659821, 3.2101273601, 1.1441950587, 2.7807447782, -0.8543760756, 1.704330662, 2.9032838295], [-0.7500879499, -2.9780141147, 0.3233685805, -2.8148948046, 3.2233011879, -0.7020893477, 3.2258425835, 2.1106491008]]]
    generated: true
