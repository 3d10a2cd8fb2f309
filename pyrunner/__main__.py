"""`python -m pyrunner`, and the `pyrunner` command."""

import gc
import sys


def main() -> None:
    gc.set_threshold(50_000)  # Imports and large puzzles make many objects, and little garbage.
    try:
        from pyrunner.runner.process import warm_up

        warm_up()
        from pyrunner.cli import run

        sys.exit(run())
    except KeyboardInterrupt:
        from pyrunner.language.messages import gettext

        print("\n" + gettext("Interrupted."), file=sys.stderr)
        sys.exit(130)
    finally:
        gc.freeze()  # Looking for garbage on the way out only keeps the user waiting.


if __name__ == "__main__":
    main()
