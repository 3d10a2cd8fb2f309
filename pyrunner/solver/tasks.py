"""The tasks that tasks.pyi lists, as functions that load their code only where they are run.

So the caller's process never loads clingo, and a worker loads only what its task needs.
"""

from collections.abc import Callable
from functools import partial

import lazy_loader

_load, _, _NAMES = lazy_loader.attach_stub("pyrunner.solver", __file__)


def _perform(name: str, *arguments: object) -> object:
    return _load(name)(*arguments)


def __getattr__(name: str) -> Callable[..., object]:
    if name not in _NAMES:
        raise AttributeError(name)
    return partial(_perform, name)
