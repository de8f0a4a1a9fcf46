"""The `judge` program."""

import sys

from judge import launcher


def main() -> None:
    if sys.argv[1:2] == ["run"] and sys.platform == "linux" and "--python" not in sys.argv:
        try:  # noqa: SIM105 (contextlib is slow to import)
            launcher.start_early(sys.executable)
        except OSError:  # The run will meet the same fault, and report it.
            pass
    from judge.cli import run

    run()


if __name__ == "__main__":
    main()
