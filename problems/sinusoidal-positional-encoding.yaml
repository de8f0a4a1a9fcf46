title: Sinusoidal positional encoding
difficulty: easy
topic: Positional Encodings
collection: Attention and Transformers
order: 1301
related: [rotary-position-embeddings, scaled-dot-product-attention]
statement: |
  Write `positional_encoding(positions, width, base)`, which gives each position a vector of $d$ =
  `width` numbers. The columns are counted from 0 and come in pairs. For position $p$, pair $i$ has
  the angle

  $$a_i = \frac{p}{\text{base}^{2i/d}} .$$

  Column $2i$ holds $\sin a_i$, and column $2i + 1$ holds $\cos a_i$. If $d$ is odd, the last
  column is a sine with no cosine beside it, and the formula still uses the odd $d$.

  Return an array or a list of lists of shape $(n, d)$, with a row for each entry of `positions`,
  in the order given.
constraints:
  - '`positions` is a NumPy array of 1 to 8 integers or floats from 0 to $10^6$. They may repeat.'
  - '`width` is from 1 to 16, and `base` is an integer or a float from 2 to $10^6$.'
function: positional_encoding
parameters: {positions: ndarray, width: int, base: float}
starter: |
  import numpy as np


  def positional_encoding(positions, width, base):
      """Return one row of `width` sines and cosines for each position."""
      ...
teaching:
  background: |
    Attention by itself ignores the order of its inputs, so a vector that depends on the position
    is added to each token. Each pair of columns is a clock hand with its own speed. Fast hands
    tell neighbours apart, and slow ones tell distant positions apart.
  approach: |
    Work out one divisor for each column. Broadcasting a column of positions against that row gives
    all the angles.
  steps: |
    1. Round each column's number down to an even one, which is $2i$.
    2. Divide each position by each column's power of `base`.
    3. Take sines in the even columns and cosines in the odd ones.
  pitfalls: |
    - Both columns of a pair share one angle.
    - Some models put all the sines first. Here they alternate with the cosines.
    - In float32, the angle of a large position is wrong in its second decimal.
  complexity: |
    Time and memory are $O(nd)$.
generate: {cases: 16}
examples:
  - input: {positions: [0, 1], width: 4, base: 100}
    output: [[0.0, 1.0, 0.0, 1.0], [0.8415, 0.5403, 0.0998, 0.995]]
    reasoning: |
      The divisors are 1 and $100^{2/4} = 10$. Position 0 has both angles 0. Position 1 has the
      angles 1 and 0.1.
hidden:
  - label: a width of one
    input: {positions: [3, 0], width: 1, base: 10000}
    output: [[0.1411200081], [0.0]]
  - label: an odd width
    input: {positions: [0, 1, 2], width: 5, base: 10000}
    output: [[0.0, 1.0, 0.0, 1.0, 0.0], [0.8414709848, 0.5403023059, 0.0251162229, 0.9996845379, 0.0006309573], [0.9092974268, -0.4161468365, 0.0502165994, 0.9987383507, 0.0012619144]]
  - label: the largest position and width
    input: {positions: [1000000, 999999.37], width: 16, base: 1000000}
    output: [[-0.3499935022, 0.9367521275, 0.9426358072, 0.3338229095, -0.4750750781, 0.8799452654, -0.0375891647, 0.9992932776, 0.8268795405, 0.5623790763, 0.9467026863, -0.3221087143, 0.2053781377, 0.9786826966, -0.6129367615, 0.7901319677], [-0.8346869829, 0.5507246504, 0.8994059108, 0.4371144102, -0.4925102198, 0.8703066605, -0.041129168, 0.9991538378, 0.8265250776, 0.5628998988, 0.9467387667, -0.3220026517, 0.20535864, 0.978686788, -0.6129395607, 0.7901297962]]
  - label: repeated positions out of order
    input: {positions: [7, 2, 7, 0, 1, 2, 5, 4], width: 2, base: 2}
    output: [[0.6569865987, 0.7539022543], [0.9092974268, -0.4161468365], [0.6569865987, 0.7539022543], [0.0, 1.0], [0.8414709848, 0.5403023059], [0.9092974268, -0.4161468365], [-0.9589242747, 0.2836621855], [-0.7568024953, -0.6536436209]]
  - label: 'integer positions and an even width'
    input: {positions: [5, 4], width: 2, base: 2.5}
    output: [[-0.9589242747, 0.2836621855], [-0.7568024953, -0.6536436209]]
    generated: true
  - label: 'integer positions and an even width'
    input: {positions: [418], width: 2, base: 100.0}
    output: [[-0.1673854194, -0.9858915363]]
    generated: true
  - label: 'integer positions and an odd width'
    input: {positions: [458, 237], width: 9, base: 500000.0}
    output: [[-0.6229650513, 0.7822496691, -0.3279291162, 0.9447023313, 0.974106267, 0.2260906467, 0.0726389372, 0.9973583031, 0.0039365271], [-0.9819578698, -0.1890998201, 0.2629789456, 0.9648015724, 0.6402477665, 0.7681684695, 0.0376125309, 0.9992923984, 0.0020370277]]
    generated: true
  - label: 'large integer positions and an odd width'
    input: {positions: [396058, 154972], width: 5, base: 10000.0}
    output: [[-0.5275844751, -0.8495025731, 0.7813156575, -0.6241360775, -0.9903428505], [-0.3671945464, -0.9301441636, -0.2834050125, -0.9590003122, -0.3814360739]]
    generated: true
  - label: 'large fractional positions and an even width'
    input: {positions: [652031.7, 530039.85, 840348.12], width: 6, base: 10000.0}
    output: [[0.4149908495, 0.9098255848, -0.9952262269, 0.0975948626, -0.4509213539, -0.8925636855], [0.2355026273, -0.9718737122, -0.4425327197, -0.8967523582, -0.9994657413, -0.0326838188], [-0.3518049422, -0.9360733319, -0.4880773807, 0.8728003612, 0.7942504645, 0.6075904868]]
    generated: true
  - label: 'integer positions and an even width'
    input: {positions: [0], width: 8, base: 500000.0}
    output: [[0.0, 1.0, 0.0, 1.0, 0.0, 1.0, 0.0, 1.0]]
    generated: true
  - label: 'large integer positions and an odd width'
    input: {positions: [48286, 821274, 94130], width: 3, base: 500000.0}
    output: [[-0.2754768163, 0.9613077154, 0.9821819085], [-0.9133762321, 0.4071165173, -0.999975682], [0.999546523, -0.0301122633, 0.693083006]]
    generated: true
  - label: 'integer positions and an even width'
    input: {positions: [2, 0], width: 6, base: 10000.0}
    output: [[0.9092974268, -0.4161468365, 0.0926985008, 0.9956942241, 0.004308856, 0.9999907168], [0.0, 1.0, 0.0, 1.0, 0.0, 1.0]]
    generated: true
  - label: 'integer positions and an even width'
    input: {positions: [2, 7, 3, 5], width: 6, base: 500000.0}
    output: [[0.9092974268, -0.4161468365, 0.0251957544, 0.9996825366, 0.0003174802, 0.9999999496], [0.6569865987, 0.7539022543, 0.0880801846, 0.9961133877, 0.0011111805, 0.9999993826], [0.1411200081, -0.9899924966, 0.0377886321, 0.9992857546, 0.0004762203, 0.9999998866], [-0.9589242747, 0.2836621855, 0.0629543941, 0.9980164048, 0.0007937004, 0.999999685]]
    generated: true
  - label: 'large integer positions and an odd width'
    input: {positions: [14832], width: 7, base: 2.5}
    output: [[-0.5150640764, -0.8571516769, -0.7493398468, 0.662185619, 0.6793113347, -0.7338501963, 0.9719465683]]
    generated: true
  - label: 'integer positions and an odd width'
    input: {positions: [254, 294, 92, 256], width: 9, base: 500000.0}
    output: [[0.4519988981, -0.8920184954, 0.9270931094, 0.3748311173, 0.6777220092, 0.7353182156, 0.0403090629, 0.9991872595, 0.0021831434], [-0.9661099893, 0.2581307588, -0.209250408, -0.9778620898, 0.7591000657, 0.6509739552, 0.0466526513, 0.9989111723, 0.0025269448], [-0.7794660696, -0.6264444479, -0.9640383868, 0.2657630312, 0.2664610429, 0.9638456892, 0.0146035706, 0.9998933622, 0.0007907454], [-0.9992080341, -0.0397907599, 0.9621739753, 0.2724357562, 0.6820218481, 0.731331798, 0.040626283, 0.9991744118, 0.0022003334]]
    generated: true
  - label: 'large fractional positions and an odd width'
    input: {positions: [666410.47, 142600.35, 10860.44, 374754.49], width: 5, base: 100.0}
    output: [[-0.1280050951, -0.9917735102, -0.9860027386, 0.1667291202, 0.8764869201], [-0.3125353384, -0.9499061334, 0.0148452869, 0.9998898027, 0.5168932968], [0.045787446, -0.9989512049, -0.3231269695, 0.9463556211, 0.4939632921], [0.1844758974, 0.982837038, -0.3585407511, 0.9335140759, 0.9304340927]]
    generated: true
  - label: 'large fractional positions and an odd width'
    input: {positions: [802004.66, 889997.76, 652009.73], width: 5, base: 10000.0}
    output: [[0.0378266495, 0.9992843162, 0.9998612832, 0.0166557598, -0.2321751113], [-0.2659615681, -0.9639836328, 0.1589738858, 0.9872827881, 0.713486573], [-0.4341381286, -0.9008463162, -0.5822039643, -0.8130427689, 0.1576493724]]
    generated: true
  - label: 'integer positions and an odd width'
    input: {positions: [368], width: 9, base: 100.0}
    output: [[-0.420194391, -0.9074341154, 0.3007236894, 0.9537113099, -0.3941454721, -0.9190480656, -0.9805184326, -0.1964270941, -0.1440722035]]
    generated: true
  - label: 'large fractional positions and an odd width'
    input: {positions: [36176.44, 913013.85], width: 1, base: 10000.0}
    output: [[-0.8417917292], [-0.8681294381]]
    generated: true
  - label: 'integer positions and an even width'
    input: {positions: [208, 223, 205], width: 8, base: 100.0}
    output: [[0.6090679302, 0.7931180596, 0.1967778196, -0.9804481066, 0.9287952341, -0.3705933258, 0.2901199976, 0.9569902753], [0.0530534853, -0.9985916722, 0.9860807488, 0.1662671251, -0.3039646088, -0.9526833244, 0.695196964, 0.7188192966], [-0.7148975078, -0.6992292567, 0.9114330569, -0.4114483962, 0.9968297943, -0.0795635673, 0.1981634882, 0.9801689813]]
    generated: true
