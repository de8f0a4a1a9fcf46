#!/usr/bin/env bash
# Gradescope runs this once, as root, while it builds the image.
set -euo pipefail
umask 022
source=$(cd "$(dirname "$0")" && pwd)
root=$(dirname "$source")
tools=$root/judge

if ! python3 -m pip --version >/dev/null 2>&1; then
    apt-get update
    DEBIAN_FRONTEND=noninteractive apt-get install --yes python3-pip
fi
# The image's own Python is too old for the judge. uv finds or fetches another.
python3 -m pip install --quiet --upgrade --target "$tools/uv" uv
export UV_PYTHON_INSTALL_DIR=$tools/python UV_NO_CACHE=1
uv=$tools/uv/bin/uv
"$uv" venv --quiet --clear --no-project --python @PYTHON@ "$tools/env" ||
    "$uv" venv --clear --no-project --python ">=3.11" "$tools/env"
"$uv" pip install --quiet --compile-bytecode --python "$tools/env" @TORCH@ \
    "$source"/*.whl --requirement "$source/requirements.txt"

# Where the kernel cannot confine it, a solution runs as a user that cannot read the answers.
chmod -R go-rwx "$source"
cat >"$tools/python-as-nobody" <<END
#!$tools/env/bin/python -I
import os, sys
for argument in sys.argv[1:]:
    if os.path.basename(argument).startswith("judge-") and os.path.isdir(argument):
        os.chown(argument, 65534, 65534)  # Its scratch folder.
os.setgroups([])
os.setgid(65534)
os.setuid(65534)
os.execv(sys.executable, [sys.executable, *sys.argv[1:]])
END
chmod 755 "$tools/python-as-nobody"

# Grading nothing runs each reference, so a missing package fails the build and not a student.
trial=$(mktemp -d)
mkdir "$trial/submission"
bash "$source/run_autograder" "$trial"
rm -r "$trial"
touch "$tools/tried"
