"""Collect a bank's problems as tests. Nothing else of judge is imported unless one is found."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pytest

_SANDBOX = pytest.StashKey[Any]()


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.addoption("--judge-mutants", action="store_true", help="verify problems with --mutants")
    parser.addoption("--judge-strict", action="store_true", help="fail a problem that has a note")


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> pytest.File | None:
    folder = file_path.parent
    is_in_bank = folder.name == "problems" and (folder.parent / "solutions").is_dir()
    if is_in_bank and file_path.suffix.lower() in (".yaml", ".yml") and file_path.name[0] != ".":
        return ProblemFile.from_parent(parent, path=file_path)
    return None


class ProblemFile(pytest.File):
    def collect(self) -> Iterator[pytest.Item]:
        yield Verify.from_parent(self, name="verify")


class Verify(pytest.Item):
    def runtest(self) -> None:
        from judge.authoring.verification.verify import verify
        from judge.sandbox import Sandbox

        stash = self.config.stash
        if _SANDBOX not in stash:
            stash[_SANDBOX] = Sandbox()
            self.config.add_cleanup(stash[_SANDBOX].close)
        with_mutants = self.config.getoption("--judge-mutants")
        result = verify(stash[_SANDBOX], str(self.path), with_mutants=with_mutants)
        notes = result.notes if self.config.getoption("--judge-strict") else []
        if failures := result.findings + notes:
            pytest.fail("\n".join(map(str, failures)), pytrace=False)
        if result.skipped:
            pytest.skip(f"{result.problem}: {result.skipped}")

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, 0, f"judge verify {self.path.stem}"
