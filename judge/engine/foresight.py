"""Foresee the libraries that code will import. One that is missed only costs a restart."""

import ast
from collections.abc import Iterable
from functools import lru_cache

from judge.core.syntax import imported, parse
from judge.guest.libraries import LIBRARIES

_ROOTS = {name.partition(".")[0] for name in LIBRARIES}
_KNOWN_BY = {"torch._dynamo": "optim"}


def libraries_in(codes: Iterable[str | bytes]) -> frozenset[str]:
    return _libraries_in(tuple(codes))


@lru_cache(1)  # Each question of an assignment asks about the same notebook.
def _libraries_in(codes: tuple[str | bytes, ...]) -> frozenset[str]:
    texts = [(c, c if isinstance(c, str) else c.decode(errors="replace")) for c in codes]
    if not any(root in text for _, text in texts for root in _ROOTS):
        return frozenset()
    roots, parts = set(), set()
    for tree in filter(None, (parse(code) for code, _ in texts)):
        for name in imported(tree):
            root, *rest = name.split(".")
            roots.add(root)
            parts.update(rest)
        parts.update(node.attr for node in ast.walk(tree) if isinstance(node, ast.Attribute))
    return frozenset(
        name
        for name in LIBRARIES
        if name.partition(".")[0] in roots
        and ("." not in name or _KNOWN_BY.get(name, name.partition(".")[2]) in parts)
    )
