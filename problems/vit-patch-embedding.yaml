title: The patch embedding of a vision transformer
difficulty: medium
topic: Computer Vision
collection: Computer Vision
order: 1705
related: [residual-block, scaled-dot-product-attention]
statement: |
  Write the module `PatchEmbedding(channels, patch, num_patches, width)`, which turns `images` of
  shape $(B, C, H, W)$ into sequences of tokens.

  1. Cut each image into squares of side `patch` that do not overlap. Number them in reading order:
     along the top row of patches first.
  2. Flatten each patch in the order channel, row, column, so that the column changes fastest.
  3. Map each flat patch to `width` numbers with `proj`, an `nn.Linear` with a bias.
  4. Put the parameter `cls_token`, of shape `(width,)`, before the patches of each image.
  5. Add the parameter `position`, of shape `(num_patches + 1, width)`. Its row 0 goes to the class
     token.

  Return a tensor of shape `(B, num_patches + 1, width)`. The judge loads `weight` and `bias` into
  `proj`, and loads `cls_token` and `position`.
constraints:
  - 'All entries are from $-2$ to 2.'
  - '$B$ and $C$ are 1 or 2. `patch` and `width` are from 1 to 3.'
  - >-
    $H$ and $W$ are multiples of `patch`, and need not be equal. They give `num_patches` patches,
    from 1 to 6.
  - The module trains all the parameters that are named above, and no others.
    Gradients reach its input.
function: PatchEmbedding
parameters:
  channels: int
  patch: int
  num_patches: int
  width: int
  weight: tensor
  bias: tensor
  cls_token: tensor
  position: tensor
  images: tensor
module:
  init: [channels, patch, num_patches, width]
  weights: {proj.weight: weight, proj.bias: bias, cls_token: cls_token, position: position}
gradients: [proj.weight, cls_token]
forbid: [torchvision, timm]
starter: |
  import torch
  from torch import nn


  class PatchEmbedding(nn.Module):
      """Turn images into a class token followed by one token for each patch."""

      def __init__(self, channels, patch, num_patches, width):
          super().__init__()
          # self.proj.weight: (width, channels * patch * patch), self.proj.bias: (width,)
          # self.cls_token: (width,), self.position: (num_patches + 1, width)

      def forward(self, images):
          ...
teaching:
  background: |
    A transformer reads sequences, so a vision transformer treats each patch as a word. Attention
    ignores order, and the position embedding supplies it. The class token's final state is what
    the classifier reads.
  approach: |
    Split each spatial axis into a patch's index and an offset inside it. Move the two patch
    indices to the front, and merge the remaining axes.
  steps: |
    1. Reshape to `(B, C, H // patch, patch, W // patch, patch)`.
    2. Permute so that the patch's row and column come before the channel.
    3. Flatten, and project.
    4. Prepend the class token, and add the positions.
  pitfalls: |
    - A reshape without a permutation has the right shape and the wrong pixels.
    - Putting the channel last in a patch does not match these weights.
    - The class token has a position too.
    - Copying the class token's data into a new tensor cuts off its gradient.
  complexity: |
    Time is $O(BCHWD)$ for tokens of width $D$.
generate: {cases: 18}
examples:
  - input: {channels: 1, patch: 2, num_patches: 2, width: 1, weight: [[1.0, 0.0, 0.0, 2.0]], bias: [0.0], cls_token: [2.0], position: [[0.1], [0.2], [0.3]], images: [[[[1.0, 0.0, 2.0, 0.0], [0.0, 0.5, 0.0, -2.0]]]]}
    output: {'output': [[[2.1], [2.2], [-1.7]]], 'proj.weight.grad': [[-0.291991, 0.0, 0.0, 1.102445]], 'cls_token.grad': [1.0]}
    reasoning: |
      The patches flatten to $(1, 0, 0, 0.5)$ and $(2, 0, 0, -2)$, which project to 2 and $-2$.
      With the class token the sequence is $(2, 2, -2)$, and the positions make it
      $(2.1, 2.2, -1.7)$.
hidden:
  - label: one patch that is the whole image
    input: {channels: 1, patch: 3, num_patches: 1, width: 1, weight: [[0.1, 0.2, 0.3, -0.4, 0.5, 0.6, 0.7, -0.8, 0.9]], bias: [0.5], cls_token: [-1.0], position: [[0.25], [0.75]], images: [[[[1.0, 0.5, -1.0], [2.0, 0.0, 1.5], [-0.5, 0.3, 0.8]]]]}
    output: {'output': [[[-0.75], [1.38]]], 'proj.weight.grad': [[0.540302, 0.270151, -0.540302, 1.080605, 0.0, 0.810454, -0.270151, 0.162091, 0.432242]], 'cls_token.grad': [1.0]}
  - label: a grid of patches that is not square
    input: {channels: 1, patch: 2, num_patches: 6, width: 1, weight: [[0.1, -0.7, 1.3, 0.4]], bias: [0.2], cls_token: [0.6], position: [[0.1], [0.2], [0.4], [0.8], [-0.1], [-0.3], [-0.9]], images: [[[[1.0, 0.5, -1.0, 0.2, 0.9, -1.7], [2.0, 0.0, 1.5, -0.6, 1.1, 0.4], [-0.5, 0.3, 0.8, 1.9, -1.2, 0.7], [0.6, -1.4, 0.1, 1.2, -0.8, 1.6]]]]}
    output: {'output': [[[0.7], [2.75], [2.07], [3.87], [0.06], [-0.74], [-1.71]]], 'proj.weight.grad': [[-0.532997, 2.884893, -1.764564, 2.645459]], 'cls_token.grad': [1.0]}
  - label: the parameters that are trained, and a gradient for the input
    script: |
      model, x = PatchEmbedding(1, 2, 2, 3), torch.randn(1, 1, 2, 4, requires_grad=True)
      model(x).sum().backward()
      trained = sum(p.numel() for p in model.parameters() if p.grad is not None)
      {"trained": trained, "the input gets a gradient": x.grad is not None}
    output: {'trained': 27, 'the input gets a gradient': true}
    seed: 0
  - label: 'one channel, an oblong image'
    input:
      channels: 1
      patch: 2
      num_patches: 2
      width: 2
      weight: [[-0.1, -0.5, -1.2, -0.0], [1.6, -0.4, 0.4, 1.1]]
      bias: [0.78, -0.93]
      cls_token: [1.21, 0.36]
      position: [[-1.59, -0.73], [-1.91, 0.6], [-1.96, 1.52]]
      images: [[[[0.7, 1.9, 0.9, 0.1], [1.1, 1.8, 0.2, -0.6]]]]
    output: {'output': [[[-0.38, -0.37], [-3.47, 2.45], [-1.56, 1.41]]], 'proj.weight.grad': [[-0.879582, -0.856043, -0.58849, -0.356878], [-0.437699, -1.85262, -1.032259, -1.952184]], 'cls_token.grad': [1.0, 0.540302]}
    generated: true
  - label: 'one channel, an oblong image'
    input:
      channels: 1
      patch: 1
      num_patches: 2
      width: 3
      weight: [[1.2], [1.4], [-1.0]]
      bias: [-1.15, -1.86, 0.72]
      cls_token: [2.0, 0.55, 1.21]
      position: [[1.44, 0.04, -0.51], [1.74, 0.01, 1.6], [1.48, -0.54, 1.73]]
      images: [[[[1.6], [-0.3]]]]
    output: {'output': [[[3.44, 0.59, 0.7], [2.51, 0.39, 0.72], [-0.03, -2.82, 2.75]]], 'proj.weight.grad': [[-1.872039], [-1.272], [0.49751]], 'cls_token.grad': [1.0, 0.540302, -0.416147]}
    generated: true
  - label: 'one channel, an oblong image'
    input:
      channels: 1
      patch: 2
      num_patches: 2
      width: 3
      weight: [[-1.9, 1.3, -1.0, -1.1], [2.0, -0.1, 1.3, -0.1], [0.6, -1.4, 0.5, 1.5]]
      bias: [0.09, 0.97, 0.69]
      cls_token: [-1.74, 1.03, 0.36]
      position: [[-0.79, -1.88, 1.46], [-0.11, 0.88, 1.52], [0.86, 1.68, -0.42]]
      images: [[[[1.2, -0.2], [1.7, 1.5], [-1.6, -1.5], [-1.1, 1.9]]]]
    output: {'output': [[[-2.53, -0.85, 1.82], [-5.91, 6.33, 6.31], [1.05, -2.02, 3.71]]], 'proj.weight.grad': [[-2.724263, -1.242257, -2.739175, 0.339335], [-1.990616, -1.000125, -1.940487, 0.451949], [0.573195, 0.161518, 0.642276, 0.149043]], 'cls_token.grad': [1.0, 0.540302, -0.416147]}
    generated: true
  - label: 'several channels, a square image'
    input:
      channels: 2
      patch: 1
      num_patches: 4
      width: 1
      weight: [[-1.6, -1.9]]
      bias: [0.2]
      cls_token: [-0.84]
      position: [[1.96], [-1.76], [0.08], [-0.56], [1.12]]
      images: [[[[1.3, -1.0], [1.8, -1.9]], [[0.6, -1.0], [-0.9, -1.3]]]]
    output: {'output': [[[1.12], [-4.78], [3.78], [-1.53], [6.829999]]], 'proj.weight.grad': [[0.578476, 2.481058]], 'cls_token.grad': [1.0]}
    generated: true
  - label: 'several channels, an oblong image'
    input:
      channels: 2
      patch: 1
      num_patches: 2
      width: 3
      weight: [[-1.8, -1.4], [-0.5, 1.5], [-0.5, -1.6]]
      bias: [-1.0, 0.92, -0.37]
      cls_token: [-1.27, 1.47, -0.44]
      position: [[1.05, -1.71, 0.47], [-0.22, -1.47, 1.89], [-1.98, 1.09, 1.84]]
      images: [[[[-1.3], [-1.3]], [[-0.7], [-1.2]]], [[[1.5], [0.5]], [[-1.3], [1.9]]]]
    output: {'output': [[[-0.22, -0.24, 0.03], [2.1, -0.95, 3.29], [1.04, 0.86, 4.04]], [[-0.22, -0.24, 0.03], [-2.1, -3.25, 2.85], [-6.54, 4.61, -1.82]]], 'proj.weight.grad': [[0.924706, -2.999627], [0.752004, -3.446366], [-0.112087, -0.724532]], 'cls_token.grad': [0.08887, -0.298769, -0.411721]}
    generated: true
  - label: 'several channels, a square image'
    input:
      channels: 2
      patch: 2
      num_patches: 1
      width: 1
      weight: [[0.7, -0.1, 1.0, -0.5, 1.1, -0.9, 1.2, 0.9]]
      bias: [-0.34]
      cls_token: [0.15]
      position: [[0.73], [-1.23]]
      images: [[[[0.2, 1.2], [-0.9, 1.2]], [[0.7, 1.4], [-0.7, -1.6]]]]
    output: {'output': [[[0.88], [-5.82]]], 'proj.weight.grad': [[0.10806, 0.648363, -0.486272, 0.648363, 0.378212, 0.756423, -0.378212, -0.864484]], 'cls_token.grad': [1.0]}
    generated: true
  - label: 'one channel, a square image'
    input:
      channels: 1
      patch: 2
      num_patches: 1
      width: 3
      weight: [[-1.6, 0.3, 1.6, -1.1], [-1.7, -0.3, -1.0, 0.2], [-1.8, 0.3, 1.8, 0.5]]
      bias: [0.33, -1.75, 0.34]
      cls_token: [-1.8, -1.12, 0.23]
      position: [[-1.47, -0.32, 0.16], [0.28, 0.24, 0.73]]
      images: [[[[-1.6, 0.3], [-1.2, -1.6]]], [[[0.8, 0.3], [0.5, -0.0]]]]
    output: {'output': [[[-3.27, -1.44, 0.39], [3.1, 2.0, 1.08]], [[-3.27, -1.44, 0.39], [0.22, -3.46, 0.62]]], 'proj.weight.grad': [[0.855084, -0.570337, 0.732426, 1.583988], [0.374573, -0.447815, 0.364837, 1.04583], [-0.450319, 0.086426, -0.338182, -0.45386]], 'cls_token.grad': [1.96017, 1.294205, -0.561647]}
    generated: true
  - label: 'several channels, a square image'
    input:
      channels: 2
      patch: 2
      num_patches: 1
      width: 3
      weight: [[-1.8, -1.5, 1.2, 0.0, -0.4, -1.9, -0.1, -0.4], [0.3, 1.6, -0.4, -0.1, 1.0, 0.8, 0.1, -0.1], [1.6, 0.9, 0.7, -1.6, 1.3, -0.5, 1.3, -1.6]]
      bias: [-1.77, -1.06, -1.66]
      cls_token: [1.61, 0.07, -1.17]
      position: [[1.23, 0.43, 0.16], [-1.85, 0.81, -1.41]]
      images: [[[[1.4, -0.2], [0.3, -0.2]], [[0.2, 1.4], [-0.3, -1.4]]]]
    output: {'output': [[[2.84, 0.5, -1.01], [-7.63, 1.18, 0.93]]], 'proj.weight.grad': [[-1.385989, 0.197999, -0.296998, 0.197999, -0.197999, -1.385989, 0.296998, 1.385989], [-0.915101, 0.130729, -0.196093, 0.130729, -0.130729, -0.915101, 0.196093, 0.915101], [0.397127, -0.056732, 0.085099, -0.056732, 0.056732, 0.397127, -0.085099, -0.397127]], 'cls_token.grad': [1.0, 0.540302, -0.416147]}
    generated: true
  - label: 'several channels, a square image'
    input:
      channels: 2
      patch: 2
      num_patches: 1
      width: 3
      weight: [[-2.0, 0.0, 1.6, -1.7, 0.2, 0.5, -1.8, -0.5], [0.8, -0.2, 0.9, -1.4, -1.0, -1.6, 0.0, 1.7], [0.4, 1.1, -0.5, 1.0, -1.6, -0.8, 0.7, 0.9]]
      bias: [-0.31, -1.65, -0.93]
      cls_token: [-1.16, -0.88, 1.24]
      position: [[-1.2, 1.55, 1.52], [-1.78, -0.48, -0.03]]
      images: [[[[-1.9, -0.3], [1.6, -1.6]], [[0.4, -1.5], [0.3, 1.6]]], [[[-1.2, -2.0], [-1.7, 0.2]], [[-1.9, -1.7], [-0.0, 1.7]]]]
    output: {'output': [[[-2.36, 0.67, 2.76], [4.98, 4.81, -2.24]], [[-2.36, 0.67, 2.76], [-4.83, 3.01, 3.34]]], 'proj.weight.grad': [[2.974342, 2.119258, -0.035067, 1.401762, 1.33515, 3.03391, -0.296998, -3.13291], [2.248809, 1.874236, 0.380592, 0.878015, 1.332778, 2.406887, -0.196093, -2.472251], [-0.544269, -0.09395, 0.446336, -0.452974, 0.105056, -0.433017, 0.085099, 0.461383]], 'cls_token.grad': [1.96017, 1.294205, -0.561647]}
    generated: true
  - label: 'several channels, a square image'
    input:
      channels: 2
      patch: 2
      num_patches: 1
      width: 2
      weight: [[1.3, 1.3, 0.6, -1.4, 0.1, -0.7, -1.0, 1.8], [2.0, -1.8, 1.4, 0.4, -0.5, -0.9, 0.7, -0.2]]
      bias: [0.74, 0.65]
      cls_token: [-1.47, 1.07]
      position: [[1.93, 1.88], [0.45, -1.82]]
      images: [[[[-2.0, -1.5], [1.8, -0.8]], [[-0.5, 1.6], [-0.7, 0.2]]]]
    output: {'output': [[[0.46, 2.95], [-1.27, -1.99]]], 'proj.weight.grad': [[0.832294, 0.62422, -0.749064, 0.332917, 0.208073, -0.665835, 0.291303, -0.083229], [1.979985, 1.484989, -1.781986, 0.791994, 0.494996, -1.583988, 0.692995, -0.197999]], 'cls_token.grad': [1.0, 0.540302]}
    generated: true
  - label: 'several channels, a square image'
    input:
      channels: 2
      patch: 2
      num_patches: 1
      width: 3
      weight: [[-0.1, 0.5, -1.3, -0.2, -1.4, 0.2, 1.6, 0.5], [0.4, -0.4, -0.2, 1.0, 0.6, 0.5, 1.3, -1.7], [-1.9, 1.5, 0.4, 1.1, -0.7, 0.4, -1.2, -1.1]]
      bias: [-0.82, -1.98, -1.66]
      cls_token: [0.62, -0.37, 0.21]
      position: [[1.73, -1.67, -0.98], [1.03, 0.05, -1.88]]
      images: [[[[0.3, -1.6], [-1.6, -0.8]], [[-1.7, -1.9], [0.7, -1.1]]], [[[1.7, -1.8], [-0.5, 0.8]], [[-0.3, 0.3], [-1.2, 0.7]]]]
    output: {'output': [[[2.35, -2.04, -0.77], [4.19, -0.84, -7.23]], [[2.35, -2.04, -0.77], [-1.46, -2.41, -7.79]]], 'proj.weight.grad': [[-1.845919, 3.224022, 2.039553, 0.06309, 1.956326, 1.607647, 0.400362, 0.451201], [-1.622515, 2.556159, 1.465366, -0.148342, 1.362916, 0.990201, 0.549335, 0.131658], [0.092622, -0.461826, -0.456072, -0.223389, -0.483553, -0.53763, 0.193253, -0.30893]], 'cls_token.grad': [1.96017, 1.294205, -0.561647]}
    generated: true
  - label: 'several channels, an oblong image'
    input:
      channels: 2
      patch: 2
      num_patches: 2
      width: 1
      weight: [[2.0, -0.1, 0.6, -0.2, 1.5, -1.1, -2.0, 0.5]]
      bias: [1.91]
      cls_token: [-0.53]
      position: [[-0.64], [-1.16], [0.3]]
      images: [[[[-1.2, 0.1, 1.3, 0.7], [1.2, -1.7, 1.7, 1.3]], [[0.6, -1.1, 2.0, -0.3], [-0.2, 0.6, 1.9, 0.2]]], [[[1.5, 0.2, 1.9, 1.5], [0.2, 0.0, -1.7, 0.4]], [[0.7, -0.1, 0.4, 0.2], [0.6, -1.7, -1.2, 1.1]]]]
    output: {'output': [[[-1.17], [2.21], [5.13]], [[-1.17], [2.96], [8.089999]]], 'proj.weight.grad': [[-1.630861, 0.057492, -0.672041, -1.34604, -0.852198, -0.347392, -1.63132, 1.664175]], 'cls_token.grad': [0.010008]}
    generated: true
  - label: 'several channels, a square image'
    input:
      channels: 2
      patch: 1
      num_patches: 1
      width: 1
      weight: [[0.6, -1.3]]
      bias: [-1.72]
      cls_token: [1.38]
      position: [[0.98], [-1.88]]
      images: [[[[-1.5]], [[0.7]]], [[[2.0]], [[2.0]]]]
    output: {'output': [[[2.36], [-5.41]], [[2.36], [-5.0]]], 'proj.weight.grad': [[-2.790439, -1.601773]], 'cls_token.grad': [0.583853]}
    generated: true
  - label: 'one channel, a square image'
    input:
      channels: 1
      patch: 2
      num_patches: 4
      width: 3
      weight: [[-1.7, -0.2, -0.1, 1.5], [-0.4, 1.6, -0.9, 1.5], [-0.7, 1.2, -0.6, 0.5]]
      bias: [0.07, -1.36, 0.66]
      cls_token: [-0.9, -1.96, -1.72]
      position: [[0.38, -1.89, -0.9], [1.42, -0.47, 0.33], [1.74, 1.59, -1.62], [0.56, 1.54, 0.32], [0.55, -0.54, 1.46]]
      images: [[[[1.0, -0.1, 0.7, -0.9], [0.5, -0.1, -0.9, -1.0], [-1.5, 2.0, -0.9, -1.5], [-1.4, -0.4, 0.7, 0.3]]]]
    output: {'output': [[[-0.52, -3.85, -2.62], [-0.39, -2.99, -0.18], [-0.61, -2.18, -2.49], [2.32, 4.64, 5.07], [2.83, -4.12, 0.68]]], 'proj.weight.grad': [[0.289354, -3.853195, 0.507131, -0.243563], [0.315993, -3.652461, 0.804579, -0.080675], [0.05211, -0.093671, 0.362301, 0.156385]], 'cls_token.grad': [1.0, 0.540302, -0.416147]}
    generated: true
  - label: 'one channel, a square image'
    input:
      channels: 1
      patch: 1
      num_patches: 1
      width: 1
      weight: [[-1.8]]
      bias: [1.22]
      cls_token: [-1.41]
      position: [[0.78], [-0.53]]
      images: [[[[-1.5]]]]
    output: {'output': [[[-0.63], [3.39]]], 'proj.weight.grad': [[-0.810454]], 'cls_token.grad': [1.0]}
    generated: true
  - label: 'several channels, a square image'
    input:
      channels: 2
      patch: 2
      num_patches: 4
      width: 1
      weight: [[-0.2, -0.4, 0.6, -1.0, 0.5, -2.0, -0.8, -0.7]]
      bias: [-1.43]
      cls_token: [0.97]
      position: [[-0.76], [1.16], [1.82], [-0.99], [1.57]]
      images: [[[[1.2, 0.7, -1.9, -0.2], [0.5, -0.8, -1.1, -0.8], [-1.0, 1.2, -0.6, -0.3], [0.6, 1.8, -0.8, -1.8]], [[1.9, 1.3, 1.2, 0.1], [-1.1, -1.4, -0.8, -0.2], [-1.7, 0.8, 0.9, -1.9], [1.4, -0.0, 1.7, -0.1]]], [[[1.2, -0.2, 0.5, -0.0], [-1.9, -1.4, -1.1, -0.4], [-0.5, 0.2, 0.6, -0.4], [-0.7, 0.0, 1.8, 1.1]], [[0.6, 1.3, -1.1, -1.6], [-1.6, -1.5, -2.0, 0.5], [1.7, -1.5, 0.7, 1.8], [1.1, -1.4, 0.6, -1.0]]]]
    output: {'output': [[[0.21], [0.52], [2.17], [-7.71], [4.66]], [[0.21], [-0.14], [3.93], [1.13], [-2.87]]], 'proj.weight.grad': [[3.876448, -0.387139, -3.534968, -3.352795, 0.483575, -0.2691, -6.509404, -0.556304]], 'cls_token.grad': [1.283662]}
    generated: true
  - label: 'several channels, an oblong image'
    input:
      channels: 2
      patch: 2
      num_patches: 2
      width: 3
      weight: [[0.8, 0.6, -1.6, -1.9, -0.5, 1.0, -1.0, 0.0], [-0.7, 1.4, 1.8, -0.4, 2.0, -1.8, 1.3, 1.5], [-1.4, 0.8, 0.2, 1.8, -1.2, 0.2, 1.5, 0.6]]
      bias: [-0.76, -1.67, 1.76]
      cls_token: [-0.1, 1.99, -1.43]
      position: [[1.25, 1.25, 1.68], [-1.93, -0.51, -1.79], [1.01, -0.58, 1.84]]
      images: [[[[-0.5, 1.1], [1.5, -1.0], [0.2, 1.8], [0.1, -0.6]], [[-0.9, 1.1], [-1.2, 0.4], [0.2, 0.2], [-1.5, 0.6]]], [[[1.7, -0.7], [-0.7, 1.6], [0.3, -0.9], [-2.0, 1.0]], [[-0.6, -0.1], [-0.9, 0.5], [0.9, -0.8], [-1.7, 1.9]]]]
    output: {'output': [[[1.15, 3.24, 0.25], [-0.18, -1.93, -0.21], [4.07, -0.46, 1.61]], [[1.15, 3.24, 0.25], [-2.57, -7.69, -0.58], [1.7, -3.840001, 1.21]]], 'proj.weight.grad': [[1.893676, 0.732336, -0.460294, 1.004369, -0.107004, -0.373593, 0.279737, -0.841375], [1.732964, 0.864697, 0.375031, 0.695558, -0.667302, 0.107155, 0.464838, -1.174946], [-0.021027, 0.202059, 0.865554, -0.252746, -0.614085, 0.489385, 0.22257, -0.428277]], 'cls_token.grad': [0.08887, -0.298769, -0.411721]}
    generated: true
  - label: 'one channel, an oblong image'
    input:
      channels: 1
      patch: 2
      num_patches: 2
      width: 1
      weight: [[1.8, 0.5, -1.3, -0.8]]
      bias: [1.55]
      cls_token: [-1.22]
      position: [[1.6], [-1.53], [0.09]]
      images: [[[[1.0, -1.3], [1.9, 1.2], [-1.3, -1.2], [-0.5, 0.0]]]]
    output: {'output': [[[0.38], [-2.26], [-0.65]]], 'proj.weight.grad': [[1.081293, -0.203017, 1.234648, 0.648363]], 'cls_token.grad': [1.0]}
    generated: true
