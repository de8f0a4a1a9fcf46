title: A softmax that does not overflow
difficulty: easy
topic: Neural Networks
collection: Neural Networks
order: 801
related: [softmax-cross-entropy, scaled-dot-product-attention]
statement: |
  Each row of `logits` holds one example's scores for $k$ classes. Turn each row $z$ into
  probabilities with the softmax:

  $$p_j = \frac{e^{z_j}}{\sum_{c=1}^{k} e^{z_c}} .$$

  The scores can be as large as $10^6$ or as low as $-10^6$. A float overflows at about $e^{710}$,
  and $e^{-746}$ is zero, so the formula cannot be run as written. Your answer must be right for
  every row, even where one matrix has rows at very different scales, or one row spans the whole
  range. A probability that is too small for a float is 0.

  Return an array or a list of lists with the shape of `logits`. Rounding is optional.
constraints:
  - '`logits` is a NumPy array of shape $(n, k)$, with $n$ and $k$ from 1 to 50.'
  - Its entries are integers or floats from $-10^6$ to $10^6$.
function: stable_softmax
parameters:
  logits: ndarray
forbid:
  - scipy.special.softmax
  - scipy.special.log_softmax
  - sklearn
  - torch.softmax
  - torch.log_softmax
  - torch.nn.Softmax
  - torch.nn.LogSoftmax
starter: |
  import numpy as np


  def stable_softmax(logits):
      """Return the softmax of each row."""
      ...
teaching:
  background: |
    The softmax turns any scores into positive numbers that add up to 1, in the same order. Only
    the differences within a row matter: adding $c$ to each score multiplies the top and the bottom
    of the fraction by $e^c$.
  approach: |
    Use that freedom to move each row's largest score to 0. Then no exponential is above 1, so none
    overflows. One of them is exactly 1, so the sum cannot be zero. Those that underflow were too
    small to matter.
  steps: |
    1. Find the largest score of each row, and subtract it from that row.
    2. Take the exponentials.
    3. Divide each row by its sum.
  pitfalls: |
    - One maximum for the whole matrix turns a much lower row into $0 / 0$.
    - Subtracting the mean or the minimum still overflows on a wide row.
    - Clipping or dividing the scores changes their differences, and so the answer.
    - A reduction drops its axis unless you pass `keepdims=True`. On a square matrix the result
      then broadcasts the wrong way without an error.
  complexity: |
    Time and memory are $O(nk)$.
generate: {cases: 22, seed: 2}
examples:
  - input: {logits: [[0, 1, 2], [5, 5, 5]]}
    output: [[0.09, 0.2447, 0.6652], [0.3333, 0.3333, 0.3333]]
    reasoning: |
      The first row's exponentials are 1, 2.7183 and 7.3891, and each is divided by their sum,
      11.1073. Equal scores share the probability equally.
  - input: {logits: [[1000, 1001], [-1000, -999]]}
    output: [[0.2689, 0.7311], [0.2689, 0.7311]]
    reasoning: |
      In each row the second score is 1 above the first, so it is $e$ times as likely. The
      probabilities are $1 / (1 + e)$ and $e / (1 + e)$.
hidden:
  - label: one class
    input: {logits: [[-3.5], [0.0], [900.0]]}
    output: [[1.0], [1.0], [1.0]]
  - label: one ordinary row
    input: {logits: [[0.5, -1.2, 2.0, 0.1]]}
    output: [[0.1578608556, 0.0288385774, 0.707483271, 0.105817296]]
  - label: all zeros
    input: {logits: [[0, 0, 0], [0, 0, 0]]}
    output: [[0.3333333333, 0.3333333333, 0.3333333333], [0.3333333333, 0.3333333333, 0.3333333333]]
  - label: a square of integers
    input: {logits: [[1, 2, 4], [0, -1, 3], [2, 2, -2]]}
    output: [[0.0420100661, 0.1141951994, 0.8437947345], [0.0466126226, 0.0171478255, 0.9362395519], [0.4954626426, 0.4954626426, 0.0090747148]]
  - label: scores that overflow
    input: {logits: [[800.5, 799.0, 802.25]]}
    output: [[0.1433130249, 0.0319774582, 0.8247095168]]
  - label: scores that underflow
    input: {logits: [[-800.5, -799.0, -802.25]]}
    output: [[0.1768201821, 0.7924530776, 0.0307267403]]
  - label: finite exponentials whose sum overflows
    input: {logits: [[709.5, 709.0, 709.25]]}
    output: [[0.4192289516, 0.2542752126, 0.3264958358]]
  - label: rows at very different scales
    input: {logits: [[999999.13, 999998.71], [0.3, -0.4], [-999999.27, -999997.61]]}
    output: [[0.6034832499, 0.3965167501], [0.6681877722, 0.3318122278], [0.1597619969, 0.8402380031]]
  - label: rows that span the whole range
    input: {logits: [[-1000000, 999999, 1000000], [7, -1000000, 7]]}
    output: [[0.0, 0.2689414214, 0.7310585786], [0.5, 0.0, 0.5]]
  - label: fractional inputs
    input: {logits: [[-0.03, -0.3, 0.91], [-0.07, 2.36, -0.66], [1.17, -1.4, 1.81]]}
    output: [[0.2313015314, 0.1765708461, 0.5921276225], [0.0774400826, 0.8796327667, 0.0429271507], [0.3363587203, 0.0257433981, 0.6378978816]]
    generated: true
  - label: integer inputs, with large values
    input: {logits: [[1, 1], [1, -8000], [2, 2]]}
    output: [[0.5, 0.5], [1.0, 0.0], [0.5, 0.5]]
    generated: true
  - label: fractional inputs, with large values
    input: {logits: [[-897.5, -900.16, -899.51], [49998.56, 49998.41, 50002.97]]}
    output: [[0.8306083176, 0.0580995748, 0.1112921076], [0.0118863421, 0.0102306695, 0.9778829884]]
    generated: true
  - label: fractional inputs, with large values
    input: {logits: [[-2.1, -2.6, -0.6], [-8000, 0.2, -1.3], [-1.7, 2.6, 2.0], [-1.8, -1.1, 0.8]]}
    output: [[0.1642516276, 0.0996236481, 0.7361247243], [0.0, 0.8175744762, 0.1824255238], [0.0086845437, 0.6400490758, 0.3512663805], [0.0606888522, 0.1222123404, 0.8170988074]]
    generated: true
  - label: fractional inputs, with large values
    input: {logits: [[901.66, 898.49, 897.31, 897.94]]}
    output: [[0.9266600652, 0.0389230568, 0.0119602278, 0.0224566502]]
    generated: true
  - label: fractional inputs
    input: {logits: [[-2.1, 0.5]]}
    output: [[0.0691384203, 0.9308615797]]
    generated: true
  - label: integer inputs, with large values
    input: {logits: [[-8000, -2, 0, 2]]}
    output: [[0.0, 0.01587624, 0.1173104278, 0.8668133322]]
    generated: true
  - label: fractional inputs
    input: {logits: [[1.2, -2.5, -1.5], [-0.6, -2.8, -0.1]]}
    output: [[0.9158104273, 0.0226420633, 0.0615475093], [0.3623812819, 0.0401529906, 0.5974657275]]
    generated: true
  - label: fractional inputs, with large values
    input:
      logits: [[-1.88, 1.06, -0.97, -0.22, 0.63], [-898.8, -898.63, -901.98, -897.32, -897.29], [-1.57, -2.33, 0.04, 2.54, 0.54]]
    output: [[0.0250222637, 0.4733172948, 0.0621633736, 0.1315998629, 0.307897205], [0.089713721, 0.1063381087, 0.0037308039, 0.3941075031, 0.4061098634], [0.0132160739, 0.0061807141, 0.0661175229, 0.8054763229, 0.1090093663]]
    generated: true
  - label: fractional inputs
    input: {logits: [[-0.2, -0.1]]}
    output: [[0.4750208125, 0.5249791875]]
    generated: true
  - label: fractional inputs, with large values
    input:
      logits: [[-897.87, -901.86, -898.18, -8900, -899.32], [897.85, 900.23, 902.34, 900.81, 900.57], [900.92, -7100, 897.94, 897.09, 900.17], [0.6, 1.67, -8000, 0.55, -1.83]]
    output: [[0.5033936387, 0.0093126384, 0.3692125321, 0.0, 0.1180811908], [0.0073852711, 0.0797971373, 0.658186042, 0.1425207538, 0.1121107957], [0.6473040747, 0.0, 0.0328784083, 0.0140527227, 0.3057647943], [0.2018307764, 0.588413308, 0.0, 0.1919873733, 0.0177685423]]
    generated: true
  - label: fractional inputs, with large values
    input:
      logits: [[899.3, 903.0, 899.9, 900.9, 899.8], [900.3, 901.0, 897.9, 899.6, 898.0], [0.5, -1.8, 0.1, 1.9, 1.1]]
    output: [[0.0200516624, 0.8110356906, 0.036536511, 0.0993165339, 0.0330596023], [0.2701742629, 0.5440641534, 0.0245096562, 0.1341645684, 0.0270873592], [0.1307548878, 0.0131093339, 0.0876476224, 0.5302372166, 0.2382509393]]
    generated: true
  - label: 'ordinary scores'
    input:
      logits: [[1.4, 2.7, 1.7, 0.9], [0.3, -2.3, -0.7, 2.2], [-1.2, -2.9, -0.8, 1.1], [-1.9, -1.2, 1.3, 1.4]]
    output: [[0.150927765, 0.5537987452, 0.2037311729, 0.0915423169], [0.1230307777, 0.0091379361, 0.0452604937, 0.8225707925], [0.0790595664, 0.0144428802, 0.1179430137, 0.7885545397], [0.0182952749, 0.0368421593, 0.4488293837, 0.4960331821]]
    generated: true
  - label: 'a row with one very low score'
    input: {logits: [[0, -2, -8000, 0, 1]]}
    output: [[0.2060319092, 0.0278833868, 0.0, 0.2060319092, 0.5600527948]]
    generated: true
  - label: 'scores that overflow or underflow'
    input: {logits: [[901, 902, 900], [898, 901, 900], [-901, -898, -902], [902, 900, 901]]}
    output: [[0.2447284711, 0.6652409558, 0.0900305732], [0.035119027, 0.7053845127, 0.2594964603], [0.0466126226, 0.9362395519, 0.0171478255], [0.6652409558, 0.0900305732, 0.2447284711]]
    generated: true
  - label: 'ordinary scores'
    input: {logits: [[0.1, 2.6, -1.4, -2.1]]}
    output: [[0.0739840477, 0.9013102138, 0.0165080724, 0.0081976661]]
    generated: true
  - label: 'rows at any scale'
    input:
      logits: [[-897, -899, -898, -898, -901], [50000, 50002, 50003, 49999, 49998], [898, 898, 901, 899, 898]]
    output: [[0.5292658044, 0.0716283375, 0.1947060084, 0.1947060084, 0.0096938413], [0.0345091668, 0.2549901692, 0.6931351432, 0.012695213, 0.0046703079], [0.0387539538, 0.0387539538, 0.7783939702, 0.1053441684, 0.0387539538]]
    generated: true
  - label: 'ordinary scores'
    input: {logits: [[2.5]]}
    output: [[1.0]]
    generated: true
  - label: 'scores that overflow or underflow'
    input:
      logits: [[902.6, 902.8, 898.9, 901.3, 900.4], [-897.3, -900.8, -898.3, -900.0, -897.1], [-900.4, -900.6, -900.7, -899.1, -900.0], [900.1, 897.3, 902.0, 901.9, 900.9]]
    output: [[0.3803060438, 0.4645068508, 0.0094025065, 0.103645488, 0.0421391108], [0.3722058836, 0.0112396438, 0.1369268925, 0.0250142873, 0.4546132929], [0.1295224321, 0.1060439984, 0.0959525777, 0.4752562286, 0.1932247632], [0.0624145977, 0.0037954356, 0.417297412, 0.3775863129, 0.1389062418]]
    generated: true
  - label: 'rows at any scale'
    input: {logits: [[-2.7, 2.9], [899.4, 901.6], [-989997.8, -989998.7], [50002.1, 50000.2]]}
    output: [[0.0036842399, 0.9963157601], [0.0997504891, 0.9002495109], [0.7109495026, 0.2890504974], [0.8698915256, 0.1301084744]]
    generated: true
  - label: 'a row with one very low score'
    input: {logits: [[-8000, -3, -2, -1, 1], [1, -3, -2, 0, 1]]}
    output: [[0.0, 0.0152194289, 0.0413706969, 0.1124572137, 0.8309526605], [0.4105120395, 0.0075187903, 0.020438191, 0.1510189397, 0.4105120395]]
    generated: true
  - label: 'scores that overflow or underflow'
    input:
      logits: [[898.9, 898.7, 897.5, 901.7, 901.3], [901.9, 901.1, 897.2, 898.3, 898.8], [-897.8, -899.1, -901.6, -902.8, -902.7], [-901.9, -897.9, -897.2, -897.1, -901.7]]
    output: [[0.0338602543, 0.0277224315, 0.0083498359, 0.5568199223, 0.3732475559], [0.6532544103, 0.2935261275, 0.0059415299, 0.0178493422, 0.0294285901], [0.7638911145, 0.2081846151, 0.0170888338, 0.0051470578, 0.0056883786], [0.0034688841, 0.1893946551, 0.3813939995, 0.4215055566, 0.0042369046]]
    generated: true
