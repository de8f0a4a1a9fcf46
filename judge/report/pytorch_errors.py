"""PyTorch's exceptions, whose own words seldom point at the cause."""

import re

# Its words, the kind of mistake, and the likely cause. The first that fits counts.
_KNOWN: tuple[tuple[str, str, str], ...] = (
    (
        r"not compiled with (CUDA|XPU)|No CUDA GPUs|no NVIDIA driver|support for \w+ devices"
        r"|on the same device|Cannot (copy out of|access accelerator)|the '(CUDA|MPS)' backend",
        "device",
        "Solutions run on the CPU. Leave out `.cuda()`, and make tensors with `device=x.device`.",
    ),
    (
        r"before Module.__init__\(\) call"
        r"|has no attribute '_(modules|parameters|buffers|\w+_hooks)'",
        "parameters",
        "Call `super().__init__()` first in `__init__`, or the module can hold none.",
    ),
    (
        r"object has no attribute 'param_groups'",
        "parameters",
        "An optimiser holds none until `__init__` calls `super().__init__(params, defaults)`.",
    ),
    (
        r"cannot assign '[\w.]+' (object )?(as parameter|to parameter|to buffer)"
        r"|Cannot assign non-leaf Tensor to parameter",
        "parameters",
        "Wrap a new parameter in `nn.Parameter`. To change one, use `copy_` under `no_grad`.",
    ),
    (
        # Not "has no attribute", which PyTorch says of a missing layer in the very same words.
        r"` is not an? (nn.Parameter|buffer)",
        "parameters",
        "Register each weight by its name: a parameter with `nn.Parameter`, and a buffer with "
        "`register_buffer`.",
    ),
    (
        r"does not require grad and does not have a grad_fn",
        "gradient",
        "`backward()` was called on a tensor that is cut off from its inputs. Was one detached, "
        "made under `no_grad`, or rebuilt from `.item()`, a list or a NumPy array?",
    ),
    (
        r"differentiated Tensors? .*(does not require grad|not have been used)",
        "gradient",
        "`autograd.grad` takes only tensors that require a gradient, and that the output uses.",
    ),
    (
        r"Can't call numpy\(\) on Tensor that requires grad",
        "gradient",
        "No gradient passes through NumPy. Use PyTorch's own functions on this tensor.",
    ),
    (
        r"modified by an inplace operation|leaf Variable that requires grad|modified inplace",
        "gradient",
        "A tensor that autograd needs was changed in place. Write `x = x + y` for `x += y`, or "
        "update a parameter under `torch.no_grad()`.",
    ),
    (
        r"backward through the graph a second time",
        "gradient",
        "A tensor was kept from an earlier backward pass. Detach what you store between calls.",
    ),
    (
        r"incorrect number of gradients|returned an invalid gradient|returned a gradient different",
        "gradient",
        "`backward` returns one gradient for each argument of `forward`, with that argument's "
        "shape, and None for one that has no gradient.",
    ),
    (
        r"grad can be implicitly created only for scalar",
        "shape",
        "`backward()` needs a single number. Take the mean or the sum first.",
    ),
    (
        r"only supports boolean masks|to be a boolean tensor|expected mask dtype"
        r"|only implemented on integer and Boolean",
        "type",
        "A mask must be a tensor of bools. Use `.bool()`, or a comparison such as `mask == 0`.",
    ),
    (
        r"(same|expected|Expected) (dtype|scalar type)|scalar types?:? (Long|Float|Double)"
        r"|can't be cast to the desired|not implemented for '(Long|Int|Bool|Half)'"
        r"|tensors used as indices must be|could not infer output dtype|expected target dtype"
        r"|Input type \(.*\) and \w+ type|only Tensors of floating point|only support floating",
        "type",
        "A tensor has the wrong dtype. Indices and classes are int64, and floats that meet must "
        "be of one precision: use `.long()` or `.to(x.dtype)`.",
    ),
    (
        r"must be (a |tuple of )?Tensors?, not|expected Tensor as element",
        "type",
        "PyTorch's functions take tensors. For a plain number, use `math` or `torch.tensor`.",
    ),
    (
        r"tuple of ints, ?(but|not) .*float",
        "type",
        "A size must be an int. Divide with `//`, since `/` gives a float.",
    ),
    (
        r"view size is not compatible",
        "shape",
        "After `transpose` or `permute`, use `reshape` in place of `view`.",
    ),
    (
        r"shapes cannot be multiplied|first two dimensions of batch2|size mismatch, got",
        "shape",
        "In `a @ b`, the last axis of `a` must be as long as the last but one of `b`. Is a "
        "transpose missing, or are a layer's sizes swapped?",
    ),
    (
        r"must match the (size of tensor|existing size)|doesn't match the broadcast shape"
        r"|shape of the mask .* does not match",
        "shape",
        "Two tensors do not broadcast. Their axes are matched from the last one, so look for a "
        "missing `keepdim=True` or `unsqueeze`.",
    ),
    (
        r"is invalid for input of size|must have (the )?same number of dimensions"
        r"|Sizes of tensors must match|Dimension out of range|to be equal size"
        r"|Expected (input batch_size|target size)|too many indices for tensor"
        r"|number of (dims|dimensions|sizes)|to have \d+ channels|1D target tensor expected"
        r"|Given normalized_shape|cannot be converted to Scalar|only one element tensors",
        "shape",
        "A tensor does not have the axes that this line needs. Print the `.shape` of each.",
    ),
)


def without_advice(text: str) -> str:
    """PyTorch's remedies, such as `retain_graph=True`, silence the error and keep the mistake."""
    return re.sub(r"(?<=\.) (Use|Specify|Hint:) .*", "", text, flags=re.DOTALL)


def recognise(text: str) -> tuple[str, str] | None:
    """Return the kind of mistake and its likely cause, both in fixed words."""
    return next(((kind, cause) for words, kind, cause in _KNOWN if re.search(words, text)), None)
