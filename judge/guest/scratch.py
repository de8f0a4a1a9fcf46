"""Empty or remove a scratch folder, whatever a guest made of it."""

import os


def remove(folder: str) -> None:
    if os.path.isdir(folder):
        empty(folder)
        os.rmdir(folder)


def empty(folder: str) -> None:
    """Move each nested folder to the top before emptying it: `rmtree` fails on a deep tree."""
    pending, moved = [folder], 0
    prefix = os.path.join(folder, os.urandom(8).hex())
    while pending:
        current = pending.pop()
        for entry in list(os.scandir(current)):
            if entry.is_dir(follow_symlinks=False):
                os.chmod(entry.path, 0o700)
                moved += 1
                pending.append(f"{prefix}-{moved}")
                os.rename(entry.path, pending[-1])
            else:
                if os.name == "nt":  # It cannot delete a read-only file.
                    os.chmod(entry.path, 0o600)
                os.unlink(entry.path)
        if current != folder:
            os.rmdir(current)
