"""The rule files that come with pyrunner."""

from functools import cache
from pathlib import Path

from pyrunner.base.text import digest

_PACKAGE = Path(__file__).resolve().parents[1]
HASHES = _PACKAGE / "released.sha256"


def rules_folder() -> Path:
    """A wheel holds the rules inside the package; a checkout holds them beside it."""
    inside = _PACKAGE / "asp"
    return inside if inside.is_dir() else _PACKAGE.parent / "asp"


def addon(name: str) -> Path:
    return rules_folder() / "addons" / name


@cache
def _released() -> dict[str, str]:
    return dict(line.split("  ") for line in HASHES.read_text(encoding="utf-8").splitlines())


def released_as(text: str) -> str | None:
    """Which released rule file has just this text. People edit asp/ in place, so a path proves nothing."""
    return _released().get(digest(text))
