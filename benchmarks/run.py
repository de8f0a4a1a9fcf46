"""Install judge and its peers in fresh environments, then run benchmarks.

python benchmarks/run.py [peers] [wide] [web]
"""

import os
import subprocess
import sys
import tempfile
import venv
from pathlib import Path

HERE = Path(__file__).resolve().parent


def environment(folder: Path, *installs: list[str]) -> Path:
    venv.create(folder, with_pip=True, symlinks=True)
    for packages in installs:
        subprocess.run([folder / "bin/pip", "install", "--quiet", *packages], check=True)
    return folder / "bin/python"


def main() -> None:
    names = sys.argv[1:] or ["peers", "wide", "web"]
    project = [f"{HERE.parent}[web]", "playwright"] if "web" in names else [str(HERE.parent)]
    with tempfile.TemporaryDirectory() as work:
        ours = environment(Path(work, "judge"), [*project, "scipy"])
        # EvalPlus also asks for model libraries, which its checker does not import.
        theirs = environment(
            Path(work, "peers"),
            ["pytest", "pytest-timeout", "human-eval==1.0.3", "psutil"],
            ["--no-deps", "evalplus==0.3.1"],
        )
        for name in names:
            settings = os.environ | {"PEER_PYTHON": str(theirs)}
            subprocess.run([ours, HERE / f"{name}.py"], check=True, cwd=work, env=settings)


if __name__ == "__main__":
    main()
