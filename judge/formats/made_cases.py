"""Read what a problem says of the cases that are made from a seed."""

from typing import Any

from judge.core.spec import Spec
from judge.formats.tree import Node, SpecError
from judge.formats.values import NO_FILES, read_value

_LIKE = "as in `made: {seed: 1, rows: 1000}`"


def read_made(spec: Spec, fields: dict[str, Node]) -> dict[str, Any]:
    """Return a case's seed, and the settings that `make` takes."""
    node = fields["made"]
    if not spec.make:
        raise SpecError(node.line, "`made` needs a `make` in the problem, to make the data.")
    if "input" in fields:
        raise SpecError(node.line, "A case has `input` or `made`, not both.")
    if not (spec.function or spec.script or "script" in fields):
        raise SpecError(node.line, "`made` needs a `function` or a `script` to give its data to.")
    settings = read_value(node, NO_FILES) if node.is_mapping else None
    if type(settings) is not dict or not all(str(name).isidentifier() for name in settings):
        raise SpecError(node.line, f"`made` has a seed and the settings for `make`, {_LIKE}.")
    if type(seed := settings.get("seed")) is not int or not 0 <= seed < 2**128:
        raise SpecError(node.line, f"`made` needs a whole `seed` of up to 128 bits, {_LIKE}.")
    return settings
