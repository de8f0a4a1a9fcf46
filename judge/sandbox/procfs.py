"""What Linux tells of a running process."""

import os

from judge.guest.runner import FILE_BYTES


def _read(pid: int, name: str) -> bytes:
    try:
        with open(f"/proc/{pid}/{name}", "rb", buffering=0) as file:
            return file.read()
    except OSError:
        return b""


def is_asleep(pid: int) -> bool:
    """Say whether no thread is running, or waiting for a core or a disk."""
    stats = (_read(pid, f"task/{thread}/stat") for thread in os.listdir(f"/proc/{pid}/task"))
    return not any(stat.rpartition(b") ")[2][:1] in (b"R", b"D") for stat in stats)


def memory_and_threads(pid: int) -> tuple[int, int]:
    status = _read(pid, "status").split()
    peak, threads = (
        int(status[status.index(name) + 1]) if name in status else 0
        for name in (b"VmHWM:", b"Threads:")
    )
    return peak << 10, threads


def deleted_bytes(pid: int, scratch: str) -> int:
    """Measure unlinked files that still take room. One that is only mapped may be full."""
    maps, folder = _read(pid, "maps"), os.fsencode(scratch + "/")
    lines = maps.split(b"\n") if folder in maps else []
    sizes = {
        int(line.split()[4]): FILE_BYTES
        for line in lines
        if folder in line and line.endswith(b"(deleted)")
    }
    try:
        for entry in list(os.scandir(f"/proc/{pid}/fd")):
            if (facts := entry.stat()).st_nlink == 0 and int(entry.name) > 2:
                sizes[facts.st_ino] = facts.st_size
    except OSError:  # It closed a file, or ended, as we looked.
        pass
    return sum(sizes.values())
