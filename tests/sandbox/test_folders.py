"""A large file is kept from one guest to the next, and each must still find it as it was given."""

import os

import pytest

from judge import Judge, Solution

BODY = "files: [data/large.bin]\nexamples: [{output: [2097152, 0]}]"
READS = """
def f():
    with open("data/large.bin", "r+b") as file:
        content = file.read()
    return len(content), len(content) - content.count(7)
"""
CHANGES = {
    "overwrites": "file.seek(2_000_000); file.write(b'x')",
    "appends": "file.seek(0, 2); file.write(b'x')",
    "truncates": "file.truncate(1 << 20)",
    "maps": "shared = mmap.mmap(file.fileno(), 0); shared[5] = shared[5] + 1",
    "removes": "file.close(); os.remove(path)",
    "makes a folder": "file.close(); os.remove(path); os.mkdir(path)",
    "locks a copy": "file.close(); os.remove(path); os.umask(0o777); open(path, 'wb').write(b'x')",
}


@pytest.fixture
def grader(bank):
    bank.write("problems/data/large.bin", b"\7" * (2 << 20))
    with Judge() as judge:
        yield judge.grader(bank.problem(BODY))


@pytest.mark.parametrize("change", CHANGES.values(), ids=CHANGES)
def test_no_change_to_a_large_file_reaches_the_next_solution(grader, change):
    opens = "import mmap, os\npath = 'data/large.bin'\nfile = open(path, 'r+b', buffering=0)\n"
    changed = grader.grade(Solution(f"{opens}{change}\ndef f(): return 2097152, 0"))
    assert changed.verdict == "accepted"
    assert grader.grade(Solution(READS)).verdict == "accepted"


@pytest.mark.confined
def test_an_unchanged_large_file_is_not_written_again(grader, monkeypatch):
    assert grader.grade(Solution(READS)).verdict == "accepted"
    modes = []

    def spy(path, mode, **options):
        modes.append((os.path.basename(path), mode))
        return open(path, mode, **options)

    monkeypatch.setattr("judge.sandbox.folders.open", spy, raising=False)
    assert grader.grade(Solution(READS)).verdict == "accepted"
    assert ("large.bin", "rb") in modes and ("large.bin", "wb") not in modes
