"""Work out whose each file is, and which of a student's files to grade."""

import posixpath
import re
from typing import Literal

from msgspec import Struct

from judge.batch.source import notebook_code
from judge.batch.uploads import Upload
from judge.engine.solution import MAX_SOURCE_BYTES, Solution

MAX_NOTEBOOK_BYTES = 64 << 20
_CODE = (".py", ".ipynb")
_CANVAS = re.compile(
    r"(?P<name>.+?)(?P<late>_LATE|_late)?_(?P<id>\d+)_(?P<upload>\d{1,30})_(?P<file>.+)"
)
_ANONYMOUS = re.compile(
    r"(?P<late>LATE_)?(?P<name>anon)_(?P<id>[^\W_]+)_(?P<upload>\d{1,30})_(?P<file>.+)"
)
_MOODLE = re.compile(
    r"(?P<name>.+?)_(?P<id>\d+)_assignsubmission_(?:file|onlinetext)_?(?P<file>.*)"
)
_SOLUTION = re.compile(r"(?i)solution(?: ?[-(]\d+\)?)?\.(?:py|ipynb)")
_CLUTTER = re.compile(r"__MACOSX|__pycache__|Thumbs\.db|desktop\.ini|\..*", re.DOTALL)
_FILES_OF_ONE_STUDENT = 5


class Student(Struct, frozen=True, order=True):
    name: str
    id: str = ""
    system: Literal["", "canvas", "moodle"] = ""


class File(Struct, frozen=True):
    """`own_path` is the name that the student gave it."""

    upload: Upload
    own_path: str
    serial: int = 0
    is_late: bool = False


class Submission(Struct):
    student: Student
    solution: Solution | None = None
    helpers: list[str] = []
    flags: list[str] = []
    ignored: list[tuple[str, str]] = []


def sort_out(
    uploads: list[Upload], name: str
) -> tuple[dict[Student, list[File]], list[tuple[str, str]]]:
    """Return each student's files, and the rest with reasons. `name` is that of the whole."""
    students: dict[Student, list[File]] = {}
    ignored, kept = [], []
    for upload in sorted(uploads, key=lambda upload: upload.parts):
        if ".." in upload.parts or upload.parts[0] == "/":
            ignored.append((upload.path, upload.fault))
        elif any(map(_CLUTTER.fullmatch, upload.parts)):
            ignored.append((upload.path, "it is a hidden or system file"))
        else:
            kept.append(upload)
    depth = _wrappers(kept)
    is_single = _is_one_student([upload.parts[depth:] for upload in kept])
    for upload in kept:
        parts = upload.parts[depth:]
        sole = (upload.parts[depth - 1] if depth else name) if is_single and parts else None
        if (
            owned := _from_moodle(upload)
            or _from_canvas(upload, parts)
            or _by_hand(upload, parts, sole)
        ):
            students.setdefault(owned[0], []).append(owned[1])
        else:
            ignored.append((upload.path, "it is not code, and belongs to no student"))
    return dict(sorted(students.items())), ignored


def _is_code(name: str) -> bool:
    return name.lower().endswith(_CODE)


def _from_moodle(upload: Upload) -> tuple[Student, File] | None:
    for index, part in enumerate(upload.parts):
        if match := _MOODLE.fullmatch(part):
            own = "/".join(filter(None, (match["file"], *upload.parts[index + 1 :])))
            return Student(match["name"], match["id"], "moodle"), File(upload, own)
    return None


def _from_canvas(upload: Upload, parts: tuple[str, ...]) -> tuple[Student, File] | None:
    """Its downloads are flat: deeper down, such a name is a student's own."""
    if len(parts) != 1 or not (
        match := _ANONYMOUS.fullmatch(parts[0]) or _CANVAS.fullmatch(parts[0])
    ):
        return None
    student = Student(match["name"], match["id"], "" if match.re is _ANONYMOUS else "canvas")
    # Canvas numbers a file that is uploaded again, and then no import would find it.
    own = re.sub(r"-\d+(?=\.\w+$)", "", match["file"])
    return student, File(upload, own, int(match["upload"]), bool(match["late"]))


def _by_hand(
    upload: Upload, parts: tuple[str, ...], sole: str | None
) -> tuple[Student, File] | None:
    if sole is not None:
        return Student(sole), File(upload, "/".join(parts))
    if len(parts) > 1:
        return Student(parts[0]), File(upload, "/".join(parts[1:]))
    if parts and _is_code(parts[0]):
        return Student(posixpath.splitext(parts[0])[0]), File(upload, parts[0])
    return None


def _wrappers(uploads: list[Upload]) -> int:
    """Count the folders that wrap everything. A note that lies beside one does not matter."""
    depth = 0
    while True:
        paths = [
            u.parts[depth:] for u in uploads if len(u.parts) > depth + 1 or _is_code(u.parts[-1])
        ]
        if len({parts[:1] for parts in paths}) != 1 or any(len(parts) < 2 for parts in paths):
            return depth
        depth += 1


def _is_one_student(paths: list[tuple[str, ...]]) -> bool:
    solutions = [parts for parts in paths if parts and _SOLUTION.fullmatch(parts[-1])]
    is_small = sum(_is_code(parts[-1]) for parts in paths if parts) <= _FILES_OF_ONE_STUDENT
    return is_small and {len(parts) for parts in solutions} == {1}


def choose(student: Student, files: list[File], function: str) -> Submission:
    """Read a student's code, and flag whatever a teacher should look at."""
    submission = Submission(student, flags=["late"] * any(file.is_late for file in files))
    code: list[tuple[File, bytes]] = []
    for file in files:
        try:
            code.append((file, _source(file)))
        except ValueError as error:
            submission.ignored.append((file.upload.path, str(error)))
            if _is_code(file.own_path):
                submission.flags.append(f"{file.upload.path} was not read: {error}")
    if not code:
        submission.flags.append("no .py file or notebook to grade")
        return submission

    def promise(entry: tuple[File, bytes]) -> tuple[object, ...]:
        file, source = entry
        is_named = bool(_SOLUTION.fullmatch(posixpath.basename(file.own_path)))
        mentions = function.encode() in source
        return (
            mentions,
            is_named,
            Solution(source).defines(function),
            file.serial,
            -len(file.own_path),
        )

    chosen, source = max(code, key=promise)
    folder = posixpath.dirname(chosen.own_path)
    prefix, others = (
        folder + "/" * bool(folder),
        [entry for entry in code if entry[0] is not chosen],
    )
    beside = {
        file.own_path.removeprefix(prefix): (file, content)
        for file, content in sorted(others, key=lambda entry: entry[0].serial)
        if file.own_path.startswith(prefix) and file.own_path.endswith(".py")
    }

    def module(name: str) -> dict[str, bytes]:
        return {
            path: entry[1]
            for path, entry in beside.items()
            if path == f"{name}.py" or path.startswith(f"{name}/")
        }

    solution = submission.solution = Solution.gather(source, chosen.upload.path, module)
    helpers = [beside[path][0] for path in solution.helpers]
    submission.helpers = [file.upload.path for file in helpers]
    rivals = []
    for file, content in others:
        if file not in helpers:
            is_rival = Solution(content).defines(function) or function.encode() not in source
            rivals += [file.upload.path] * is_rival
            reason = (
                f"{chosen.upload.path} was graded instead"
                if is_rival
                else "the solution does not import it"
            )
            submission.ignored.append((file.upload.path, reason))
    if rivals:
        submission.flags.append(
            f"several candidate files: graded {chosen.upload.path}, not {', '.join(rivals[:10])}"
        )
    return submission


def _source(file: File) -> bytes:
    if file.upload.fault or not _is_code(file.own_path):
        raise ValueError(file.upload.fault or "it is not a .py file or a notebook")
    if file.own_path.lower().endswith(".py"):
        return file.upload.read(MAX_SOURCE_BYTES)
    if len(code := notebook_code(file.upload.read(MAX_NOTEBOOK_BYTES))) > MAX_SOURCE_BYTES:
        raise ValueError(f"its code is larger than {MAX_SOURCE_BYTES >> 20} MB")
    return code
