title: A small GPT with four planted bugs
difficulty: hard
topic: Debugging
collection: Find the Bug
order: 3010
related: [tiny-gpt, multi-head-attention, pre-norm-decoder-block]
statement: |
  > I rewrote our GPT from memory. The old checkpoint loads without complaint, but the logits are
  > not the old model's. When I train it from scratch, the loss drops to nearly zero at once, and the
  > samples are gibberish.

  The starter has four bugs. Fix them, so that `GPT` is this model:

  - A token's input is its own embedding plus that of its position, counted from 0.
  - Each block adds the attention of `norm1(x)` to `x`, and then adds the MLP of `norm2(x)` to `x`.
  - Attention is causal: a token sees itself and those before it. `qkv` gives the queries, keys and
    values, in that order. Each is cut into `heads` consecutive slices of its channels, one for each
    head. A head divides its scores by the square root of its own width. The heads' results are
    joined in order, and go through `out`.
  - The logits are the final `norm` of `x`, times the transposed token embeddings.

  Keep the parameters' names and shapes, as the judge loads a checkpoint into them.
constraints:
  - '`tokens` has the shape (batch, length), with a batch of 1 or 2 and a length of 1 to 4.'
  - There are 3 token ids, 1 or 2 blocks, and 1 to 3 heads, each with a width of 2 to 4.
  - The script converts the model to float64.
function: GPT
parameters: {tokens: tensor, width: int, heads: int, depth: int, checkpoint: int}
script: |
  model, rng = GPT(3, 4, width, heads, depth).double(), np.random.RandomState(checkpoint)
  for name, parameter in sorted(model.named_parameters()):
      parameter.data.copy_(torch.tensor(rng.uniform(-1, 1, parameter.shape)))
  model(tokens)
starter: |
  import torch
  from torch import nn


  class Attention(nn.Module):
      def __init__(self, width, heads):
          super().__init__()
          self.heads = heads
          self.qkv = nn.Linear(width, 3 * width)
          self.out = nn.Linear(width, width)

      def split(self, x):
          batch, length, _ = x.shape
          return x.reshape(batch, self.heads, length, -1)

      def forward(self, x):
          batch, length, width = x.shape
          q, k, v = map(self.split, self.qkv(x).chunk(3, dim=-1))
          scores = q @ k.transpose(-2, -1)
          scores = scores / width**0.5
          visible = torch.ones(length, length).tril(1).bool()
          weights = scores.masked_fill(~visible, float("-inf")).softmax(dim=-1)
          return self.out((weights @ v).transpose(1, 2).reshape(batch, length, width))


  class Block(nn.Module):
      def __init__(self, width, heads):
          super().__init__()
          self.norm1, self.norm2 = nn.LayerNorm(width), nn.LayerNorm(width)
          self.attention = Attention(width, heads)
          self.mlp = nn.Sequential(nn.Linear(width, 4 * width), nn.GELU(), nn.Linear(4 * width, width))

      def forward(self, x):
          x = x + self.attention(self.norm1(x))
          x = self.norm2(x)
          return x + self.mlp(x)


  class GPT(nn.Module):
      def __init__(self, vocabulary, context, width, heads, depth):
          super().__init__()
          self.tokens = nn.Embedding(vocabulary, width)
          self.positions = nn.Embedding(context, width)
          self.blocks = nn.Sequential(*(Block(width, heads) for _ in range(depth)))
          self.norm = nn.LayerNorm(width)

      def forward(self, tokens):
          x = self.tokens(tokens) + self.positions(torch.arange(tokens.shape[1]))
          return self.norm(self.blocks(x)) @ self.tokens.weight.T
all_or_nothing: true
bugs:
  - code: |
      tril(1)
    fix: |
      tril()
    hint: |
      Each token can see the one just after it, which is the very token that it should predict.
  - code: |
      x.reshape(batch, self.heads, length, -1)
    fix: |
      x.reshape(batch, length, self.heads, -1).transpose(1, 2)
    hint: |
      With several heads, a head gets pieces of different tokens in place of its own channels of
      each token.
  - code: |
      x = self.norm2(x)
      return x + self.mlp(x)
    fix: |
      return x + self.mlp(self.norm2(x))
    hint: |
      Even a single token comes out wrong. What is the MLP's result added to?
  - code: |
      scores / width**0.5
    fix: |
      scores / q.shape[-1] ** 0.5
    hint: |
      With several heads, your attention is too flat. Whose width scales the scores?
teaching:
  background: |
    Most mistakes in a transformer keep every shape right, and many still let it train. Properties
    find them sooner than a loss curve does.
  approach: |
    Simplify until things vanish. One token makes the scores irrelevant, and one head makes the
    split irrelevant. To test causality, change the last token and watch the earlier logits.
  pitfalls: |
    - `reshape` keeps the order of the numbers, so it can never swap two axes.
    - A loss that is too good usually means that the targets are visible.
generate: {cases: 18}
examples:
  - input: {tokens: [[0, 1, 2], [0, 1, 0]], width: 4, heads: 2, depth: 1, checkpoint: 0}
    output: [[[0.332549, 0.186492, 1.307204], [0.54466, -0.021105, 0.995521], [0.706217, 0.053495, 0.811999]], [[0.332549, 0.186492, 1.307204], [0.54466, -0.021105, 0.995521], [0.396561, 0.170434, 1.259978]]]
    reasoning: The two sequences differ only in their last token, so their first two rows of logits are equal.
hidden:
  - label: one token
    input: {tokens: [[2]], width: 4, heads: 2, depth: 2, checkpoint: 1}
    output: [[[-0.025331, 0.600171, -0.055173]]]
  - label: as many heads as tokens and channels in a head
    input: {tokens: [[1, 0, 2]], width: 9, heads: 3, depth: 1, checkpoint: 2}
    output: [[[-0.335833, 1.054461, -1.357635], [0.508619, -0.433655, -0.794886], [-0.013489, 1.221013, -1.10884]]]
  - label: 'one head'
    input: {tokens: [[1, 0, 1, 1]], width: 4, heads: 1, depth: 2, checkpoint: 26}
    output: [[[-0.62906, 2.811768, 0.275124], [-0.691399, 2.348019, 0.148056], [-0.628328, 3.064257, 0.416558], [-0.792044, 3.129952, 0.3074]]]
    generated: true
  - label: 'one head'
    input: {tokens: [[1, 0]], width: 4, heads: 1, depth: 2, checkpoint: 77}
    output: [[[0.580254, -1.310173, -1.54352], [0.408771, -1.006841, -1.845338]]]
    generated: true
  - label: 'several heads'
    input: {tokens: [[0, 1, 2, 1]], width: 12, heads: 3, depth: 1, checkpoint: 77}
    output: [[[-1.556501, 0.908944, -0.698711], [0.110205, -2.034433, -0.995606], [-0.100616, -1.619157, -1.019854], [-0.279439, -1.416086, -1.119844]]]
    generated: true
  - label: 'one head'
    input: {tokens: [[2, 1, 1]], width: 3, heads: 1, depth: 1, checkpoint: 8}
    output: [[[0.791954, 0.586995, -1.052098], [0.822142, -0.006712, -0.881596], [0.822007, -0.02227, -0.875165]]]
    generated: true
  - label: 'several heads'
    input: {tokens: [[2, 2, 2, 2], [0, 1, 0, 2]], width: 4, heads: 2, depth: 1, checkpoint: 14}
    output: [[[0.034211, -0.291172, 0.598561], [0.047878, -0.285291, 0.635782], [0.020232, -0.36831, 0.532844], [0.096073, -0.286489, 0.724451]], [[0.03111, -0.253947, 0.594046], [0.036076, -0.19418, 0.602928], [0.015462, -0.343337, 0.528122], [0.093671, -0.295609, 0.718096]]]
    generated: true
  - label: 'several heads'
    input: {tokens: [[0, 0, 0]], width: 8, heads: 2, depth: 2, checkpoint: 97}
    output: [[[0.737299, 0.24632, 0.055112], [0.404944, -0.168157, -0.357188], [0.77656, 0.207772, -0.034035]]]
    generated: true
  - label: 'several heads'
    input: {tokens: [[2, 0], [0, 2]], width: 4, heads: 2, depth: 2, checkpoint: 74}
    output: [[[-2.641441, -0.884029, 0.762572], [-2.566161, -0.903323, 0.799045]], [[-2.647244, -0.958481, 0.82793], [-2.66061, -0.810999, 0.686461]]]
    generated: true
  - label: 'several heads'
    input: {tokens: [[0, 0, 2]], width: 4, heads: 2, depth: 1, checkpoint: 17}
    output: [[[-0.421565, 0.113838, -0.202669], [-0.34356, 0.366525, -0.228438], [-0.375591, 0.261271, -0.215374]]]
    generated: true
  - label: 'several heads'
    input: {tokens: [[1, 0, 0, 2], [0, 1, 2, 1]], width: 8, heads: 2, depth: 1, checkpoint: 42}
    output: [[[-1.508061, 1.583232, -2.139607], [-2.735642, 3.197044, -0.906436], [-2.926716, 3.10836, -0.709135], [-2.409966, 2.401682, 0.475424]], [[-2.850576, 2.859837, -1.261057], [-1.777571, 2.45699, -2.042583], [-1.953324, 2.415493, -1.062314], [-2.170727, 2.589317, -1.833783]]]
    generated: true
  - label: 'several heads'
    input: {tokens: [[2, 0, 0]], width: 6, heads: 2, depth: 2, checkpoint: 35}
    output: [[[-0.651911, -0.43608, -0.133519], [-0.401893, -0.75169, -0.42757], [-0.208882, -0.834597, -0.359936]]]
    generated: true
  - label: 'several heads'
    input: {tokens: [[1, 2, 2, 0], [0, 2, 1, 2]], width: 8, heads: 2, depth: 1, checkpoint: 12}
    output: [[[1.068276, 1.490323, 0.547167], [-0.150913, 1.58406, 0.708052], [0.239001, 1.805575, 1.081934], [0.229854, 1.848168, 0.853946]], [[0.95133, 1.311509, 1.164403], [-0.380051, 1.382593, 0.979736], [-0.696573, 2.0164, 1.053848], [-0.086522, 1.617304, 1.034628]]]
    generated: true
  - label: 'several heads'
    input: {tokens: [[2, 2, 1], [0, 1, 0]], width: 9, heads: 3, depth: 2, checkpoint: 35}
    output: [[[-0.411774, 0.452108, -0.233991], [-0.182058, 0.159393, -0.375398], [-0.081309, 0.065453, -0.467821]], [[-0.351563, 0.417857, -0.371162], [-0.209339, 0.304268, -0.325001], [0.038482, -0.284011, -0.533351]]]
    generated: true
  - label: 'several heads'
    input: {tokens: [[2, 0, 2], [0, 2, 0]], width: 6, heads: 3, depth: 1, checkpoint: 16}
    output: [[[0.302815, 0.868594, 1.20786], [1.759588, -0.454548, 1.307014], [1.101207, 0.343456, 1.204332]], [[1.01042, 0.30057, 2.001313], [1.671152, 0.040293, 2.241375], [1.512555, 0.16794, 1.497874]]]
    generated: true
  - label: 'several heads'
    input: {tokens: [[2, 2, 0, 1]], width: 12, heads: 3, depth: 2, checkpoint: 37}
    output: [[[0.450773, -1.683919, -0.090795], [0.590826, -1.686777, -0.245288], [0.786727, -1.991689, -0.385566], [1.174732, -1.587728, -0.602489]]]
    generated: true
  - label: 'several heads'
    input: {tokens: [[2, 0]], width: 6, heads: 3, depth: 1, checkpoint: 2}
    output: [[[0.031751, -1.078461, 0.644579], [-0.236225, -1.906632, 0.850375]]]
    generated: true
  - label: 'several heads'
    input: {tokens: [[1, 1, 0], [1, 0, 1]], width: 8, heads: 2, depth: 2, checkpoint: 30}
    output: [[[1.041728, 0.361642, -0.291764], [1.008021, 0.232017, -0.288184], [0.923118, 0.168761, -0.167798]], [[1.041728, 0.361642, -0.291764], [1.002201, 0.088586, -0.143222], [0.902876, 0.39313, -0.192732]]]
    generated: true
  - label: 'several heads'
    input: {tokens: [[1, 0, 2], [2, 2, 2]], width: 6, heads: 2, depth: 1, checkpoint: 3}
    output: [[[-0.924337, 0.810683, -0.979997], [-0.781069, 1.161016, -1.304569], [-0.309552, 1.538525, -1.209878]], [[-0.165707, 1.625931, -1.184352], [0.054734, 1.743506, -1.090389], [-0.041424, 1.698269, -1.08647]]]
    generated: true
  - label: 'several heads'
    input: {tokens: [[1, 1]], width: 6, heads: 3, depth: 1, checkpoint: 62}
    output: [[[-0.969639, -0.413193, 0.592875], [0.209196, -0.165624, 1.031905]]]
    generated: true
