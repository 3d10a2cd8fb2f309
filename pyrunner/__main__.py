"""`python -m pyrunner`, and the `pyrunner` command."""

import contextlib
import gc
import os
import sys


def main() -> None:
    gc.set_threshold(50_000)  # Imports and large puzzles make many objects, and little garbage.
    try:
        _warm_up()
        from pyrunner.cli import run

        _leave(run())
    except KeyboardInterrupt:
        from pyrunner.language.messages import gettext

        print("\n" + gettext("Interrupted."), file=sys.stderr)
        sys.exit(130)


def _leave(status: int) -> None:
    """Taking every object apart on the way out would only keep the user waiting."""
    from pyrunner.runner.process import shut_down

    shut_down()
    for stream in (sys.stdout, sys.stderr):
        with contextlib.suppress(OSError):  # `run` has told of an output that cannot be written.
            stream.flush()
    os._exit(status)


def _warm_up() -> None:
    """Start a worker now, so that it loads clingo while this process loads the rest."""
    from pyrunner.launch import launch_worker

    try:
        launched = launch_worker()
    except OSError:
        return  # The first task tries again, and says what went wrong.
    from pyrunner.runner.process import adopt

    adopt(launched)


if __name__ == "__main__":
    main()
