"""DeepCoder, whose `tests` keep the shape of the data set that each task came from."""

from typing import Any

import msgspec

from judge.core.matching import Matching
from judge.evals.benchmarks import apps, leetcode, livecodebench, preludes, stored_cases
from judge.evals.records import Record, unpacked
from judge.evals.task import Task

_PRELUDE = f"""{preludes.CONTEST}{preludes.NUMPY}{preludes.PANDAS}import fractions, os, time
from os.path import commonprefix
re_search = re.search
"""
_TOOL = stored_cases.Tool(12.0, Matching(1e-8, 1e-5, by_line=True), _PRELUDE, wraps=True)
_SECONDS_FOR_A_WRITTEN_TEST = 30.0
# What its tool defines for LeetCode's tasks.
_NODES = """class ListNode:
    def __init__(self, val=0, next=None): self.val, self.next = val, next
class TreeNode:
    def __init__(self, val=0, left=None, right=None):
        self.val, self.left, self.right = val, left, right
def list_node(values):
    head = None
    for value in reversed(values): head = ListNode(value, head)
    return head
def tree_node(values):
    nodes = [None if value is None else TreeNode(value) for value in values]
    children = iter(nodes[1:])
    for node in filter(None, nodes):
        node.left, node.right = next(children, None), next(children, None)
    return nodes[0] if nodes else None
def is_same_list(a, b):
    while a and b and a.val == b.val: a, b = a.next, b.next
    return a is None and b is None
def is_same_tree(a, b):
    if a is None or b is None: return a is b
    return a.val == b.val and is_same_tree(a.left, b.left) and is_same_tree(a.right, b.right)
"""


def task_of(record: Record) -> Task:
    stored = record.get("solutions") or []
    solutions = [stored] if isinstance(stored, str) else msgspec.convert(stored, list)
    tests = unpacked(record, "tests")
    if isinstance(tests, dict) and "functional" in tests:
        test, reference = msgspec.convert([tests["functional"], *solutions[:1], ""][:2], list[str])
        task = leetcode.from_test(record, test, _NODES if "_node(" in test else "", reference)
        return task.with_tool(_SECONDS_FOR_A_WRITTEN_TEST, _PRELUDE + _NODES)
    return stored_cases.with_solutions(_from_cases(record, tests), solutions)


def _from_cases(record: Record, tests: Any) -> Task:
    if isinstance(tests, dict):
        return apps.from_tests(_TOOL, record, msgspec.convert(tests, apps.Tests))
    inputs, outputs = stored_cases.columns(tests)
    first = tests[0] if inputs else {}
    if first.get("testtype"):
        function = livecodebench.function_in(first) or livecodebench.function_in(record)
        return livecodebench.from_tests(record, tests, function)
    return apps.from_tests(_TOOL, record, apps.Tests(inputs, outputs, first.get("fn_name")))
