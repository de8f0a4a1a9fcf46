"""The system calls that a guest may make, as a seccomp program. All others fail with EPERM."""

import errno
import struct

# Each machine's audit number, and its column in the table below.
MACHINES = {"x86_64": (0xC000003E, 1), "aarch64": (0xC00000B7, 2)}

# name:x86_64:aarch64. Landlock, or a view, decides which files the calls on paths may reach.
_ALLOWED = """
read:0:63 write:1:64 readv:19:65 writev:20:66 pread64:17:67 pwrite64:18:68 lseek:8:62 close:3:57
dup:32:23 dup2:33: dup3:292:24 pipe:22: pipe2:293:59 poll:7: ppoll:271:73 select:23:
pselect6:270:72 ftruncate:77:46 fsync:74:82 fdatasync:75:83 umask:95:166 preadv:295:69
pwritev:296:70

epoll_create1:291:20 epoll_ctl:233:21 epoll_wait:232: epoll_pwait:281:22 eventfd2:290:19
sendto:44:206 recvfrom:45:207 getsockname:51:204

fstat:5:80 stat:4: lstat:6: newfstatat:262:79 statx:332:291 access:21: faccessat:269:48
faccessat2:439:439 readlink:89: readlinkat:267:78 getdents64:217:61 getcwd:79:17 chdir:80:49
fchdir:81:50 mkdir:83: mkdirat:258:34 rmdir:84: unlink:87: unlinkat:263:35 rename:82:
renameat:264:38 renameat2:316:276

munmap:11:215 mremap:25:216 mprotect:10:226 madvise:28:233 msync:26:227 brk:12:214

futex:202:98 set_robust_list:273:99 rseq:334:293 set_tid_address:218:96 sched_yield:24:124
sched_getaffinity:204:123 getcpu:309:168 exit:60:93 exit_group:231:94
sched_get_priority_max:146:125 sched_get_priority_min:147:126 sched_getparam:143:121
sched_getscheduler:145:120

rt_sigaction:13:134 rt_sigprocmask:14:135 rt_sigreturn:15:139 sigaltstack:131:132
restart_syscall:219:128 pause:34: alarm:37: setitimer:38:103 getitimer:36:102

nanosleep:35:101 clock_nanosleep:230:115 clock_gettime:228:113 clock_getres:229:114
gettimeofday:96:169 time:201: times:100:153 getrusage:98:165

getrlimit:97:163 getpid:39:172 getppid:110:173 gettid:186:178 getuid:102:174 geteuid:107:175
getgid:104:176 getegid:108:177 getgroups:115:158 uname:63:160 sysinfo:99:179 getrandom:318:278
"""
_CHECKED = """
mmap:9:222 open:2: openat:257:56 clone:56:220 clone3:435:435 fcntl:72:25 ioctl:16:29
prlimit64:302:261 socketpair:53:199 listxattr:194:11 llistxattr:195:12 flock:73:32
fchmod:91:52 fadvise64:221:223
"""
# The calls that a keeper of a chroot must see first, and what it is told of each.
FROM_FOLDER, OPENS = 1, 2
_TRACED = {
    **dict.fromkeys(("stat", "lstat", "access", "readlink", "chdir"), 0),
    **dict.fromkeys(("mkdir", "rmdir", "unlink", "rename"), 0),
    **dict.fromkeys(("newfstatat", "statx", "faccessat", "faccessat2", "readlinkat"), FROM_FOLDER),
    **dict.fromkeys(("mkdirat", "unlinkat", "renameat", "renameat2"), FROM_FOLDER),
    "open": OPENS,
    "openat": OPENS | FROM_FOLDER,
}

_LOAD, _AND, _IF_EQUAL, _IF_AT_LEAST, _RETURN = 0x20, 0x54, 0x15, 0x35, 0x06
_NUMBER_AT, _MACHINE_AT, _ARGUMENTS_AT = 0, 4, 16
_Instruction = tuple[int, int, int, int]
LET_IN, NOTIFY, _TRACE = 0x7FFF0000, 0x7FC00000, 0x7FF00000
ALLOW = (_RETURN, 0, 0, LET_IN)
_REFUSE = (_RETURN, 0, 0, 0x00050000 | errno.EPERM)
_UNSUPPORTED = (_RETURN, 0, 0, 0x00050000 | errno.EOPNOTSUPP)
_ABSENT = (_RETURN, 0, 0, 0x00050000 | errno.ENOSYS)
_IGNORE = (_RETURN, 0, 0, 0x00050000)  # The call succeeds, and the kernel never runs it.

_MAP_SHARED_ANONYMOUS = 0x21
_AF_UNIX, _SOCK_STREAM, _SOCKET_TYPE = 1, 1, 0xF
_O_ACCMODE, _O_TRUNC = 0o3, 0o1000
_CLONE_THREAD_SHARING_FILES, _CLONE_NAMESPACES = 0x00010400, 0x7E020000
# Duplicates, flags and asking about locks; not owners, leases or notices, which signal others.
_FCNTL_COMMANDS = (0, 1, 2, 3, 4, 5, 36, 1030)
_FCNTL_LOCKS = (6, 7, 37, 38)
_IOCTL_COMMANDS = (0x5401, 0x5421, 0x5450, 0x5451)  # TCGETS, FIONBIO, FIONCLEX, FIOCLEX


def numbers(machine: str) -> dict[str, int]:
    """Return the number of each call that the program names."""
    column = MACHINES[machine][1]
    rows = [row.split(":") for row in (_ALLOWED + _CHECKED).split()]
    return {row[0]: int(row[column]) for row in rows if row[column]}


def program(machine: str, *, traced: bool = False) -> bytes:
    rules = {
        "open": _no_blind_truncation(1),
        "openat": _no_blind_truncation(2),
        "clone": _test(
            0, (_CLONE_THREAD_SHARING_FILES,), _CLONE_THREAD_SHARING_FILES | _CLONE_NAMESPACES
        ),
        # Such memory can leave the resident set, which is what the watch measures, and live on.
        "mmap": _test(3, (_MAP_SHARED_ANONYMOUS,), _MAP_SHARED_ANONYMOUS, allow=False),
        "clone3": [_ABSENT],  # A filter cannot read its flags; the C library falls back on clone.
        # A real lock on a file that all may read could block other processes, or talk to them.
        "flock": [_IGNORE],
        "fcntl": _ignored_if(1, _FCNTL_LOCKS) + _test(1, _FCNTL_COMMANDS),
        "fchmod": [_IGNORE],  # Writers in C and Rust set the mode of a file that they have made.
        "fadvise64": [_IGNORE],
        "ioctl": _test(1, _IOCTL_COMMANDS),
        "prlimit64": _reads_own_limits(),
        "socketpair": _joined_to_itself(),
        "listxattr": [_UNSUPPORTED],  # The one refusal that `shutil.copy2` goes on after.
        "llistxattr": [_UNSUPPORTED],
    }
    for name, note in _TRACED.items() if traced else ():
        pause = (_RETURN, 0, 0, _TRACE | note)
        rules[name] = [pause if step == ALLOW else step for step in rules.get(name, [ALLOW])]
    by_number = {number: rules.get(name, [ALLOW]) for name, number in numbers(machine).items()}
    spans: list[tuple[int, list[_Instruction]]] = []
    for number in range(max(by_number) + 2):
        rule = by_number.get(number, [_REFUSE])
        if not spans or spans[-1][1] != rule:
            spans.append((number, rule))
    code = [
        (_LOAD, 0, 0, _MACHINE_AT),
        (_IF_EQUAL, 1, 0, MACHINES[machine][0]),
        _REFUSE,
        (_LOAD, 0, 0, _NUMBER_AT),
        *_search(spans),
    ]
    return packed(code)


def on_clone(machine: str, flags: int, action: int) -> bytes:
    """Return the start of a program. Any other call falls through to what follows."""
    wanted = (_MACHINE_AT, MACHINES[machine][0]), (_NUMBER_AT, numbers(machine)["clone"])
    code = []
    for (offset, value), rest in zip((*wanted, (_ARGUMENTS_AT, flags)), (5, 3, 1), strict=True):
        code += [(_LOAD, 0, 0, offset), (_IF_EQUAL, 0, rest, value)]
    return packed([*code, (_RETURN, 0, 0, action)])


def packed(code: list[_Instruction]) -> bytes:
    return b"".join(struct.pack("HBBI", *instruction) for instruction in code)


def _search(spans: list[tuple[int, list[_Instruction]]]) -> list[_Instruction]:
    """A binary search: the kernel runs the program for every call number as it installs it."""
    if len(spans) == 1:
        return spans[0][1]
    middle = len(spans) // 2
    lower = _search(spans[:middle])
    return [(_IF_AT_LEAST, len(lower), 0, spans[middle][0]), *lower, *_search(spans[middle:])]


def _test(
    argument: int, values: tuple[int, ...], mask: int = 0xFFFFFFFF, *, allow: bool = True
) -> list[_Instruction]:
    """Test whether an argument's masked low half, all that the kernel reads, is in `values`."""
    return [
        (_LOAD, 0, 0, _ARGUMENTS_AT + 8 * argument),
        (_AND, 0, 0, mask),
        *[(_IF_EQUAL, len(values) - index, 0, value) for index, value in enumerate(values)],
        *([_REFUSE, ALLOW] if allow else [ALLOW, _REFUSE]),
    ]


def _ignored_if(argument: int, values: tuple[int, ...]) -> list[_Instruction]:
    """Go on to the instructions that follow, unless the argument is in `values`."""
    checks = [step for value in values for step in ((_IF_EQUAL, 0, 1, value), _IGNORE)]
    return [(_LOAD, 0, 0, _ARGUMENTS_AT + 8 * argument), *checks]


def _no_blind_truncation(flags: int) -> list[_Instruction]:
    """Before Landlock ABI 3, O_TRUNC without a request to write empties a file unchecked."""
    return _test(flags, (_O_TRUNC, _O_TRUNC | _O_ACCMODE), _O_TRUNC | _O_ACCMODE, allow=False)


def _joined_to_itself() -> list[_Instruction]:
    """`asyncio` wakes itself through such a pair. Unlike a datagram pair, it can reach no other."""
    is_local = [(_LOAD, 0, 0, _ARGUMENTS_AT), (_IF_EQUAL, 1, 0, _AF_UNIX), _REFUSE]
    return is_local + _test(1, (_SOCK_STREAM,), _SOCKET_TYPE)


def _reads_own_limits() -> list[_Instruction]:
    """The process id, and both halves of the pointer to new limits, must be zero."""
    code: list[_Instruction] = []
    for offset in (0, 16, 20):
        code += [(_LOAD, 0, 0, _ARGUMENTS_AT + offset), (_IF_EQUAL, 1, 0, 0), _REFUSE]
    return [*code, ALLOW]
