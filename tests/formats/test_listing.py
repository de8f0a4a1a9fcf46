"""Listing a bank."""

import os

import numpy as np
import pytest

from judge import Judge
from judge.bank import listing
from judge.bank.listing import survey
from judge.formats.bank import shipped_bank
from judge.formats.loader import summarise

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


def test_a_large_bank_is_read_again_only_where_it_has_changed(bank, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    for number in range(50):
        bank.write(f"problems/{number}.yaml", SOUND)

    def listed():
        read = []
        monkeypatch.setattr(listing, "summarise", lambda p: read.append(p) or summarise(p))
        problems, faults = survey(str(bank.folder))
        return len(read), {p.id: p.title for p in problems if p.title != "T"}, len(faults)

    assert [listed(), listed()] == [(50, {}, 0), (0, {}, 0)]
    bank.write("problems/1.yaml", SOUND.replace("title: T", "title: New"))
    bank.write("problems/2.yaml", SOUND + "hiden: []")
    assert [listed(), listed()] == [(2, {"1": "New"}, 1), (1, {"1": "New"}, 1)]
    (cache,) = (tmp_path / "cache/judge").iterdir()
    cache.write_bytes(b'{"cut \xff sho')
    assert listed() == (50, {"1": "New"}, 1)
    monkeypatch.setenv("XDG_CACHE_HOME", str(cache))  # No folder can be made there.
    assert listed() == (50, {"1": "New"}, 1)


def test_the_shipped_bank_is_read_once(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    first = survey(shipped_bank())
    monkeypatch.setattr(listing, "summarise", pytest.fail)
    assert survey(shipped_bank()) == first


@pytest.mark.parametrize("more", ["files: [a.npy]", "hidden: [{output: !npy a.npy}]"])
def test_a_deleted_data_file_is_noticed(bank, monkeypatch, more):
    monkeypatch.setattr(listing, "_FEW_PROBLEMS", 0)
    np.save(data := bank.write("problems/p.yaml", SOUND + more).with_name("a.npy"), [1])
    page = pytest.importorskip("judge.web.catalogue", exc_type=ImportError).Catalogue(
        Judge().sandbox, str(bank.folder)
    )
    assert not survey(str(bank.folder))[1] and not page.summaries()[1]
    data.unlink()
    assert survey(str(bank.folder))[1] and page.summaries() == ([], ["p.yaml"])
