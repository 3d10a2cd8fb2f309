"""State, solve and teach logic puzzles with Answer Set Programming.

__init__.pyi lists the whole public API. Each name is imported on first use, to keep start-up short.
"""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)


def load_ipython_extension(shell: object) -> None:
    """IPython calls this for `%load_ext pyrunner`."""
    from pyrunner.cli.notebook import register

    register(shell)
