"""This very judge as a wheel, for machines that must run the same one. It has no bank."""

import base64
import hashlib
import tomllib
from importlib.metadata import distribution
from pathlib import Path

from judge.files import zipped
from judge.formats.bank import OWN_FOLDERS

DISTRIBUTION = "judge-harness"
_PACKAGE = Path(__file__).parents[2]
_SHIPPED_BANK = [("bank", name) for name in OWN_FOLDERS]


def wheel() -> tuple[str, bytes]:
    """Return its file's name and content."""
    installed = distribution(DISTRIBUTION)
    stem = f"{DISTRIBUTION.replace('-', '_')}-{installed.version}"
    contents = {
        f"judge/{inner.as_posix()}": path.read_bytes()
        for path in sorted(_PACKAGE.rglob("*"))
        if (inner := path.relative_to(_PACKAGE)).parts[:2] not in _SHIPPED_BANK
        and "__pycache__" not in inner.parts
        and path.is_file()
    }
    fields = ["Metadata-Version: 2.1", f"Name: {DISTRIBUTION}", f"Version: {installed.version}"]
    fields.append(f"Requires-Python: {installed.metadata['Requires-Python']}")
    fields += [f"Requires-Dist: {line}" for line in _dependencies(installed.requires or [])]
    about = {"METADATA": "\n".join([*fields, ""])}
    about["entry_points.txt"] = installed.read_text("entry_points.txt") or ""
    about["WHEEL"] = "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n"
    contents |= {f"{stem}.dist-info/{name}": text.encode() for name, text in about.items()}
    record = f"{stem}.dist-info/RECORD"
    lines = [f"{name},sha256={_digest(data)},{len(data)}\n" for name, data in contents.items()]
    contents[record] = "".join([*lines, f"{record},,\n"]).encode()
    return f"{stem}-py3-none-any.whl", zipped(contents)


def _dependencies(installed: list[str]) -> list[str]:
    """In a checkout, the code may be newer than the record of its installation."""
    if (path := _PACKAGE.with_name("pyproject.toml")).is_file():
        project = tomllib.loads(path.read_text("utf-8")).get("project", {})
        if project.get("name") == DISTRIBUTION:
            return list(project["dependencies"])
    return [line for line in installed if "extra ==" not in line]


def _digest(content: bytes) -> str:
    return base64.urlsafe_b64encode(hashlib.sha256(content).digest()).decode().rstrip("=")
