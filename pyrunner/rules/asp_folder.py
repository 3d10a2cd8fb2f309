"""The rule files that come with pyrunner."""

import re
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parents[1]


def rules_folder() -> Path:
    """A wheel holds the rules inside the package; a checkout holds them beside it."""
    inside = _PACKAGE / "asp"
    return inside if inside.is_dir() else _PACKAGE.parent / "asp"


def addon(name: str) -> Path:
    return rules_folder() / "addons" / name


def library_file(included: str) -> Path | None:
    """The file of asp/library that an #include means by a path that ends in library/NAME.lp."""
    found = re.search(r"(?:^|/)(library/\w+\.lp)$", included)
    return rules_folder() / found[1] if found and (rules_folder() / found[1]).is_file() else None


def library_names() -> list[str]:
    return sorted(path.name for path in (rules_folder() / "library").glob("*.lp"))
