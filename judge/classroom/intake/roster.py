"""Work out whose each file is."""

import re
from collections import Counter

from msgspec import Struct

from judge.classroom.intake.layout import Share, at_depth, shares_in
from judge.classroom.intake.systems import MOODLE, TITLES, File, Student, owners
from judge.classroom.intake.uploads import Upload
from judge.core.assignment import Assignment
from judge.submission.modules import is_code

_CLUTTER = re.compile(r"__MACOSX|__pycache__|site-packages|Thumbs\.db|desktop\.ini|\..*", re.DOTALL)


class Roster(Struct):
    """`unowned` files might be someone's work. `ignored` has them, and clutter, with reasons."""

    understood: str = ""
    students: dict[Student, list[File]] = {}
    ignored: list[tuple[str, str]] = []
    unowned: list[str] = []

    def systems(self) -> set[str]:
        return {student.system for student in self.students}

    def doubtful(self) -> set[Student]:
        """Return the students whose ids may have been misread."""
        ids = Counter((student.system, student.id) for student in self.students)
        return {
            student
            for student, files in self.students.items()
            if (student.system == "canvas" and ids["canvas", student.id] > 1)
            or any(file.is_doubtful for file in files)
        }


def sort_out(
    uploads: list[Upload], whole: str, assignment: Assignment, depth: int | None
) -> Roster:
    """Students lie `depth` levels down, if that is given. At 0, all is one's, named `whole`."""
    roster, rest = Roster(), []
    for upload in sorted(uploads, key=lambda upload: upload.parts):
        if ".." in upload.parts or "/" in upload.parts:
            roster.ignored.append((upload.path, upload.fault))
        elif any(
            _CLUTTER.fullmatch(part) and (part[:2] == "._" or not MOODLE.match(part))
            for part in upload.parts
        ):
            roster.ignored.append((upload.path, "it is a hidden or system file"))
        else:
            rest.append(upload)
    named = owners(rest) if depth is None else {}
    for student, file in named.values():
        roster.students.setdefault(student, []).append(file)
    rest = [upload for upload in rest if upload not in named]
    shares: list[Share]
    if named:
        shares = [share for share in at_depth(rest, 0) if any(is_code(u.path) for u in share[1])]
    elif depth is None:
        shares = shares_in(rest, whole, assignment.problems)
    else:
        shares = at_depth(rest, depth - 1) if depth else [(whole, rest, 0)]
    owned = set()
    for name, own, start in shares:
        files = [File(u, "/".join(u.parts[start:] or u.parts[-1:])) for u in own]
        roster.students.setdefault(Student(name), []).extend(files)
        owned.update(own)
    roster.unowned = [upload.path for upload in rest if upload not in owned]
    roster.ignored += [(path, "it belongs to no student") for path in roster.unowned]
    roster.students = dict(sorted(roster.students.items()))
    roster.understood = _understood(roster, shares)
    return roster


def _understood(roster: Roster, shares: list[Share]) -> str:
    if systems := sorted(roster.systems() - {""}):
        titles = (TITLES.get(system, system.capitalize()) for system in systems)
        return f"a download from {' and '.join(titles)}"
    if len(shares) > 1:
        name, own, start = shares[0]
        return f"a file or a folder for each student: {'/'.join(own[0].parts[:start])} is {name}'s"
    return "the work of one student"
