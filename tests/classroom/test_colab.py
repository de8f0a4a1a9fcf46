"""The handout's first cell must replace nothing that Colab comes with."""

import io
import zipfile
from email import message_from_bytes

from packaging.requirements import Requirement

from judge.authoring.export.wheel import wheel

# From pip-freeze.txt in googlecolab/backend-info, August 2026.
COLAB = {
    "ipython": "7.34.0",
    "jinja2": "3.1.6",
    "markdown-it-py": "4.2.0",
    "mdit-py-plugins": "0.6.1",
    "numpy": "2.1.3",
    "psutil": "5.9.5",
    "pytest": "8.4.2",
    "pyyaml": "6.0.3",
    "rich": "13.9.4",
}
ADDED = {"latex2mathml", "msgspec", "pylatexenc"}  # None of them needs another package.


def test_colabs_own_versions_meet_every_requirement():
    with zipfile.ZipFile(io.BytesIO(wheel()[1])) as archive:
        (name,) = (name for name in archive.namelist() if name.endswith("/METADATA"))
        lines = message_from_bytes(archive.read(name)).get_all("Requires-Dist")
    needs = [need for need in map(Requirement, lines) if need.name not in ADDED]
    assert needs and all(COLAB[need.name] in need.specifier for need in needs), needs
