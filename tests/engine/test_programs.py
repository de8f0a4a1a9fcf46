"""Problems with no function: a case has `stdin`, and expects printed text."""

import pytest

from judge import InputError, Solution

SUMS = """\
title: T
difficulty: easy
statement: S
examples:
  - stdin: |
      2
      1 2.5
    output: sum 3.5
hidden:
  - {stdin: "1\\n424242", output: "sum\\n424242"}
"""
READ = "import os, sys\nn = input()\ntotal = sum(map(float, input().split()))\n"


@pytest.fixture
def run(judge, bank):
    return lambda source: judge.run(bank.write("problems/p.yaml", SUMS), Solution(source))


@pytest.mark.parametrize(
    "source",
    [
        READ + "print('sum', total)",
        READ
        + "print(' sum\\r\\n\\n', total + 0.00004, file=sys.stdout); print(9, file=sys.stderr)",
        READ + "if __name__ == '__main__':\n    print('sum %e' % total)\n    sys.exit(0)\nprint(1)",
        READ + "os.write(1, b'sum %f' % total); os._exit(0)",
        READ + "out = open(1, 'w')\nout.write(f'sum {total}')",
        READ + "import atexit; atexit.register(print, 'sum', total)",
        READ + "import threading; threading.Timer(0.05, print, ['sum', total]).start()",
        "print('sum', sum(map(float, open(0).read().split()[1:])))",
        "import sys\nprint('sum', sum(map(float, sys.stdin.buffer.read().split()[1:])))",
        READ + "assert not hasattr(os, 'seen')\nos.seen = 1\nprint('sum', total)",
    ],
)
def test_a_right_program(run, source):
    report = run(source)
    assert report.verdict == "accepted", report.message


@pytest.mark.parametrize(
    ("source", "verdict", "words"),
    [
        (READ + "print('sum', total + 0.0001)", "wrong_answer", "3.5 as word 2, got 3.5001"),
        (READ + "print('Sum', total)", "wrong_answer", "'sum' as word 1"),
        (READ + "print('sum', total, 0)", "wrong_answer", "2 words, but it printed 3"),
        (READ + "print('sum', total); sys.exit(1)", "runtime_error", "status 0"),
        (READ + "input()", "runtime_error", "past the end of its input"),
        ("print(", "load_error", "line 1: SyntaxError"),
        (
            READ + "print(total, file=sys.stderr); print('sum', total % 9)",
            "wrong_answer",
            "Hidden 1",
        ),
    ],
)
def test_a_wrong_program(run, source, verdict, words):
    report = run(source)
    assert report.verdict == verdict
    assert words in report.message and "4242" not in repr(report)


def test_a_program_is_filled_verified_and_shown(judge, bank):
    path = bank.write(
        "problems/p.yaml", SUMS.replace("    output: sum 3.5\n", "") + "generate: {cases: 3}"
    )
    bank.write("solutions/p/solution.py", READ + "print('sum', total)")
    bank.write("solutions/p/mistakes/m.py", f'"""Halved."""\n{READ}print("sum", total / 2)')
    bank.write(
        "solutions/p/generator.py", "def generate(rng): return f'1\\n{rng.randint(1, 999)}\\n'"
    )
    assert judge.fill(path).cases == 3
    (result,) = judge.verify(path, mutants=True)
    assert result.findings == []
    assert "hint" not in [note.check for note in result.notes]
    assert "```text\n2\n1 2.5\n```\n\nOutput:\n\n```text\nsum 3.5\n```" in judge.show(path)
    assert (
        judge.run(path, bank.notebook("1 / 0", READ, "print('sum', total)")).verdict == "accepted"
    )


def test_stdin_and_a_function_do_not_go_together(judge, bank):
    with pytest.raises(InputError, match="`stdin` is for a program"):
        judge.load(bank.write("problems/p.yaml", SUMS + "function: f"))
