"""Drafts as files."""

from pathlib import Path

import pytest

from judge.errors import InputError
from judge.workspace.drafts import ConflictError, Drafts, Edit
from judge.workspace.earlier_code import digest


@pytest.fixture
def drafts(tmp_path):
    return Drafts(str(tmp_path))


@pytest.fixture
def file(tmp_path):
    (tmp_path / "p").mkdir()
    return tmp_path / "p" / "solution.py"


@pytest.mark.parametrize(
    ("source", "text"),
    [
        ("x = 'é'\n".encode(), "x = 'é'\n"),
        ("x = 'é'\r\n".encode("utf-8-sig"), "x = 'é'\n"),
        (b"# coding: latin-1\nx = '\xe9'\n", "# coding: latin-1\nx = 'é'\n"),
        (b"", ""),
    ],
)
def test_a_file_keeps_its_encoding_and_line_endings(drafts, file, source, text):
    file.write_bytes(source)
    draft = drafts.read("p")
    assert draft.text == text
    drafts.save("p", Edit(text + "y = 1", draft.version))
    assert file.read_bytes() == source + b"y = 1"


def test_what_python_could_not_read_is_neither_shown_nor_written(drafts, file):
    file.write_bytes(b"\n\nx = '\xe9'\n")
    with pytest.raises(InputError, match="Save it as UTF-8"):
        drafts.read("p")
    file.unlink()
    with pytest.raises(InputError, match="`coding: latin-1` in the comment on line 1"):
        drafts.save("p", Edit("# coding: latin-1\nx = '€'\n", ""))
    assert not file.exists()


@pytest.mark.parametrize("coding", ["ascii", "nonsense", "hex", "rot13"])
def test_a_comment_that_python_takes_for_an_encoding_is_saved_and_named(drafts, file, coding):
    text = f"\n# one-hot encoding: {coding} labels\nx = 'é'\n"
    drafts.save("p", Edit(text, ""))
    draft = drafts.read("p")
    assert file.read_text("utf-8") == draft.text == text
    assert f"`coding: {coding}` in the comment on line 2" in draft.remark


def test_a_refused_edit_with_no_tab_to_keep_it_is_kept(drafts, file):
    file.write_text("theirs")
    for when in ("typing", "leaving", "left"):
        with pytest.raises(ConflictError):
            drafts.save("p", Edit(when, "stale", "tab", 1, when))
    earlier = drafts.earlier("p")
    assert {earlier.text(entry.name) for entry in earlier.entries()} == {"leaving", "left"}


def test_a_closing_tabs_text_is_kept_when_the_file_cannot_hold_it(drafts, file):
    file.write_text(old := "# coding: latin-1\n")
    edit = Edit(old + "x = '€'\n", drafts.read("p").version, "tab", 1, "leaving")
    with pytest.raises(ConflictError):
        drafts.save("p", edit)
    assert (file.read_text(), kept(drafts)) == (old, [("conflict", edit.text)])


def test_an_edit_that_arrived_is_not_saved_again_even_after_a_restart(drafts, file, tmp_path):
    drafts.save("p", Edit("last words", "", "tab", 4, "leaving"))
    file.unlink()
    restarted = Drafts(str(tmp_path))
    for when in ("leaving", "left"):
        restarted.save("p", Edit("last words", "", "tab", 4, when))
    assert not file.exists()
    restarted.save("p", Edit("later words", "", "tab", 5, "left"))
    assert file.read_text() == "later words"


def test_an_unseen_edit_is_not_replaced(drafts, file):
    version = drafts.save("p", Edit("mine", "", "tab", 1))
    file.write_text("theirs")
    for base in (version, ""):
        with pytest.raises(ConflictError):
            drafts.save("p", Edit("mine again", base, "tab", 2))
    with pytest.raises(ConflictError):
        drafts.solution("p", version)
    assert file.read_text() == "theirs"


def test_a_tab_may_follow_its_own_edit_unanswered_but_not_another_tabs(drafts, file):
    drafts.save("p", Edit("one", "", "tab", 1))
    drafts.save("p", Edit("three", "", "tab", 3))
    drafts.save("p", Edit("two", "", "tab", 2))
    with pytest.raises(ConflictError):
        drafts.save("p", Edit("other", "", "another tab", 4))
    assert file.read_text() == "three"


def test_an_overtaken_edit_is_graded_with_its_helpers(drafts, file):
    file.with_name("two.py").write_text("TWO = 2")
    drafts.save("p", Edit("later", "", "tab", 2))
    solution = drafts.edited("p", Edit("import two", "", "tab", 1))
    assert (solution.source, solution.helpers) == (b"import two", {"two.py": b"TWO = 2"})
    assert file.read_text() == "later"


def kept(drafts):
    earlier = drafts.earlier("p")
    return [(entry.reason, earlier.text(entry.name)) for entry in earlier.entries()]


def test_each_text_that_gives_way_is_kept_with_its_reason(drafts, file, tmp_path):
    file.write_bytes(b"from_an = 'IDE'\r\n")
    typed = ["from_an = 'IDE'\na", "from_an = 'IDE'\nabc", "from_an = 'IDE'\nab", "other"]
    for number, text in enumerate(typed):
        drafts.save("p", Edit(text, drafts.read("p").version, "tab", number))
    file.write_text("while no server ran")
    restarted = Drafts(str(tmp_path))
    restarted.start_again("p", b"starter")
    file.unlink()
    restarted.read("p")
    assert kept(drafts)[::-1] == [
        ("overwritten", "from_an = 'IDE'\n"),
        ("typing", typed[1]),  # The one before it was only added to.
        ("overwritten", typed[2]),
        ("outside", "other"),
        ("starter", "while no server ran"),
        ("deleted", "starter"),
    ]
    assert drafts.earlier("p").count(["starter"]) == 4


def test_a_file_that_is_not_text_is_kept_byte_for_byte(drafts, file):
    file.write_bytes(content := "x = 1".encode("utf-16"))
    assert Path(drafts.start_again("p", b"starter")).read_bytes() == content


def test_nothing_is_replaced_that_cannot_be_kept(drafts, file, tmp_path):
    file.write_text("mine")
    (tmp_path / ".judge").touch()
    with pytest.raises(OSError):
        drafts.start_again("p", b"starter")
    assert file.read_text() == "mine"


def test_earlier_code_of_the_last_release_is_listed(drafts, tmp_path):
    (folder := tmp_path / ".judge/earlier/p").mkdir(parents=True)
    (folder / f"{digest(b'old = 1')}.py").write_text("old = 1")
    assert kept(drafts) == [("", "old = 1")]
