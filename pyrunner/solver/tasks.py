"""The tasks that tasks.pyi lists, as functions that load their code only where they are run.

So the caller's process never loads clingo, and a worker loads only what its task needs.
"""

import re
from collections.abc import Callable
from functools import partial
from pathlib import Path

from pyrunner.runner.job import call_by_name

_LISTED = Path(__file__).with_suffix(".pyi").read_text(encoding="utf-8")
_MODULES = {name: module for module, name in re.findall(r"from (\S+) import (\w+)", _LISTED)}


def __getattr__(name: str) -> Callable[..., object]:
    if name not in _MODULES:
        raise AttributeError(name)
    return partial(call_by_name, f"pyrunner.solver{_MODULES[name]}", name)
