"""Turn scripts that are one call on literals into plain cases with typed parameters."""

import ast
from collections import Counter
from typing import Any, get_args

from msgspec import Struct

from judge.core.nested import mapped
from judge.core.spec import Case, ParameterType
from judge.importers.deep_ml.clone import parse

_TYPES: dict[str, ParameterType] = {name: name for name in get_args(ParameterType)}


class _Argument(Struct, frozen=True):
    """`kind` is the name of its type. `value` has lists in place of an array."""

    value: Any
    kind: str


def cases_of(
    scripts: list[str], function: str, names: list[str]
) -> tuple[dict[str, ParameterType], list[Case]]:
    """Return `parameters` and a case for each script. `names` are the function's, in order."""
    calls = [_literal_call(script, function, names) for script in scripts]
    # A call that leaves a default out stays a script, and so still tests that default.
    arities = Counter(len(call) for call in calls if call and set(call) == set(names[: len(call)]))
    parameters = {
        name: _type({call[name].kind for call in calls if name in call})
        for name in names[: arities.most_common(1)[0][0] if arities else 0]
    }
    cases = [
        Case(input={name: call[name].value for name in parameters})
        if call and _fits(call, parameters)
        else Case(script=script)
        for script, call in zip(scripts, calls, strict=True)
    ]
    return parameters if any(case.input for case in cases) else {}, cases


def _type(kinds: set[str]) -> ParameterType:
    return _TYPES.get(min(kinds), "any") if len(kinds) == 1 else "any"


def _fits(call: dict[str, _Argument], parameters: dict[str, ParameterType]) -> bool:
    return call.keys() == parameters.keys() and all(
        _survives_yaml(given.value) and (given.kind != "ndarray" or parameters[name] == "ndarray")
        for name, given in call.items()
    )


def _survives_yaml(value: Any) -> bool:
    if type(value) is dict:
        value = [*value, *value.values()]
    if type(value) is list:
        return all(map(_survives_yaml, value))
    return value is None or type(value) in (int, float, bool, str)


def _literal_call(script: str, function: str, names: list[str]) -> dict[str, _Argument]:
    """Return the arguments by name, or nothing if the script does more than make one call."""
    *statements, last = parse(script).body
    match statements[-1:], last:
        case [ast.Assign([ast.Name(result)], value)], ast.Expr(ast.Name(shown)) if result == shown:
            statements, last = statements[:-1], ast.Expr(value)
    try:
        variables: dict[str, _Argument] = {}
        for statement in statements:
            variables |= _assigned(statement)
        match last:
            case ast.Expr(ast.Call(ast.Name(name), nodes, keywords)) if name == function:
                given = dict(zip(names[: len(nodes)], nodes, strict=True))
                given |= {str(keyword.arg): keyword.value for keyword in keywords}
                return {
                    name: variables[node.id] if isinstance(node, ast.Name) else _literal(node)
                    for name, node in given.items()
                }
    except (ValueError, TypeError, KeyError, OverflowError):
        pass
    return {}


def _assigned(statement: ast.stmt) -> dict[str, _Argument]:
    match statement:
        case ast.Assign([ast.Name(name)], value):
            return {name: _literal(value)}
        case ast.Assign([ast.Tuple(targets)], ast.Tuple(values)):
            return dict(zip(map(ast.unparse, targets), map(_literal, values), strict=True))
    raise ValueError


def _literal(node: ast.expr) -> _Argument:
    match node:
        case ast.Call(ast.Attribute(ast.Name("np"), "array"), [content], keywords):
            value = ast.literal_eval(content)
            if not keywords and type(value) is list:
                return _Argument(value, "ndarray")
            if list(map(ast.unparse, keywords)) == ["dtype=float"]:
                return _Argument(mapped(float, value), "ndarray")
    value = ast.literal_eval(node)
    return _Argument(value, type(value).__name__)
