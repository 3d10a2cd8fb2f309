"""A file that was handed in, on disk or in a zip."""

import re
from collections.abc import Callable
from typing import NamedTuple

_CLUTTER = ("__macosx", "thumbs.db", "desktop.ini", "__pycache__")


class Entry(NamedTuple):
    parts: tuple[str, ...]
    """Its path, from the folder or the zip that holds it."""
    name: str
    """What messages call it."""
    read: Callable[[], str] | None
    """None for a folder."""


def is_rules(name: str) -> bool:
    return name.lower().endswith((".lp", ".asp", ".lp.txt"))


def is_archive(name: str) -> bool:
    return name.lower().endswith(".zip")


def stem_of(name: str) -> str:
    return re.sub(r"(?i)\.(lp|asp|lp\.txt|zip)$", "", name)


def is_clutter(name: str) -> bool:
    """What a system or an editor leaves behind."""
    return name.startswith(".") or name.lower() in _CLUTTER
