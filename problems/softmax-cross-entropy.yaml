title: Softmax cross-entropy and its gradient
difficulty: medium
topic: Neural Networks
collection: Neural Networks
order: 803
related: [stable-softmax, two-layer-backprop]
statement: |
  Row $i$ of `logits` holds the scores $z_{i,c}$ of one of $n$ examples for $k$ classes.
  `labels[i]` is its true class $y_i$, an integer from 0 to $k - 1$. The softmax of a row is

  $$p_{i,c} = \frac{e^{z_{i,c}}}{\sum_{j} e^{z_{i,j}}} ,$$

  and the loss is the mean over the examples, with the natural logarithm:

  $$L = -\frac{1}{n} \sum_{i} \ln p_{i,y_i} .$$

  Return the tuple `(loss, gradient)`. `loss` is the number $L$. `gradient` is an array or a list
  of lists with the shape of `logits`, and holds $\partial L / \partial z_{i,c}$. Rounding is
  optional.

  The scores can be large, and the true class's probability can be too small for a float. The loss
  must still be right: for the scores `[0, 2000]` and the label 0, it is 2000. So do not clip the
  probabilities, or add an epsilon to them.
constraints:
  - '`logits` is a NumPy array of shape $(n, k)$, with $n$ and $k$ from 1 to 50.'
  - Its entries are integers or floats from $-10^5$ to $10^5$.
  - '`labels` is a NumPy array of $n$ integers. Not every class need appear in it.'
function: softmax_cross_entropy
parameters:
  logits: ndarray
  labels: ndarray
forbid: [scipy.special.softmax, scipy.special.log_softmax, sklearn, torch]
starter: |
  import numpy as np


  def softmax_cross_entropy(logits, labels):
      """Return (the mean loss, its gradient with respect to the logits)."""
      ...
teaching:
  background: |
    Cross-entropy is the negative log-likelihood of the true classes. Libraries fuse it with the
    softmax for two reasons: the logarithm undoes an exponential that could underflow, and the
    gradient of the pair is simpler than that of either part.
  approach: |
    One example's loss is $\ln(\sum_j e^{z_j}) - z_y$. The derivative of the first term by $z_c$ is
    $p_c$. The second gives $-1$ at the true class and 0 elsewhere. The mean adds a factor $1/n$.
    Subtracting a row's maximum from it changes none of this, and keeps the sum between 1 and $k$.
  steps: |
    1. Subtract each row's maximum.
    2. Subtract the logarithm of the row's summed exponentials, to get log-probabilities.
    3. Average those of the true classes, and change the sign.
    4. Turn the log-probabilities into probabilities, subtract 1 at each true class, and divide by $n$.
  pitfalls: |
    - A stable softmax followed by a logarithm still gives infinity when the probability is 0.
    - An epsilon hides that infinity, but caps the loss of the worst predictions.
    - The $1/n$ of the mean belongs in the gradient too.
    - Each row of the gradient adds up to 0, which is a quick check.
  complexity: |
    Time and memory are $O(nk)$.
generate: {cases: 22, seed: 2}
examples:
  - input: {logits: [[0, 0], [0, 1]], labels: [0, 1]}
    output: [0.5032, [[-0.25, 0.25], [0.1345, -0.1345]]]
    reasoning: |
      The probabilities are $(0.5, 0.5)$ and $(0.2689, 0.7311)$. The losses are
      $-\ln 0.5 = 0.6931$ and $-\ln 0.7311 = 0.3133$, with mean 0.5032. Each row of the gradient is
      its probabilities, less 1 at the true class, divided by $n = 2$.
  - input: {logits: [[0, 2000]], labels: [0]}
    output: [2000.0, [[-1.0, 1.0]]]
    reasoning: |
      The true class has a probability of about $e^{-2000}$, so the loss is 2000. As floats the
      probabilities are $(0, 1)$, so the gradient is $(-1, 1)$.
hidden:
  - label: one class
    input: {logits: [[2.5], [-7.0]], labels: [0, 0]}
    output: [0.0, [[0.0], [0.0]]]
  - label: one example
    input: {logits: [[0.2, -1.3, 2.1, 0.7]], labels: [3]}
    output: [1.7573519119, [[0.1046271802, 0.0233454795, 0.6995262828, -0.8274989425]]]
  # Equal scores give ln k. The highest classes never appear as labels.
  - label: equal scores, and classes that never appear
    input: {logits: [[0, 0, 0, 0], [3, 3, 3, 3], [-1, -1, -1, -1]], labels: [1, 0, 1]}
    output: [1.3862943611, [[0.0833333333, -0.25, 0.0833333333, 0.0833333333], [-0.25, 0.0833333333, 0.0833333333, 0.0833333333], [0.0833333333, -0.25, 0.0833333333, 0.0833333333]]]
  - label: a square of integers
    input: {logits: [[1, 2, 4], [0, -1, 3], [2, 2, -2]], labels: [2, 2, 2]}
    output: [1.6459977483, [[0.0140033554, 0.0380650665, -0.0520684218], [0.0155375409, 0.0057159418, -0.0212534827], [0.1651542142, 0.1651542142, -0.3303084284]]]
  - label: sure and right
    input: {logits: [[900, 0, -900], [0, 50, 0]], labels: [0, 1]}
    output: [0.0, [[0.0, 0.0, 0.0], [0.0, 0.0, 0.0]]]
  - label: sure and wrong
    input: {logits: [[0.0, 60.5, 59.0], [1.0, 0.5, 0.0]], labels: [0, 2]}
    output: [31.1908414743, [[-0.5, 0.4087872381, 0.0912127619], [0.2532401955, 0.1535979429, -0.4068381384]]]
  - label: a probability too small for a float
    input: {logits: [[-100000, 100000], [1, 2], [4, 0]], labels: [0, 1, 1]}
    output: [66668.1104705385, [[-0.3333333333, 0.3333333333], [0.0896471405, -0.0896471405], [0.32733793, -0.32733793]]]
  - label: rows at very different scales
    input: {logits: [[90000.3, 90001.1], [0.4, -0.2], [-90000.7, -90002.9]], labels: [0, 0, 1]}
    output: [1.3045573121, [[-0.2299914937, 0.2299914937], [-0.1181145646, 0.1181145646], [0.3000831703, -0.3000831703]]]
  - label: fractional inputs
    input: {logits: [[1.57, -0.17, -0.72], [2.36, -0.66, 0.64], [1.33, -1.63, 2.67]], labels: [1, 0, 1]}
    output: [2.2442988281, [[0.2610720263, -0.2875098667, 0.0264378404], [-0.0618599295, 0.0132482329, 0.0486116967], [0.0684341508, -0.3297871497, 0.261352999]]]
    generated: true
  - label: integer inputs
    input: {logits: [[-1, -60], [2, 2], [0, 2]], labels: [1, 1, 1]}
    output: [19.9400250639, [[0.3333333333, -0.3333333333], [0.1666666667, -0.1666666667], [0.0397343073, -0.0397343073]]]
    generated: true
  - label: fractional inputs, with large values
    input: {logits: [[-900.16, -899.51, -899.37], [40000.3, 39998.15, 40001.3]], labels: [2, 1]}
    output: [2.1685276313, [[0.0976765245, 0.1871033706, -0.2847798951], [0.1303860527, -0.4848120905, 0.3544260378]]]
    generated: true
  - label: fractional inputs
    input:
      logits: [[-2.1, -2.6, -0.6], [0.1, -0.8, 1.7], [2.7, -2.8, 0.8], [-2.0, -1.3, 2.2]]
      labels: [1, 0, 0, 0]
    output: [2.1358646359, [[0.0410629069, -0.225094088, 0.1840311811], [-0.2106893644, 0.0159825117, 0.1947068527], [-0.0332975063, 0.0008856136, 0.0324118928], [-0.2464132037, 0.0072229207, 0.239190283]]]
    generated: true
  - label: fractional inputs
    input:
      logits: [[1.66, -1.51, -2.69, -2.06], [0.26, 0.44, -2.92, -1.7], [1.57, -60, 0.71, -0.33], [2.76, -60, -2.0, -1.12]]
      labels: [3, 3, 1, 1]
    output: [32.8586844721, [[0.2316650163, 0.0097307642, 0.0029900569, -0.2443858374], [0.1050569614, 0.1257760183, 0.0043688626, -0.2352018423], [0.158959191, -0.25, 0.0672655023, 0.0237753067], [0.2429032336, -0.25, 0.0020806142, 0.0050161522]]]
    generated: true
  - label: fractional inputs
    input: {logits: [[1.0, -0.2], [1.6, -1.4]], labels: [0, 1]}
    output: [1.6559349095, [[-0.1157376083, 0.1157376083], [0.4762870634, -0.4762870634]]]
    generated: true
  - label: integer inputs
    input:
      logits: [[2, -2, 0, 2], [0, -2, 0, -3], [0, -1, 3, -3], [-2, -2, -1, -60]]
      labels: [0, 3, 0, 3]
    output: [16.7921207408, [[-0.1339180494, 0.0021261151, 0.0157099837, 0.1160819506], [0.1144100694, 0.0154837192, 0.1144100694, -0.2443038581], [-0.2383738253, 0.0042770307, 0.2335179615, 0.0005788332], [0.0529853894, 0.0529853894, 0.1440292212, -0.25]]]
    generated: true
  - label: fractional inputs
    input: {logits: [[-2.7, -2.2, 1.9], [-2.8, -0.1, -0.7]], labels: [2, 2]}
    output: [0.5531204094, [[0.0048955756, 0.0080714396, -0.0129670151], [0.0207935642, 0.3094026572, -0.3301962215]]]
    generated: true
  - label: fractional inputs
    input:
      logits: [[2.2, -2.96, 0.02, 2.39, -2.52], [-1.98, 2.68, 2.71, -60, -1.99], [1.74, 2.32, 2.51, -1.77, -1.65]]
      labels: [1, 3, 3]
    output: [24.8425529972, [[0.1426361786, -0.3325143592, 0.016123812, 0.1724827416, 0.001271627], [0.001539793, 0.162657702, 0.1676113665, -0.3333333333, 0.0015244718], [0.066541432, 0.1188455548, 0.1437139394, -0.3313439498, 0.0022430236]]]
    generated: true
  - label: fractional inputs, with large values
    input: {logits: [[-0.2, -0.1], [0.1, -1.0], [-0.5, -2.2], [2.0, -1500]], labels: [0, 0, 0, 1]}
    output: [375.7998795036, [[-0.1312447969, 0.1312447969], [-0.0624349736, 0.0624349736], [-0.0386163163, 0.0386163163], [0.25, -0.25]]]
    generated: true
  - label: fractional inputs
    input:
      logits: [[1.82, -60, 0.68, -1.88, -0.32], [0.92, 0.69, -2.06, -60, 0.17], [-2.82, -0.22, -0.36, 2.05, 0.11]]
      labels: [1, 3, 4]
    output: [42.0655128052, [[0.2279673971, -0.3333333333, 0.0729083099, 0.005636158, 0.0268214683], [0.1438211769, 0.1142707578, 0.0073050851, -0.3333333333, 0.0679363135], [0.0019024019, 0.0256134404, 0.0222672554, 0.2479227563, -0.297705854]]]
    generated: true
  - label: fractional inputs, with large values
    input:
      logits: [[-900.7, -897.0, -900.1, -899.1, -900.2], [897.0, 900.7, 902.9, 899.2, 899.0], [900.1, 901.9, 901.1, 901.8, 897.5], [902.9, 899.5, 899.7, 901.0, 902.8]]
      labels: [1, 4, 0, 0]
    output: [1.9352302692, [[0.0050129156, -0.0472410774, 0.0091341277, 0.0248291335, 0.0082649006], [0.0005911579, 0.0239107443, 0.2157947905, 0.0053352082, -0.245631901], [-0.2336773605, 0.098746215, 0.0443695345, 0.0893492702, 0.0012123408], [-0.1325486848, 0.0039197345, 0.0047875745, 0.017567031, 0.1062743448]]]
    generated: true
  - label: 'ordinary scores'
    input:
      logits: [[-0.7, 2.2, -0.7, 1.1], [1.7, -2.1, -1.9, -1.2], [-0.4, -2.4, 3.0, 1.7], [-1.5, -2.6, 0.0, -1.4]]
      labels: [2, 1, 3, 0]
    output: [2.667745705, [[0.0095333273, 0.1732600761, -0.2404666727, 0.0576732693], [0.2263021555, -0.2449374461, 0.0061834173, 0.0124518733], [0.0063668954, 0.0008616656, 0.1907782897, -0.1980068506], [-0.2138714283, 0.0120261568, 0.1619170248, 0.0399282467]]]
    generated: true
  - label: 'sure and wrong'
    input: {logits: [[-2, -1500]], labels: [1]}
    output: [1498.0, [[1.0, -1.0]]]
    generated: true
  - label: 'scores that overflow or underflow'
    input:
      logits: [[902, 900, 900], [903, 900, 902], [-901, -898, -902], [902, 900, 901]]
      labels: [2, 2, 0, 2]
    output: [2.0155117128, [[0.1967465105, 0.0266267447, -0.2233732553], [0.1763461282, 0.0087797567, -0.1851258849], [-0.2383468444, 0.234059888, 0.0042869564], [0.1663102389, 0.0225076433, -0.1888178822]]]
    generated: true
  - label: 'ordinary scores'
    input: {logits: [[2.6, -1.4, -2.1, 1.9]], labels: [1]}
    output: [4.4213359768, [[0.6561696066, -0.9879818344, 0.0059680444, 0.3258441834]]]
    generated: true
  - label: 'rows at any scale'
    input:
      logits: [[899, 900, 902, 900, 901], [-2, -2, 3, 3, -2], [899, 901, 901, 900, 902]]
      labels: [2, 4, 3]
    output: [2.9599104968, [[0.0098296067, 0.0267196413, -0.1359004048, 0.0267196413, 0.0726315154], [0.0011117547, 0.0011117547, 0.1649990345, 0.1649990345, -0.3322215786], [0.0086396229, 0.0638386581, 0.0638386581, -0.3098484035, 0.1735314643]]]
    generated: true
  - label: 'ordinary scores'
    input: {logits: [[2.2]], labels: [0]}
    output: [0.0, [[0.0]]]
    generated: true
  - label: 'scores that overflow or underflow'
    input:
      logits: [[900.4, 901.8, 902.7, 899.2, 901.7], [-900.4, -900.6, -900.7, -899.1, -900.0], [900.1, 897.3, 902.0, 901.9, 900.9], [902.5, 898.8, 897.1, 900.3, 902.9]]
      labels: [1, 2, 0, 2]
    output: [3.2574958605, [[0.0131579825, -0.1966417499, 0.131240118, 0.0039631082, 0.0482805413], [0.032380608, 0.0265109996, -0.2260118556, 0.1188140572, 0.0483061908], [-0.2343963506, 0.0009488589, 0.104324353, 0.0943965782, 0.0347265604], [0.0949895677, 0.0023484771, -0.2495709719, 0.0105251441, 0.1417077831]]]
    generated: true
  - label: 'rows at any scale'
    input:
      logits: [[50002.2, 49999.6], [-89997.8, -89998.7], [50002.1, 50000.2], [1.3, 2.4]]
      labels: [0, 0, 1, 0]
    output: [0.9598801625, [[-0.0172846051, 0.0172846051], [-0.0722626243, 0.0722626243], [0.2174728814, -0.2174728814], [-0.1875650264, 0.1875650264]]]
    generated: true
  - label: 'sure and wrong'
    input: {logits: [[-1, -1500, -3], [-3, -2, 0], [-3, -2, 1]], labels: [1, 0, 0]}
    output: [502.1208859781, [[0.293599026, -0.3333333333, 0.0397343073], [-0.319329978, 0.0380650665, 0.2812649115], [-0.3276173915, 0.0155375409, 0.3120798506]]]
    generated: true
  - label: 'scores that overflow or underflow'
    input:
      logits: [[897.1, 897.1, 903.0, 900.6, 901.1], [901.1, 897.2, 898.3, 898.8, 902.7], [900.6, 899.8, 902.5, 899.2, 897.8], [-897.2, -897.1, -901.7, -902.8, -902.3]]
      labels: [4, 0, 2, 2]
    output: [2.3553061119, [[0.0005497513, 0.0005497513, 0.2006798291, 0.0182052634, -0.2199845951], [-0.209245841, 0.0008249421, 0.002478263, 0.0040859649, 0.2018566711], [0.0296116242, 0.0133053604, -0.052019806, 0.0073021366, 0.0018006847], [0.1175875996, 0.1299543954, -0.2486937198, 0.0004348229, 0.0007169018]]]
    generated: true
