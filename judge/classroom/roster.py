"""Work out whose each file is."""

import contextlib
import posixpath
import re
from typing import Literal

from msgspec import Struct

from judge.classroom.uploads import Upload
from judge.submission.modules import among
from judge.submission.solution import Solution, size_limit

_CODE = (".py", ".ipynb")
_CANVAS = re.compile(
    r"(?P<name>.+?)(?P<late>_LATE|_late)?_(?P<id>\d+)_(?P<upload>\d{1,30})_(?!\d+_)(?P<file>.+)"
)
_ANONYMOUS = re.compile(
    r"(?P<late>LATE_)?(?P<name>anon)_(?P<id>[^\W_]+)_(?P<upload>\d{1,30})_(?P<file>.+)"
)
_MOODLE = re.compile(
    r"(?P<name>.+?)_(?P<id>\d+)_assignsubmission_(?:file|onlinetext)_?(?P<file>.*)"
)
SOLUTION_NAME = re.compile(r"(?i)solution(?: ?[-(]\d+\)?)?\.(?:py|ipynb)")
_CLUTTER = re.compile(r"__MACOSX|__pycache__|Thumbs\.db|desktop\.ini|\..*", re.DOTALL)
_MOST_FILES_OF_ONE = 100


class Student(Struct, frozen=True, order=True):
    name: str
    id: str = ""
    system: Literal["", "canvas", "anonymous", "moodle"] = ""


class File(Struct, frozen=True):
    """`own_path` is the name that the student gave it."""

    upload: Upload
    own_path: str
    serial: int = 0
    is_late: bool = False

    def solution(self) -> Solution:
        """Raise ValueError, with the reason, if it holds no code to grade."""
        if self.upload.fault or not is_code(self.own_path):
            raise ValueError(self.upload.fault or "it is not a .py file or a notebook")
        return Solution.resolve(self.upload.read(size_limit(self.own_path)), self.upload.path)


class Roster(Struct):
    """`unowned` files might be someone's work. `ignored` has them, and clutter, with reasons."""

    students: dict[Student, list[File]] = {}
    ignored: list[tuple[str, str]] = []
    unowned: list[str] = []

    def give(self, student: Student, file: File) -> None:
        self.students.setdefault(student, []).append(file)


def is_code(name: str) -> bool:
    return name.lower().endswith(_CODE)


def sort_out(uploads: list[Upload], name: str, function: str) -> Roster:
    """`name` is that of the whole, which is the student's if there is only one."""
    roster, rest = Roster(), []
    for upload in sorted(uploads, key=lambda upload: upload.parts):
        moodle = _from_moodle(upload)
        if ".." in upload.parts or upload.parts[0] == "/":
            roster.ignored.append((upload.path, upload.fault))
        elif any(
            _CLUTTER.fullmatch(part) and (part[:2] == "._" or not _MOODLE.match(part))
            for part in upload.parts
        ):
            roster.ignored.append((upload.path, "it is a hidden or system file"))
        elif moodle:
            roster.give(*moodle)
        else:
            rest.append(upload)
    _sort_folder(roster, _without_canvas(roster, rest), name, function)
    roster.students = dict(sorted(roster.students.items()))
    return roster


def _from_moodle(upload: Upload) -> tuple[Student, File] | None:
    for index, part in enumerate(upload.parts):
        if match := _MOODLE.fullmatch(part):
            own = "/".join(filter(None, (match["file"], *upload.parts[index + 1 :])))
            return Student(match["name"], match["id"], "moodle"), File(upload, own)
    return None


def _without_canvas(roster: Roster, uploads: list[Upload]) -> list[Upload]:
    """Take Canvas's files. Among files named otherwise, one such name is a student's own."""
    rest = []
    folders: dict[tuple[str, ...], list[Upload]] = {}
    for upload in uploads:
        folders.setdefault(upload.parts[:-1], []).append(upload)
    for folder, group in folders.items():
        matches = [
            _ANONYMOUS.fullmatch(u.parts[-1]) or _CANVAS.fullmatch(u.parts[-1]) for u in group
        ]
        is_all = len(group) == len(uploads) and all(matches)
        is_canvas = (
            not folder
            or is_all
            or len({match["name"] + match["id"] for match in matches if match}) > 1
        )
        for upload, match in zip(group, matches, strict=True):
            if not (match and is_canvas):
                rest.append(upload)
                continue
            student = Student(
                match["name"], match["id"], "anonymous" if match.re is _ANONYMOUS else "canvas"
            )
            # Canvas numbers a file that is uploaded again, and then no import would find it.
            own = re.sub(r"-\d+(?=\.\w+$)", "", match["file"])
            roster.give(student, File(upload, own, int(match["upload"]), bool(match["late"])))
    return rest


def _sort_folder(roster: Roster, uploads: list[Upload], name: str, function: str) -> None:
    """A folder is one student's, or wraps the class, or has a file or a folder for each student."""
    may_be_alone, depth = not roster.students, 0
    while True:
        files = [File(upload, "/".join(upload.parts[depth:])) for upload in uploads]
        code = [file for file in files if is_code(file.own_path)]
        if may_be_alone and _is_one_student(code, function):
            roster.students[Student(name)] = files
            return
        holders = {file.upload.parts[depth] if "/" in file.own_path else None for file in code}
        wrapper = holders.pop() if len(holders) == 1 else None
        for file in files:
            first, _, own = file.own_path.partition("/")
            if own and first == wrapper:
                continue
            if own and (code or may_be_alone):
                roster.give(Student(first), File(file.upload, own))
            elif is_code(first):
                roster.give(Student(posixpath.splitext(first)[0]), file)
            else:
                roster.ignored.append(
                    (file.upload.path, "it is not code, and belongs to no student")
                )
                roster.unowned.append(file.upload.path)
        if wrapper is None:
            return
        uploads = [upload for upload in uploads if upload.parts[depth] == wrapper]
        depth, name = depth + 1, wrapper


def _is_one_student(code: list[File], function: str) -> bool:
    """Either a solution.py stands alone at the top, or one file there imports all the rest."""
    top = [file for file in code if "/" not in file.own_path]
    named = [file for file in code if SOLUTION_NAME.fullmatch(posixpath.basename(file.own_path))]
    if not top or len(code) > _MOST_FILES_OF_ONE or any(file not in top for file in named):
        return False
    solutions = {}
    for file in code:
        with contextlib.suppress(ValueError):
            solutions[file.own_path] = file.solution()
    definers = [path for path, solution in solutions.items() if solution.defines(function)]
    if named:
        return len(set(definers) - {file.own_path for file in named}) <= 1
    if len(code) > 1 and len(definers) == 1:
        others = among({path: s.source for path, s in solutions.items() if path != definers[0]})
        with contextlib.suppress(ValueError):
            return len(solutions[definers[0]].with_modules(others).helpers) == len(code) - 1
    return False
