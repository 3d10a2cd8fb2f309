"""`python -m pyrunner`, and the `pyrunner` command."""

import gc
import sys


def main() -> None:
    gc.set_threshold(50_000)  # Imports and large puzzles make many objects, and little garbage.
    try:
        _warm_up()
        from pyrunner.cli import run

        sys.exit(run())
    except KeyboardInterrupt:
        from pyrunner.language.messages import gettext

        print("\n" + gettext("Interrupted."), file=sys.stderr)
        sys.exit(130)
    finally:
        gc.freeze()  # Looking for garbage on the way out only keeps the user waiting.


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
