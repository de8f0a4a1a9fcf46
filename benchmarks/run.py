"""Install judge and its peers in fresh environments, then run benchmarks.

python benchmarks/run.py [NAME ...], where the names are those of NEEDS
"""

import os
import subprocess
import sys
import tempfile
import venv
from functools import cache
from pathlib import Path

HERE = Path(__file__).resolve().parent
PROJECT = HERE.parent
PLAIN, PEERS = (PROJECT, "scipy"), ("pytest", "pytest-timeout", "human-eval==1.0.3", "psutil")
PAGE = (f"{PROJECT}[web]", "playwright", "torch==2.13.0")
TABLES = ("pandas", "matplotlib")
EVALPLUS_NEEDS = "wget tempdir appdirs tree-sitter tree-sitter-python rich datasets"
# PyPI has no torchvision for this build of PyTorch, and fastai needs it. conda-forge has both.
SURVEYED = """torch==2.13.0 tensorflow-cpu xgboost-cpu opencv-python-headless pandas pyarrow seaborn
    scikit-learn plotly tqdm ipywidgets lightgbm nltk catboost statsmodels wordcloud missingno
    transformers accelerate scikit-image imbalanced-learn albumentations optuna folium numba mlxtend
    spacy pydicom shap gensim eli5 h5py datasets jax librosa geopandas"""
DMOJ_BUILD = ("cython", "setuptools<80", "wheel")  # It also needs Debian's libseccomp-dev.
# What each benchmark needs beside judge, and beside its peers.
NEEDS = {
    "peers": (PLAIN, PEERS),
    "notebooks": ((PROJECT, *TABLES), (*PEERS, *TABLES, "otter-grader==7.0.0", "ipykernel")),
    "course": ((PROJECT,), (*PEERS, "datascience", "otter-grader==7.0.0", "ipykernel")),
    "training": ((PROJECT,), PEERS),
    "warm": (PAGE, PEERS),
    "models": (PLAIN, (*PEERS, *TABLES, *EVALPLUS_NEEDS.split(), "scipy", "scikit-learn")),
    "rewards": (PLAIN, (*PEERS, *EVALPLUS_NEEDS.split())),
    "wide": ((*PAGE, "scipy", "pyarrow"), PEERS),
    "web": (PAGE, PEERS),
    "host": ((f"{PROJECT}[web]",), DMOJ_BUILD),
    "packages": (PLAIN, tuple(SURVEYED.split())),
}


@cache
def python_with(packages, work):
    folder = Path(tempfile.mkdtemp(dir=work))
    venv.create(folder, with_pip=True, symlinks=True)
    install = [folder / "bin/pip", "install", "--quiet"]
    subprocess.run([*install, *packages], check=True)
    if "pytest" in packages:  # EvalPlus also asks for model libraries, which it does not import.
        subprocess.run([*install, "--no-deps", "evalplus==0.3.1"], check=True)
    if packages == DMOJ_BUILD:
        subprocess.run([*install, "--no-build-isolation", "dmoj"], check=True)
    return folder / "bin/python"


def main():
    names = sys.argv[1:] or list(NEEDS)
    if unknown := set(names) - set(NEEDS):
        sys.exit(f"There is no benchmark {min(unknown)}. Choose among: {', '.join(NEEDS)}.")
    failed = []
    with tempfile.TemporaryDirectory() as work:
        for name in names:
            ours, theirs = (python_with(packages, work) for packages in NEEDS[name])
            print(f"\n## {name}", flush=True)
            settings = os.environ | {"PEER_PYTHON": str(theirs)}
            command, folder = [ours, HERE / f"{name}.py"], tempfile.mkdtemp(dir=work)
            failed += [name] if subprocess.call(command, cwd=folder, env=settings) else []
    sys.exit(f"These did not finish: {', '.join(failed)}." if failed else 0)


if __name__ == "__main__":
    main()
