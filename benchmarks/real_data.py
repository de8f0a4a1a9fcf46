"""Public benchmarks and models' answers to them, fetched with git into an ignored folder."""

import gzip
import json
import subprocess
from pathlib import Path

CACHE = Path(__file__).resolve().parent / ".data_cache"
COMMITS = {
    "evalplus/humanevalplus_release": "200defce9e3429d28ca215b6dd061c0f7f31c18b",
    "gaozhan13/Qwen3_MBPP_eval": "54357448c100738da0ebd8e3660d5db446647a07",
    "Md-Ashraful-Pramanik/MapCoder": "0027da71030b441cca2bc6f95def86b9aa5c7dea",
    "Soul22238/EECS487GroupProject": "14fa18ca18cabba53256c2de5afabf6636eab9b5",  # Has DS-1000.
}


def fetched(repository, path):
    """Return a local copy of one file. The repository's other files are not downloaded."""
    commit = COMMITS[repository]
    folder = CACHE / commit
    copy = folder / Path(path).name
    if not copy.exists():
        git, url = ["git", "-C", folder], f"https://github.com/{repository}"
        subprocess.run(["git", "init", "--quiet", folder], check=True)
        fetch = ["fetch", "--quiet", "--depth=1", "--filter=blob:none", url, commit]
        subprocess.run([*git, *fetch], check=True)
        copy.write_bytes(subprocess.check_output([*git, "show", f"{commit}:{path}"]))
    return copy


def records(path):
    opener = gzip.open if Path(path).suffix == ".gz" else open
    with opener(path, "rt", encoding="utf-8") as file:
        return list(map(json.loads, file))
