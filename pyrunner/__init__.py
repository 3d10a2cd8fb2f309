"""State, solve and teach logic puzzles with Answer Set Programming.

__init__.pyi lists the whole public API. Each name is imported on first use, to keep start-up short.
"""

import lazy_loader


def __getattr__(name: str) -> object:
    """Even the list is read on first use, so that a command can start its worker before that."""
    load, listed, names = lazy_loader.attach_stub(__name__, __file__)
    globals().update(__getattr__=load, __dir__=listed, __all__=names)
    return names if name == "__all__" else load(name)


def __dir__() -> object:
    return __getattr__("__all__")


def load_ipython_extension(shell: object) -> None:
    """IPython calls this for `%load_ext pyrunner`."""
    from pyrunner.cli.notebook import register

    register(shell)
