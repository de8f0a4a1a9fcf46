title: Capture activations with hooks
difficulty: medium
topic: Neural Networks
collection: Plumbing and Current Systems
order: 3603
related: [residual-block, activation-checkpointing]
statement: |
  Write `capture(model, names, x)`, which runs `model(x)` exactly once, and records what some of its
  layers return. `names` lists different layers, as `model.named_modules()` names them, so `""` is
  the whole model. Run the model in the mode in which it arrives, and leave it so.

  Return the pair `(output, activations)`. `output` is the model's own result, through which gradients
  can still flow. `activations` is a dict that maps each of the `names` to a list, with one tensor for
  each time that the layer ran, in order. A layer may run several times, or never.

  - Each recorded tensor needs no gradient, and has the values that the layer returned, even if a
    later layer changes its input in place.
  - Afterwards the model has the hooks that it had before, and no others. That holds too if the
    model raises an exception, which you let through.
  - If a name is not that of a layer, raise `KeyError`, and again leave no hook behind.
constraints:
  - Each layer returns one tensor. `names` may be empty.
function: capture
parameters: {weight: tensor, x: tensor, names: list, repeats: int}
script: |
  nn = torch.nn
  linear = nn.Linear(len(weight), len(weight), bias=False)
  linear.load_state_dict({"weight": weight})
  linear.spare = nn.Tanh()  # It never runs.
  block = nn.Sequential(linear, nn.ReLU(inplace=True))
  model, calls = nn.Sequential(*[block] * repeats), []
  linear.register_forward_hook(lambda *_: calls.append(1))
  output, activations = capture(model, names, x)
  recorded = [each for tensors in activations.values() for each in tensors]
  {
      "output": output,
      "activations": activations,
      "output needs a gradient": output.requires_grad,
      "activations need one": any(each.requires_grad for each in recorded),
      "runs of the linear layer": len(calls),
      "hooks": sum(len(layer._forward_hooks) for layer in model.modules()),
  }
starter: |
  import torch


  def capture(model, names, x):
      ...
teaching:
  background: |
    `register_forward_hook` has a function called with a layer's output each time that it runs, and
    returns a handle that removes it. A forgotten hook keeps collecting tensors for ever.
  approach: |
    Look up every layer first. Then register a hook on each, run the model, and remove the hooks in a
    `finally` block.
  pitfalls: |
    - `detach` shares its memory with the original.
    - A function made in a loop sees the loop variable's last value.
    - A hook that returns something replaces the layer's output.
ruled_out:
  square weight: The layer is applied to its own output.
generate: {cases: 17}
examples:
  - input: {weight: [[-2.0]], x: [[1.0], [-1.0]], names: ['0.0', '0.1'], repeats: 1}
    output: {'output': [[0.0], [2.0]], 'activations': {'0.0': [[[-2.0], [2.0]]], '0.1': [[[0.0], [2.0]]]}, 'output needs a gradient': true, 'activations need one': false, 'runs of the linear layer': 1, 'hooks': 1}
    reasoning: The linear layer, `0.0`, returns $-2$ and 2. The ReLU then overwrites the $-2$, but not in the record.
hidden:
  - label: a model that raises an exception
    script: |
      model, raised = torch.nn.Sequential(torch.nn.Tanh(), torch.nn.Linear(3, 1)), False
      try:
          capture(model, ["0", "1"], torch.ones(1, 2))
      except RuntimeError:
          raised = True
      {"raised": raised, "hooks": sum(len(layer._forward_hooks) for layer in model.modules())}
    output: {'raised': true, 'hooks': 0}
  - label: an unknown name after a known one
    script: |
      model, raised = torch.nn.Sequential(torch.nn.Tanh()), False
      try:
          capture(model, ["0", "missing"], torch.ones(1, 2))
      except Exception as error:
          raised = isinstance(error, KeyError)
      {"raised": raised, "hooks": sum(len(layer._forward_hooks) for layer in model.modules())}
    output: {'raised': true, 'hooks': 0}
  - label: the whole model as a layer
    input: {weight: [[0.5]], x: [[3.0], [-1.0]], names: ['', '0.0'], repeats: 2}
    output: {'output': [[0.75], [0.0]], 'activations': {'': [[[0.75], [0.0]]], '0.0': [[[1.5], [-0.5]], [[0.75], [0.0]]]}, 'output needs a gradient': true, 'activations need one': false, 'runs of the linear layer': 2, 'hooks': 1}
  - label: a model in each mode
    script: |
      model, x, results = torch.nn.Sequential(torch.nn.Dropout(1.0)), torch.ones(1, 2), {}
      for mode in ("train", "eval"):
          output, activations = capture(model.train(mode == "train"), ["0"], x)
          results[mode] = {"output": output, "activations": activations, "training": model.training}
      results
    output: {'train': {'output': [[0.0, 0.0]], 'activations': {'0': [[[0.0, 0.0]]]}, 'training': true}, 'eval': {'output': [[1.0, 1.0]], 'activations': {'0': [[[1.0, 1.0]]]}, 'training': false}}
  - label: no names
    input: {weight: [[0.5]], x: [[3.0]], names: [], repeats: 2}
    output: {'output': [[0.75]], 'activations': {}, 'output needs a gradient': true, 'activations need one': false, 'runs of the linear layer': 2, 'hooks': 1}
  - label: gradients through the output, in float64
    script: |
      model = torch.nn.Sequential(torch.nn.Linear(1, 1, bias=False), torch.nn.Tanh()).double()
      model.load_state_dict({"0.weight": torch.tensor([[0.5]])})
      x = torch.tensor([[0.7]], dtype=torch.float64, requires_grad=True)
      output, activations = capture(model, ["0", "1"], x)
      output.sum().backward()
      {"x.grad": x.grad, "weight.grad": model[0].weight.grad, "exact": activations["1"][0].tolist() == output.tolist()}
    output: {'x.grad': [[0.443426]], 'weight.grad': [[0.620796]], 'exact': true}
  - label: an exception in a model with a hook of its own
    script: |
      model, error, raised = torch.nn.Sequential(torch.nn.Tanh()), ValueError("Broken."), None
      def fail(*_):
          raise error
      model[0].register_forward_hook(fail)
      try:
          capture(model, ["", "0"], torch.ones(1, 2))
      except Exception as caught:
          raised = caught
      {"let through": raised is error, "hooks": [len(layer._forward_hooks) for layer in model.modules()]}
    output: {'let through': true, 'hooks': [0, 1]}
  - label: layers in different modes
    script: |
      model = torch.nn.Sequential(torch.nn.Dropout(1.0).eval(), torch.nn.Tanh())
      output, _ = capture(model, ["0"], torch.ones(1, 2))
      {"output": output, "training": [layer.training for layer in model.modules()]}
    output: {'output': [[0.761594, 0.761594]], 'training': [true, false, true]}
  - label: 'layers that run several times'
    input: {weight: [[-0.8]], x: [[1.0]], names: ['0.0.spare', '0.0'], repeats: 2}
    output: {'output': [[0.0]], 'activations': {'0.0.spare': [], '0.0': [[[-0.8]], [[0.0]]]}, 'output needs a gradient': true, 'activations need one': false, 'runs of the linear layer': 2, 'hooks': 1}
    generated: true
  - label: 'layers that run once'
    input: {weight: [[-0.3]], x: [[-1.3]], names: ['0', '0.1', '0.0'], repeats: 1}
    output: {'output': [[0.39]], 'activations': {'0': [[[0.39]]], '0.1': [[[0.39]]], '0.0': [[[0.39]]]}, 'output needs a gradient': true, 'activations need one': false, 'runs of the linear layer': 1, 'hooks': 1}
    generated: true
  - label: 'layers that run several times'
    input: {weight: [[0.8]], x: [[-0.1]], names: ['0.0', '0', '0.0.spare'], repeats: 2}
    output: {'output': [[0.0]], 'activations': {'0.0': [[[-0.08]], [[0.0]]], '0': [[[0.0]], [[0.0]]], '0.0.spare': []}, 'output needs a gradient': true, 'activations need one': false, 'runs of the linear layer': 2, 'hooks': 1}
    generated: true
  - label: 'layers that run once'
    input: {weight: [[0.4]], x: [[-0.1], [-1.6]], names: ['0.0.spare'], repeats: 1}
    output: {'output': [[0.0], [0.0]], 'activations': {'0.0.spare': []}, 'output needs a gradient': true, 'activations need one': false, 'runs of the linear layer': 1, 'hooks': 1}
    generated: true
  - label: 'layers that run several times'
    input:
      weight: [[-0.3, 0.4, 0.7], [0.3, 0.1, 0.7], [0.6, -0.5, -0.9]]
      x: [[-1.4, -0.5, 1.5], [-0.5, -1.6, -1.0]]
      names: ['0.1', '0.0.spare', '0']
      repeats: 3
    output: {'output': [[0.506, 0.3743, 0.0], [0.098, 0.392, 0.098]], 'activations': {'0.1': [[[1.27, 0.58, 0.0], [0.0, 0.0, 1.4]], [[0.0, 0.439, 0.472], [0.98, 0.98, 0.0]], [[0.506, 0.3743, 0.0], [0.098, 0.392, 0.098]]], '0.0.spare': [], '0': [[[1.27, 0.58, 0.0], [0.0, 0.0, 1.4]], [[0.0, 0.439, 0.472], [0.98, 0.98, 0.0]], [[0.506, 0.3743, 0.0], [0.098, 0.392, 0.098]]]}, 'output needs a gradient': true, 'activations need one': false, 'runs of the linear layer': 3, 'hooks': 1}
    generated: true
  - label: 'layers that run several times'
    input:
      weight: [[0.5, -0.9, -0.7], [0.2, 0.9, 0.5], [-0.4, -1.0, -0.0]]
      x: [[-1.2, 1.5, 1.6]]
      names: ['0.0', '0.0.spare', '0.1']
      repeats: 2
    output: {'output': [[0.0, 1.719, 0.0]], 'activations': {'0.0': [[[-3.07, 1.91, -1.02]], [[-1.719, 1.719, -1.91]]], '0.0.spare': [], '0.1': [[[0.0, 1.91, 0.0]], [[0.0, 1.719, 0.0]]]}, 'output needs a gradient': true, 'activations need one': false, 'runs of the linear layer': 2, 'hooks': 1}
    generated: true
  - label: 'layers that run several times'
    input: {weight: [[0.3, -0.9], [0.1, -0.3]], x: [[-1.8, 0.0]], names: ['0.0'], repeats: 2}
    output: {'output': [[0.0, 0.0]], 'activations': {'0.0': [[[-0.54, -0.18]], [[0.0, 0.0]]]}, 'output needs a gradient': true, 'activations need one': false, 'runs of the linear layer': 2, 'hooks': 1}
    generated: true
  - label: 'layers that run several times'
    input: {weight: [[-0.7]], x: [[0.8], [-1.7]], names: ['0.1'], repeats: 2}
    output: {'output': [[0.0], [0.0]], 'activations': {'0.1': [[[0.0], [1.19]], [[0.0], [0.0]]]}, 'output needs a gradient': true, 'activations need one': false, 'runs of the linear layer': 2, 'hooks': 1}
    generated: true
  - label: 'layers that run several times'
    input:
      weight: [[-0.7, 0.7], [-1.0, 0.0]]
      x: [[1.6, -1.7], [0.2, 0.5]]
      names: ['0.0.spare']
      repeats: 2
    output: {'output': [[0.0, 0.0], [0.0, 0.0]], 'activations': {'0.0.spare': []}, 'output needs a gradient': true, 'activations need one': false, 'runs of the linear layer': 2, 'hooks': 1}
    generated: true
  - label: 'layers that run several times'
    input:
      weight: [[-0.0, -1.0, -0.1], [-0.0, -0.4, 0.6], [-0.9, -0.0, -0.8]]
      x: [[1.8, 1.0, -0.6]]
      names: ['0.1', '0']
      repeats: 2
    output: {'output': [[0.0, 0.0, 0.0]], 'activations': {'0.1': [[[0.0, 0.0, 0.0]], [[0.0, 0.0, 0.0]]], '0': [[[0.0, 0.0, 0.0]], [[0.0, 0.0, 0.0]]]}, 'output needs a gradient': true, 'activations need one': false, 'runs of the linear layer': 2, 'hooks': 1}
    generated: true
  - label: 'layers that run several times'
    input: {weight: [[0.0, 0.2], [-0.6, 0.0]], x: [[0.5, 1.2], [-1.6, -0.8]], names: ['0.0'], repeats: 2}
    output: {'output': [[0.0, 0.0], [0.192, 0.0]], 'activations': {'0.0': [[[0.24, -0.3], [-0.16, 0.96]], [[0.0, -0.144], [0.192, 0.0]]]}, 'output needs a gradient': true, 'activations need one': false, 'runs of the linear layer': 2, 'hooks': 1}
    generated: true
  - label: 'layers that run several times'
    input: {weight: [[0.1, -0.3], [-0.2, 1.0]], x: [[-0.1, 0.6], [-0.2, 1.5]], names: ['0.0'], repeats: 3}
    output: {'output': [[0.0, 0.62], [0.0, 1.54]], 'activations': {'0.0': [[[-0.19, 0.62], [-0.47, 1.54]], [[-0.186, 0.62], [-0.462, 1.54]], [[-0.186, 0.62], [-0.462, 1.54]]]}, 'output needs a gradient': true, 'activations need one': false, 'runs of the linear layer': 3, 'hooks': 1}
    generated: true
  - label: 'layers that run several times'
    input: {weight: [[0.8, 0.6], [0.8, 0.3]], x: [[0.7, 1.5], [0.6, -1.3]], names: ['0.1'], repeats: 3}
    output: {'output': [[2.3018, 1.8605], [0.0594, 0.0513]], 'activations': {'0.1': [[[1.46, 1.01], [0.0, 0.09]], [[1.774, 1.471], [0.054, 0.027]], [[2.3018, 1.8605], [0.0594, 0.0513]]]}, 'output needs a gradient': true, 'activations need one': false, 'runs of the linear layer': 3, 'hooks': 1}
    generated: true
  - label: 'layers that run several times'
    input: {weight: [[0.5]], x: [[-0.8]], names: ['0.0.spare'], repeats: 2}
    output: {'output': [[0.0]], 'activations': {'0.0.spare': []}, 'output needs a gradient': true, 'activations need one': false, 'runs of the linear layer': 2, 'hooks': 1}
    generated: true
  - label: 'layers that run several times'
    input: {weight: [[0.5]], x: [[-1.4]], names: ['0.0'], repeats: 3}
    output: {'output': [[0.0]], 'activations': {'0.0': [[[-0.7]], [[0.0]], [[0.0]]]}, 'output needs a gradient': true, 'activations need one': false, 'runs of the linear layer': 3, 'hooks': 1}
    generated: true
  - label: 'layers that run several times'
    input:
      weight: [[-0.4, -0.5], [-1.0, 0.7]]
      x: [[0.8, -1.0], [-1.1, -0.8]]
      names: ['0.1', '0']
      repeats: 2
    output: {'output': [[0.0, 0.0], [0.0, 0.0]], 'activations': {'0.1': [[[0.18, 0.0], [0.84, 0.54]], [[0.0, 0.0], [0.0, 0.0]]], '0': [[[0.18, 0.0], [0.84, 0.54]], [[0.0, 0.0], [0.0, 0.0]]]}, 'output needs a gradient': true, 'activations need one': false, 'runs of the linear layer': 2, 'hooks': 1}
    generated: true
  - label: 'layers that run several times'
    input:
      weight: [[0.9, -0.4, 0.5], [0.4, 0.3, -0.8], [-0.9, -0.2, 0.5]]
      x: [[-1.0, 0.0, -0.7], [1.4, 1.8, -0.4]]
      names: ['0.0', '0.0.spare', '0']
      repeats: 2
    output: {'output': [[0.211, 0.0, 0.243], [0.0, 0.562, 0.0]], 'activations': {'0.0': [[[-1.25, 0.16, 0.55], [0.34, 1.42, -1.82]], [[0.211, -0.392, 0.243], [-0.262, 0.562, -0.59]]], '0.0.spare': [], '0': [[[0.0, 0.16, 0.55], [0.34, 1.42, 0.0]], [[0.211, 0.0, 0.243], [0.0, 0.562, 0.0]]]}, 'output needs a gradient': true, 'activations need one': false, 'runs of the linear layer': 2, 'hooks': 1}
    generated: true
