"""A student's own data files, which an assignment names under `submit`."""

import os
from collections.abc import Callable, Iterable, Mapping
from functools import partial

from judge.submission.modules import read

MAX_DATA_BYTES = 100 << 20


def read_data(readers: Mapping[str, Callable[[int], bytes]]) -> dict[str, bytes]:
    """Each reader takes a limit. Raise ValueError, with the reason, if they cannot all be read."""
    files, size = {}, 0
    for name, reader in readers.items():
        files[name] = reader(MAX_DATA_BYTES)
        if (size := size + len(files[name])) > MAX_DATA_BYTES:
            raise ValueError(f"the files of `submit` come to more than {MAX_DATA_BYTES >> 20} MB")
    return files


def data_beside(entry: str, names: Iterable[str], height: int) -> dict[str, bytes]:
    """Look in the entry's folder and those up to `height` above it, the highest first."""
    folder, readers = os.path.dirname(entry), {}
    for name in names:
        places = [os.path.join(folder, *[os.pardir] * up, name) for up in range(height, -1, -1)]
        places.append(os.path.join(folder, os.path.basename(name)))
        if path := next(filter(os.path.isfile, places), None):
            readers[name] = partial(read, path)
    return read_data(readers)
