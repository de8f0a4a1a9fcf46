"""Which module of which package a file is, and where its files lie in a guest."""

import ast
import os
import posixpath
from itertools import takewhile

from judge.core.problem import Problem
from judge.core.syntax import imported, parse
from judge.submission.definitions import defines_any
from judge.submission.modules import Finder, top_name

_UNNAMED = "work"  # Stands for a folder above what was handed in.


def module_of(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def declared_file(problem: Problem, folder: str) -> str:
    """Return the file of the module that the problem declares, if this folder has it."""
    stem = os.path.join(folder, *problem.function_module.split("."))
    paths = (f"{stem}.py", os.path.join(stem, "__init__.py")) if problem.function_module else ()
    return next(filter(os.path.isfile, paths), "")


def answer_paths(problem: Problem) -> list[str]:
    """Return the modules that students write: the declared one, and starters among `files`."""
    if suite := problem.suite:
        named = (f"{stem}.py" for stem in (*suite.uses, *suite.answers))
        return [*dict.fromkeys(filter(suite.is_answer, (*named, *problem.contents)))]
    declared = problem.function_module.replace(".", "/")
    starters = [
        path
        for path, code in problem.contents.items()
        if path.endswith(".py") and defines_any(code, (*problem.names, *problem.also_asked))
    ]
    return [f"{declared}.py", f"{declared}/__init__.py", *starters] if declared else starters


def position(
    source: bytes, parts: tuple[str, ...], find: Finder, known: list[str]
) -> tuple[str, int]:
    """Return a file's dotted name or "", and how many folders up its imports start.

    `known` has the paths that the course gives to answers. A file may be handed in without its
    folders, and then takes the place of the one that has its name.
    """
    for path in known:
        if ("/" + "/".join(parts)).endswith("/" + path):
            return module_of(path), path.count("/")
    *folders, name = parts
    namesakes = {path for path in known if posixpath.basename(path) == name != "__init__.py"}
    if len(namesakes) == 1 and not find("__init__"):
        return module_of(namesakes.pop()), 0
    above = list(takewhile(str.isidentifier, reversed(folders)))
    is_importable = name.endswith(".py") and name.removesuffix(".py").isidentifier()
    depth = _depth(source, name, above, find) if above and is_importable else 0
    return module_of("/".join(parts[-depth - 1 :])) if depth else "", depth


def _depth(source: bytes, name: str, above: list[str], find: Finder) -> int:
    """`__init__.py` shows a package. So does an import that nothing else could satisfy."""
    is_marked = name == "__init__.py" or bool(find("__init__"))
    if not (is_marked or b"from ." in source or any(each.encode() in source for each in above)):
        return 0
    tree = parse(source) or _its_imports(source)
    depth = max((n.level for n in ast.walk(tree) if isinstance(n, ast.ImportFrom)), default=0)
    names = [each.split(".") for each in imported(tree)]
    for top, *rest in names:
        if top in above and not find(top):
            up = above.index(top)
            if any(find("../" * up + inside) for inside in ("__init__", *rest[:1])):
                depth = max(depth, up + 1)
    if not depth and (not is_marked or any(top.isidentifier() and find(top) for top, *_ in names)):
        return 0  # It imports its neighbours as a script does.
    depth = min(max(depth, 1), len(above))
    while depth < len(above) and find("../" * depth + "__init__"):
        depth += 1
    return depth


def _its_imports(source: bytes) -> ast.Module:
    """A file with a syntax error may still be graded, a statement at a time."""
    lines = (line.partition(b" import ") for line in source.splitlines() if line[:5] == b"from ")
    trees = (parse(start + b" import *") for start, *_ in lines)
    return ast.Module([node for tree in trees if tree for node in tree.body], [])


def with_loose(find: Finder, known: list[str]) -> Finder:
    """Also find the answers that were handed in without their folders."""

    def find_all(name: str) -> dict[str, bytes]:
        files = find(name)
        for path in known:
            loose = posixpath.basename(path)
            is_missing = top_name(path) == name and path not in files and loose != "__init__.py"
            if is_missing and (found := find(loose)):
                files[path] = found[loose]
        return files

    return find_all


def from_top(
    files: dict[str, bytes], parts: tuple[str, ...], depth: int, height: int
) -> tuple[dict[str, bytes], str]:
    """Take paths from a file's folder. Name them, and the folder `depth` up, from the highest."""
    height = max(height, max((path.split("/").count("..") for path in files), default=0))
    named = [
        part if part.isprintable() and not {"\\", ":"} & set(part) else _UNNAMED
        for part in (*[_UNNAMED] * height, *parts[:-1])
    ]
    here = named[len(named) - height :]
    moved = {posixpath.normpath(posixpath.join(*here, path)): code for path, code in files.items()}
    return moved, "/".join(here[: height - depth])
