title: Scaled dot-product attention
difficulty: hard
topic: Neural Networks
collection: Neural Networks
order: 807
related: [stable-softmax, layer-normalization]
statement: |
  Write `attention(Q, K, V, causal=False)`. The rows of `Q` are $n$ queries, and the rows of `K`
  are $m$ keys, all of length $d$. Row $j$ of `V` is the value that belongs to key $j$. Query $i$
  gives key $j$ the score

  $$s_{i,j} = \frac{Q_i \cdot K_j}{\sqrt{d}} .$$

  If `causal` is false or left out, every query sees every key. If it is true, query $i$ sees only
  the keys with $j \le i$. Both are counted from the first row, also when $n \neq m$: so the first
  query sees only the first key, and a query past the last key sees them all.

  A query's weights are the softmax of its scores over the keys that it sees:

  $$A_{i,j} = \frac{e^{s_{i,j}}}{\sum_{c \text{ seen by } i} e^{s_{i,c}}} .$$

  A key that it does not see has weight 0, and no effect on its other weights. The scores can be
  far too high or too low for $e^{s}$ to fit in a float, and the weights must still be right.

  Return the tuple `(output, weights)`. `output` is the matrix product $A V$, of shape $(n, d_v)$,
  and `weights` is $A$, of shape $(n, m)$. Each is an array or a list of lists. Rounding the
  results is optional.
constraints:
  - '`Q`, `K` and `V` are NumPy arrays of shapes $(n, d)$, $(m, d)$ and $(m, d_v)$.'
  - $n$, $m$, $d$ and $d_v$ are from 1 to 16.
  - The entries are integers or floats, none larger than 1,000 in magnitude.
function: attention
parameters:
  Q: ndarray
  K: ndarray
  V: ndarray
  causal: bool
forbid: [torch.scaled_dot_product_attention, torch.nn.MultiheadAttention]
starter: |
  import numpy as np


  def attention(Q, K, V, causal=False):
      """Return (output, weights)."""
      ...
teaching:
  background: |
    Attention is a soft look-up: each query takes an average of the values, weighted by how well
    their keys match it. A dot product of $d$ independent terms of variance 1 has variance $d$, so
    dividing by $\sqrt{d}$ keeps the softmax from saturating as vectors grow. A causal mask stops a
    model that predicts the next token from reading it.
  approach: |
    One matrix product gives all the scores. Mask the scores, not the weights: a score of $-\infty$
    has the exponential 0, so the softmax shares everything among the remaining keys. Every query
    sees the first key, so each row's maximum is finite.
  steps: |
    1. Multiply `Q` by the transpose of `K`, and divide by $\sqrt{d}$.
    2. If `causal`, set the scores above the diagonal to $-\infty$.
    3. Subtract each row's maximum, take exponentials, and divide by the row's sum.
    4. Multiply the weights by `V`.
  pitfalls: |
    - $d$ is the length of a key. It is not the number of keys, or the length of a value.
    - A masked score of 0 still gets weight, since $e^0 = 1$.
    - Zeroing weights after the softmax leaves rows that add up to less than 1.
    - Take the maximum after masking. A huge hidden score can make all the others underflow.
    - Multiplying a mask by $-\infty$ gives NaN wherever the mask is 0.
  complexity: |
    Time is $O(nm(d + d_v))$, and the weights take $O(nm)$ memory. Both grow with the square of the
    sequence's length when $n = m$.
generate: {cases: 24, seed: 2}
examples:
  - input: {Q: [[1, 1, 0, 0]], K: [[1, 1, 0, 0], [0, 0, 1, 1]], V: [[10], [20]], causal: false}
    output: [[[12.6894]], [[0.7311, 0.2689]]]
    reasoning: |
      The dot products are 2 and 0, and $\sqrt{4} = 2$, so the scores are 1 and 0. Their softmax is
      $(0.731059, 0.268941)$, and the output is $7.31059 + 5.37882 = 12.6894$.
  - input: {Q: [[3], [0]], K: [[1], [5]], V: [[2, 0], [4, 6]], causal: true}
    output: [[[2.0, 0.0], [3.0, 3.0]], [[1.0, 0.0], [0.5, 0.5]]]
    reasoning: |
      The first query sees only the first key, so it takes that value whole, though the second key
      matches it better. The second query scores both keys 0, and averages the values.
hidden:
  - label: one key
    input: {Q: [[1.5, -2.0], [0.3, 0.1]], K: [[0.4, 0.9]], V: [[7, -1, 2]], causal: false}
    output: [[[7.0, -1.0, 2.0], [7.0, -1.0, 2.0]], [[1.0], [1.0]]]
  - label: equal scores under the mask
    input: {Q: [[0], [0], [0]], K: [[1], [2], [3]], V: [[3], [6], [-2]], causal: true}
    output: [[[3.0], [4.5], [2.3333333333]], [[1.0, 0.0, 0.0], [0.5, 0.5, 0.0], [0.3333333333, 0.3333333333, 0.3333333333]]]
  - label: square matrices of integers
    input: {Q: [[1, 2], [0, -1]], K: [[2, 1], [-1, 3]], V: [[1, 4], [-2, 3]], causal: false}
    output: [[[-1.009284648, 3.3302384507], [0.4132890475, 3.8044296825]], [[0.3302384507, 0.6697615493], [0.8044296825, 0.1955703175]]]
  - label: the mask with fewer queries than keys
    input: {Q: [[1, 0], [1, 2]], K: [[1, 1], [0, 2], [3, 1], [2, 2]], V: [[1], [2], [3], [4]], causal: true}
    output: [[[1.0], [1.6697615493]], [[1.0, 0.0, 0.0, 0.0], [0.3302384507, 0.6697615493, 0.0, 0.0]]]
  - label: the mask with more queries than keys
    input: {Q: [[1, 1], [0, 2], [3, 1], [2, -2]], K: [[1, 0], [1, 2]], V: [[5], [-1]], causal: true}
    output: [[[5.0], [-0.6651566848], [0.173421905], [4.6651566848]], [[1.0, 0.0], [0.0558072192, 0.9441927808], [0.1955703175, 0.8044296825], [0.9441927808, 0.0558072192]]]
  - label: scores that overflow and underflow
    input: {Q: [[50], [0.1], [-40]], K: [[30.0], [30.02]], V: [[1, 0], [3, -2]], causal: false}
    output: [[[2.4621171573, -1.4621171573], [2.0009999997, -1.0009999997], [1.6200510377, -0.6200510377]], [[0.2689414214, 0.7310585786], [0.4995000002, 0.5004999998], [0.6899744811, 0.3100255189]]]
  - label: a hidden key with a high score
    input: {Q: [[2], [2], [2]], K: [[0.5], [1.0], [900.0]], V: [[1], [2], [3]], causal: true}
    output: [[[1.0], [1.7310585786], [3.0]], [[1.0, 0.0, 0.0], [0.2689414214, 0.7310585786, 0.0], [0.0, 0.0, 1.0]]]
  - label: very low scores under the mask
    input: {Q: [[-1000], [-1000]], K: [[900.0], [900.001]], V: [[4], [8]], causal: true}
    output: [[[4.0], [5.0757656855]], [[1.0, 0.0], [0.7310585786, 0.2689414214]]]
  - label: causal is left out
    input: {Q: [[1, 2], [2, -1]], K: [[0, 1], [1, 1]], V: [[1], [5]], causal: false}
    script: attention(Q, K, V)
    output: [[[3.6790461973], [4.21771873]], [[0.3302384507, 0.6697615493], [0.1955703175, 0.8044296825]]]
  - label: a hidden key with a very high score
    input: {Q: [[200]], K: [[0], [200]], V: [[1], [5]], causal: true}
    output: [[[1.0]], [[1.0, 0.0]]]
  - label: a hidden key with the highest possible score
    input:
      Q: [[1000, 1000, 1000, 1000]]
      K: [[-1000, -1000, -1000, -1000], [1000, 1000, 1000, 1000]]
      V: [[2], [7]]
      causal: true
    output: [[[2.0]], [[1.0, 0.0]]]
  - label: only Q has fractions
    input: {Q: [[0.5, -0.75]], K: [[1, 2], [0, -1]], V: [[1], [4]], causal: false}
    output: [[[3.3253526464]], [[0.2248824512, 0.7751175488]]]
  - label: only V has fractions
    input: {Q: [[1, -1]], K: [[1, 2], [0, -1]], V: [[0.5], [1.75]], causal: false}
    output: [[[1.5055371031]], [[0.1955703175, 0.8044296825]]]
  - label: fractional inputs
    input:
      Q: [[-1.5, 1.0], [-0.1, -0.5]]
      K: [[-1.2, -0.0], [1.6, -0.4], [0.4, 1.1], [0.8, -0.9]]
      V: [[4.0], [-4.7], [-4.7], [0.4]]
      causal: false
    output: [[[1.3119607053], [-0.7503438476]], [[0.6662540485, 0.0257640435, 0.2657171073, 0.0422648007], [0.2671184624, 0.2524274037, 0.1616844223, 0.3187697116]]]
    generated: true
  - label: fractional inputs
    input:
      Q: [[1.3, 0.9], [0.7, -0.8]]
      K: [[0.4, 0.4], [0.3, -1.4]]
      V: [[3.6, 0.1, -1.3], [4.4, 0.0, 4.0]]
      causal: false
    output: [[[3.779905961, 0.0775117549, -0.1081230086], [4.1798940336, 0.0275132458, 2.5417979725]], [[0.7751175488, 0.2248824512], [0.275132458, 0.724867542]]]
    generated: true
  - label: integer inputs
    input:
      Q: [[-1, 0, 1, -2], [-2, 1, -1, -1]]
      K: [[2, 0, 1, 0], [1, -1, 1, 1], [0, 1, 1, -2], [1, 0, -1, -2]]
      V: [[4, -1, 3], [-1, 2, 1], [5, -4, -1], [-5, 0, -2]]
      causal: false
    output: [[[3.1104709073, -3.0614285689, -0.9720570395], [1.2345716364, -2.3815118261, -1.2551681991]], [[0.0382062084, 0.0231732368, 0.7673922085, 0.1712283464], [0.0181156175, 0.0181156175, 0.5999068609, 0.3638619041]]]
    generated: true
  - label: fractional inputs
    input:
      Q: [[-60, -1.4], [0, -0.4]]
      K: [[100, 1.2], [100, -1.1], [100, -0.9]]
      V: [[3.3], [3.1], [3.0]]
      causal: true
    output: [[[3.3], [3.1685736513]], [[1.0, 0.0, 0.0], [0.3428682567, 0.6571317433, 0.0]]]
    generated: true
  - label: fractional inputs
    input:
      Q: [[1.2, 1.8, 1.0, 1.7], [-1.9, -0.1, 1.8, 0.6], [1.6, -1.5, -0.1, -1.0], [0.2, 0.3, -1.9, -1.1]]
      K: [[-0.9, 1.7, 1.1, -1.4], [1.2, -1.4, 0.5, -1.5], [-2.0, 1.5, -1.2, -1.1]]
      V: [[-1.9, -3.0], [3.8, 1.3], [-3.2, 4.7]]
      causal: true
    output: [[[-1.9, -3.0], [-1.4302440867, -2.645622732], [3.6529348423, 1.255377009], [-1.9297146874, 3.297715601]], [[1.0, 0.0, 0.0], [0.9175866819, 0.0824133181, 0.0], [0.0164184008, 0.9759415602, 0.007640039], [0.111095811, 0.1608372512, 0.7280669378]]]
    generated: true
  - label: fractional inputs
    input:
      Q: [[0, -1.4, 0.3], [0, 0.9, -0.7], [-60, -0.0, -1.2], [0, 1.6, 0.2]]
      K: [[100, 0.3, 0.8], [100, 0.7, 0.4]]
      V: [[-0.5, -4.1], [-3.0, 1.3]]
      causal: true
    output: [[[-0.5, -4.1], [-1.9783479089, -0.9067685169], [-1.922105016, -1.0282531655], [-1.9503305256, -0.9672860648]], [[1.0, 0.0], [0.4086608365, 0.5913391635], [0.4311579936, 0.5688420064], [0.4198677898, 0.5801322102]]]
    generated: true
  - label: fractional inputs
    input:
      Q: [[60, 1.3, -1.6], [0, 1.6, -1.1], [-60, -0.3, -1.0]]
      K: [[100, -1.8, 0.3], [100, 0.5, 0.3]]
      V: [[0.6], [-3.7]]
      causal: true
    output: [[[0.6], [-3.2410865744], [-1.1273255775]], [[1.0, 0.0], [0.1067240525, 0.8932759475], [0.5982963773, 0.4017036227]]]
    generated: true
  - label: integer inputs
    input:
      Q: [[-1, -2, -1], [1, 0, 0]]
      K: [[-2, 0, 0], [0, 2, 0], [0, 1, 1]]
      V: [[2, 2], [-4, 3], [-1, 3]]
      causal: true
    output: [[[2.0, 2.0], [-2.5622106511, 2.7603684419]], [[1.0, 0.0, 0.0], [0.2396315581, 0.7603684419, 0.0]]]
    generated: true
  - label: fractional inputs, with large values
    input:
      Q: [[-1.4, 1.5, -2.0], [0.0, 1.6, -1.7], [0.2, 0.5, -1.8]]
      K: [[-0.5, 0.8, -0.2], [0.9, -1.4, -1.0], [-1.6, 0.0, 1.7], [0.4, 1.1, 1000]]
      V: [[-3.0, -2.8], [2.9, 3.9], [2.7, 4.1], [-1.0, -1.6]]
      causal: true
    output: [[[-3.0, -2.8], [-1.68308102, -1.3045157345], [0.5579585087, 1.2567947333]], [[1.0, 0.0, 0.0, 0.0], [0.7767933932, 0.2232066068, 0.0, 0.0], [0.3956545046, 0.5659459247, 0.0383995707, 0.0]]]
    generated: true
  - label: fractional inputs
    input:
      Q: [[0.3, -1.2, 1.3], [1.3, 0.6, -1.4], [0.1, -0.7, -1.0], [1.8, 2.0, -1.8]]
      K: [[1.4, 0.4, -0.5], [-0.9, 0.7, -0.2]]
      V: [[-0.4], [3.6]]
      causal: true
    output: [[[-0.4], [0.136558993], [1.1791431106], [-0.053509819]], [[1.0, 0.0], [0.8658602517, 0.1341397483], [0.6052142224, 0.3947857776], [0.9133774548, 0.0866225452]]]
    generated: true
  - label: fractional inputs
    input:
      Q: [[-60, 0.3, -1.3], [0, 0.5, 1.2], [0, -0.8, -1.6]]
      K: [[100, 0.8, -1.8], [100, 1.9, 0.6], [100, -1.4, -1.9], [100, -1.8, -1.2]]
      V: [[0.2], [1.4], [-0.0], [1.6]]
      causal: true
    output: [[[0.2], [1.2544572273], [0.0712401621]], [[1.0, 0.0, 0.0, 0.0], [0.1212856439, 0.8787143561, 0.0, 0.0], [0.2441770917, 0.0160033884, 0.7398195199, 0.0]]]
    generated: true
  - label: fractional inputs, with large values
    input:
      Q: [[0.7, -1.4, -2.0, -0.5], [-0.9, 1.2, 0.8, 0.4], [0.2, 0.6, -1.4, -0.2]]
      K: [[-1.4, 1.6, -1.8, 1.3], [-1.7, 0.7, -0.7, -0.4], [1.4, -1.9, -1.8, 1000]]
      V: [[4.5, -3.9], [-0.8, -3.6], [-1.9, 1.2]]
      causal: true
    output: [[[4.5, -3.9], [2.2510210605, -3.7726993053], [2.9680323639, -3.8132848508]], [[1.0, 0.0, 0.0], [0.575664351, 0.424335649, 0.0], [0.7109495026, 0.2890504974, 0.0]]]
    generated: true
  - label: fractional inputs
    input:
      Q: [[1.2, 1.6, 0.6, 0.7], [1.5, 0.6, -1.3, -1.7], [1.4, 1.0, -1.9, -1.5]]
      K: [[0.7, 2.0, 2.0, 1.3], [-1.7, 1.2, 1.6, -1.0], [-0.2, -0.3, -1.4, 1.5]]
      V: [[0.6, -0.7, -1.4], [-0.7, -1.9, -3.8], [3.2, 3.0, 4.9]]
      causal: false
    output: [[[0.6264082292, -0.6327505381, -1.3017779211], [1.4562278227, 0.7048217414, 0.8897178235], [2.0412328679, 1.4680177657, 2.2272556383]], [[0.9213771727, 0.0456438774, 0.0329789499], [0.240657716, 0.2866825937, 0.4726596902], [0.1756045956, 0.1800500471, 0.6443453574]]]
    generated: true
  - label: fractional inputs
    input:
      Q: [[0, -1.0, 0.9, -0.8], [0, -0.2, -0.1, 1.5]]
      K: [[100, 1.6, -0.9, 1.5], [100, 1.2, -0.6, 0.5], [100, -1.4, 0.7, -0.9], [100, -1.7, 0.4, -1.9]]
      V: [[4.0, -4.1], [1.4, 3.9], [0.8, 1.4], [-1.4, 3.6]]
      causal: false
    output: [[[-0.3906484474, 2.6561894306], [2.6228556958, -0.868481243]], [[0.0157361524, 0.0328174625, 0.3784033793, 0.5730430058], [0.5580127557, 0.2702592874, 0.1149367321, 0.0567912248]]]
    generated: true
  - label: 'fractions, under the mask'
    input:
      Q: [[-0.4, 0.9, 1.8, 1.1]]
      K: [[0.6, 0.2, -0.3, 0.8], [-0.4, -0.2, -0.1, -0.8], [-1.9, -0.5, 0.8, -0.5]]
      V: [[-0.8], [0.9], [1.0]]
      causal: true
    output: [[[-0.8]], [[1.0, 0.0, 0.0]]]
    generated: true
  - label: 'only V has fractions, under the mask'
    input: {Q: [[0]], K: [[-1]], V: [[-1.9]], causal: true}
    output: [[[-1.9]], [[1.0]]]
    generated: true
  - label: 'only Q has fractions, under the mask'
    input:
      Q: [[0.5, -1.7, -1.9, 1.3], [-1.0, -1.1, 2.0, -0.1]]
      K: [[1, 0, 1, -1], [1, 1, 0, 1], [1, -2, 1, 0]]
      V: [[1, 1], [-1, 0], [2, 0]]
      causal: true
    output: [[[1.0, 1.0], [0.6777821008, 0.8388910504]], [[1.0, 0.0, 0.0], [0.8388910504, 0.1611089496, 0.0]]]
    generated: true
  - label: 'integers, under the mask'
    input:
      Q: [[1], [1], [-1]]
      K: [[0], [0], [-1], [0]]
      V: [[0, -2, 1], [-1, 2, -1], [0, 1, 1], [0, 1, 2]]
      causal: true
    output: [[[0.0, -2.0, 1.0], [-0.5, 0.0, 0.0], [-0.2119415576, 0.5761168848, 0.5761168848]], [[1.0, 0.0, 0.0, 0.0], [0.5, 0.5, 0.0, 0.0], [0.2119415576, 0.2119415576, 0.5761168848, 0.0]]]
    generated: true
  - label: 'rows of scores far from zero'
    input:
      Q: [[-60, 1.9, 0.9], [-60, 1.1, -0.6], [-60, 1.6, -0.3]]
      K: [[100, 1.3, -1.4], [100, 1.7, 2.0]]
      V: [[-0.9], [-1.1]]
      causal: false
    output: [[[-1.0801480724], [-0.9568384601], [-0.9890741346]], [[0.0992596378, 0.9007403622], [0.7158076994, 0.2841923006], [0.5546293269, 0.4453706731]]]
    generated: true
  - label: 'integers, under the mask'
    input: {Q: [[2], [2], [1]], K: [[1]], V: [[1]], causal: true}
    output: [[[1.0], [1.0], [1.0]], [[1.0], [1.0], [1.0]]]
    generated: true
  - label: 'rows of scores far from zero, under the mask'
    input:
      Q: [[60, -1.0, -1.5, 1.5], [-60, -1.8, -0.9, 0.0]]
      K: [[100, -0.6, 1.3, 0.5], [100, 0.1, 1.7, 0.3], [100, 1.3, -1.1, -1.8]]
      V: [[1.2, 0.6, 0.9], [-1.9, 1.0, 0.4], [0.6, -0.7, 1.5]]
      causal: true
    output: [[[1.2, 0.6, 0.9], [0.2455394633, 0.7231561983, 0.7460547522]], [[1.0, 0.0, 0.0], [0.6921095043, 0.3078904957, 0.0]]]
    generated: true
  - label: 'rows of scores far from zero, under the mask'
    input:
      Q: [[-60, -1.8], [60, -1.2], [60, -0.3]]
      K: [[100, 0.4], [100, 1.4], [100, -1.5], [100, -1.3]]
      V: [[1.2, 1.8], [0.5, 1.6], [1.4, 1.5], [-1.3, 1.3]]
      causal: true
    output: [[[1.2, 1.8], [0.9901808062, 1.7400516589], [1.1192422177, 1.6152369226]], [[1.0, 0.0, 0.0, 0.0], [0.7002582946, 0.2997417054, 0.0, 0.0], [0.3025498084, 0.2447198007, 0.452730391, 0.0]]]
    generated: true
  - label: 'only V has fractions'
    input:
      Q: [[1, -2, -1], [0, 1, -2]]
      K: [[0, -1, 1], [1, -1, -2]]
      V: [[-0.1, 1.9, -0.4], [-0.9, -1.8, -0.1]]
      causal: false
    output: [[[-0.827722116, -1.4657147866, -0.1271042065], [-0.8757191277, -1.6877009658, -0.1091053271]], [[0.090347355, 0.909652645], [0.0303510903, 0.9696489097]]]
    generated: true
  - label: 'only Q has fractions, under the mask'
    input: {Q: [[-0.7], [-0.9], [-1.7]], K: [[1], [1], [0], [1]], V: [[1], [1], [-2], [-1]], causal: true}
    output: [[[1.0], [1.0], [-1.1972113683]], [[1.0, 0.0, 0.0, 0.0], [0.5, 0.5, 0.0, 0.0], [0.1337981053, 0.1337981053, 0.7324037894, 0.0]]]
    generated: true
