"""Listing a bank."""

import os

from judge import Judge
from judge.formats.listing import survey

SOUND = """title: T
difficulty: easy
topic: A
collection: B
order: 1
statement: S
function: f
examples: [{output: 1}]
"""


def test_a_fault_anywhere_in_a_file_is_named(bank):
    faulty = {
        "key.yaml": SOUND + "hiden: []",
        "output.yaml": SOUND + "hidden: [{weight: 2}]",
        os.fsdecode(b"\xff.yaml"): SOUND,
    }
    for name, text in faulty.items():
        bank.write(f"problems/{name}", text)
    folder, errors = bank.write("problems/sound.yaml", SOUND).parents[1], []
    assert [problem.id for problem in Judge(folder).problems(errors.append)] == ["sound"]
    for error, cause in zip(errors, ["`hiden`", "no `output`", "Rename the file"], strict=True):
        assert cause in str(error)


def test_two_files_of_one_id_spoil_only_each_other(bank):
    for name in "x.yaml", "x.yml", "y.yaml":
        path = bank.write(f"problems/{name}", SOUND)
    problems, faults = survey(str(path.parents[1]))
    assert [problem.id for problem in problems] == ["y"]
    assert list(map(os.path.basename, faults)) == ["x.yaml", "x.yml"]
