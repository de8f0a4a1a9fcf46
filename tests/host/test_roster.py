"""Rosters as people type them, and as spreadsheets and course systems save them."""

import pytest

from judge import InputError
from judge.host.roster import read_roster


@pytest.mark.parametrize(
    ("text", "people"),
    [
        ("Ann Lee\n\nOz, Bo\n", [("Ann Lee", ""), ("Oz, Bo", "")]),
        ('Ann Lee,,\r\n"Oz, Bo",,\r\n,,\r\n', [("Ann Lee", ""), ("Oz, Bo", "")]),
        ("Name\nOz, Bo\n", [("Oz, Bo", "")]),
        ("Class of 2027,,\n,,\nStudent ID,Student Name,\n007,Ann,\n", [("Ann", "007")]),
        ("sep=;\nid;name\n12.0;Ann\n", [("Ann", "12")]),
        ('"First name","Last name","ID number",Email\nAnn,Lee,7,a@b.c\n', [("Ann Lee", "7")]),
        ("Surname\tName\nLee\tAnn\n", [("Ann Lee", "")]),
        ('ID,Section,Student\n,,Points Possible\n7,A,"Lee, Ann"\n', [("Lee, Ann", "7")]),
    ],
)
def test_it_finds_the_names_and_the_ids(text, people):
    assert [(each.name, each.id) for each in read_roster(text)] == people


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Ann,101\nBo,102\n", "line 1: there are several columns"),
        ("Ann\nBo, bo@example.org\n", "line 2: there are several columns"),
        ("Nom;Courriel\nAnn;a@b.c\n", "none has the heading `name`"),
        ("Title\nname,id\nAnn,1\n,2\n", "line 4: The name is missing"),
        ("name,id\nLee, Ann,1\n", "line 2: a cell has no heading"),
    ],
)
def test_it_refuses_what_it_would_misread(text, cause):
    with pytest.raises(InputError, match=cause):
        read_roster(text)
