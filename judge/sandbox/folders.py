"""Where a guest works."""

import os


class Folder:
    """A scratch folder, and the descriptor of the rules that open it. Both are slow to make."""

    def __init__(self, path: str, rules: int, version: int) -> None:
        self.path, self.rules, self.version = path, rules, version
        self.home = path  # What a guest calls it.
        self._size_when_new = os.stat(path).st_size

    def is_sound(self) -> bool:
        """Say whether it can serve again. A folder that has grown would tell of its last guest."""
        return os.stat(self.path).st_size == self._size_when_new

    def release(self) -> None:
        """Close this process's ends."""
        os.close(self.rules)

    def close(self) -> None:
        self.release()

    def remove(self) -> None:
        self.close()
        os.rmdir(self.path)
