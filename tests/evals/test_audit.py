"""Files of tasks: how they are read, and what `judge tasks` says of them."""

import gzip
import json
import tracemalloc

import pytest

from judge import InputError
from judge.evals.records import read_records
from judge.evals.samples.task_store import read_tasks
from judge.formats.bank import Banks

RIGHT = "def double(x): return 2 * x"
GOOD = {"question": "Write `double`.", "solution": RIGHT, "test": "assert double(2) == 4"}
BAD = {
    "reference": (GOOD | {"solution": "def double(x): return x"}, "its reference fails"),
    "vacuous": (GOOD | {"test": "double(2)\nassert True"}, "does nothing passes"),
    "unnamed": (GOOD | {"question": "Make it twice as large."}, "never names `double`"),
    "silent": ({"inputs": ["1"], "outputs": ["\n"]}, "does nothing passes"),
    "math": ({"reward_model": {"ground_truth": "42"}}, "it has no `test`"),
    "typed": (GOOD | {"test": ["assert 1"]}, "`$.test`"),
    "leeway": (GOOD | {"tolerance": 0.1}, "no effect"),
    "files": ({"official_tests": [{"input": "", "output": "1"}], "input_mode": "file"}, "named files"),
    "solutions": ({"tests": [{"input": "", "output": "1"}], "solutions": ["print(2)"]}, "its reference fails"),
}  # fmt: skip


def write(path, records):
    path.write_text("".join(json.dumps(each) + "\n" for each in records))
    return path


@pytest.fixture
def mixed(tmp_path):
    second = {"tests": [{"input": "", "output": "1"}], "solutions": ["print(2)", "print(1)"]}
    records = {"good": GOOD, "second": second} | {name: BAD[name][0] for name in BAD}
    rows = [{"task_id": name} | record for name, record in records.items()]
    path = write(tmp_path / "t.jsonl", [*rows, *[GOOD | {"task_id": "twice"}] * 2])
    path.write_text(path.read_text() + '{"task_id": "cut", "te\n')
    return path


@pytest.mark.confined
def test_each_task_is_said_to_be_usable_or_why_not(cli, mixed):
    result = cli("tasks", mixed, "--json")
    reasons = {name: BAD[name][1] for name in BAD} | {"twice": "twice", "record 14": "t.jsonl:14"}
    assert result.status == 0
    assert result.json[:2] == [
        {"task_id": name, "usable": True, "reason": ""} for name in ("good", "second")
    ]
    assert [each["task_id"] for each in result.json[2:]] == list(reasons)
    for each in result.json[2:]:
        assert each["usable"] is False and reasons[each["task_id"]] in each["reason"]


@pytest.mark.confined
def test_samples_leaves_out_the_same_tasks_and_says_so(cli, mixed, tmp_path):
    ids = ["good", *BAD, "twice", "cut"]
    write(tmp_path / "s.jsonl", [{"task_id": each, "solution": RIGHT} for each in ids])
    result = cli("samples", "s.jsonl", "--tasks", mixed, "--out", "o.jsonl")
    assert result.status == 0 and "1 of 1 sample passed" in result.out
    assert all(f"\n  {each}: " in result.out for each in ids[1:])
    results = [record for _, record in read_records(str(tmp_path / "o.jsonl"))]
    assert [each["passed"] for each in results] == [True] + [None] * (len(ids) - 1)


RECORDS = [{"task_id": n, "test_list": [f"assert f('é]') == {n}" * 9 * n]} for n in range(99)]


@pytest.mark.parametrize("name", ["t.json", "t.json.gz", "indented.json", "t.parquet"])
def test_every_kind_of_file_gives_the_same_records(tmp_path, name):
    path = tmp_path / name
    text = json.dumps(RECORDS, ensure_ascii=False, indent=1 if "indented" in name else None)
    if name.endswith("parquet"):
        arrow = pytest.importorskip("pyarrow")
        pytest.importorskip("pyarrow.parquet").write_table(arrow.Table.from_pylist(RECORDS), path)
    else:
        data = f"\ufeff{text}\n".replace("\n", "\r\n").encode()
        path.write_bytes(gzip.compress(data) if name.endswith("gz") else data)
    assert [record for _, record in read_records(str(path))] == RECORDS
    path.write_bytes(path.read_bytes()[:-300])
    with pytest.raises(InputError, match=name):
        list(read_records(str(path)))


@pytest.mark.parametrize("text", ["", "[]", "task,test\n1,2", "[{}", "[1]", '[{"a": 1}] x'])
def test_a_file_with_no_task_is_refused(tmp_path, text):
    (tmp_path / "t.json").write_text(text)
    with (
        pytest.raises(InputError, match=r"t\.json"),
        read_tasks(str(tmp_path / "t.json"), Banks(None), {}),
    ):
        pass


def test_a_stray_line_never_shifts_the_ids_that_positions_give(tmp_path):
    path = tmp_path / "t.jsonl"
    path.write_text('{}\n{"cut\n{}\n')
    with read_tasks(str(path), Banks(None), {}) as store:
        assert list(store.ids()) == ["0", "record 2", "2"]
    path.write_text("# Tasks\n{}\n")
    with pytest.raises(InputError, match="unsure"), read_tasks(str(path), Banks(None), {}):
        pass


@pytest.mark.parametrize("name", ["t.jsonl", "t.json"])
def test_a_file_of_tasks_is_never_held_in_memory(tmp_path, name):
    records = [GOOD | {"task_id": n, "padding": "x" * 4000} for n in range(2000)]
    path = write(tmp_path / name, records if name.endswith("l") else [records])
    tracemalloc.start()
    try:
        with read_tasks(str(path), Banks(None), {}) as store:
            assert sum(1 for _ in store) == 2000
        assert tracemalloc.get_traced_memory()[1] < path.stat().st_size / 8
    finally:
        tracemalloc.stop()
