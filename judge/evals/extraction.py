"""Get Python out of an answer that is wrapped in Markdown."""

import re
import textwrap

from judge.core.syntax import parse

_FENCE = re.compile(r"```+([\w+ -]*)\r?(?:\n|\Z)")


def unfenced(prompt: str, text: str, name: str) -> str | None:
    """Return the code in a Markdown answer, or None if it has no fences outside its strings."""
    if "```" not in text or not _FENCE.search(text) or parse(prompt + text):
        return None
    before, *rest = _FENCE.split(text)
    labels, pieces = rest[::2], rest[1::2]
    defines = re.compile(rf"\b(?:def|class) +{re.escape(name)}\b")
    # The model may go on from the prompt, and use fences only to close it or to add an example.
    goes_on = before.strip() and parse(prompt + before)
    if goes_on and not any(map(defines.search, pieces[::2])):
        return before
    blocks = [
        (bool(defines.search(code)), label.strip().lower().startswith("py"), code)
        for label, code in zip(labels[::2], pieces[::2], strict=True)
    ]
    is_whole, _, code = max(
        reversed(blocks) if any(b[0] for b in blocks) else blocks, key=lambda block: block[:2]
    )
    return textwrap.dedent(code) if is_whole else code
